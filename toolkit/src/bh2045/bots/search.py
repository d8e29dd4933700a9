"""The strong bot: information-set Monte Carlo search."""

import math
import random
from collections.abc import Sequence

import bh2045_core as bh
from bh2045.bots.greedy import Glance
from bh2045.bots.interface import Sample
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_mini_game, try_move

DEFAULT_ITERATIONS = 300
MOST_ITERATIONS = 1_000_000
_PRACTICE_GAMES = 120
_ROSTER_DECISIONS = frozenset({"keep", "buy-order", "buy", "demote"})


class SearchBot:
    """Plays every move out to the end of the mini-game in many samples."""

    def __init__(self, seed: int, iterations: int = DEFAULT_ITERATIONS) -> None:
        self._random = random.Random(seed)
        self._iterations = iterations

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        if len(moves) == 1:
            return moves[0]
        glance = Glance(view, moves, sample, self._random, _PRACTICE_GAMES)
        if glance.kind in _ROSTER_DECISIONS or view.stage is None:
            return glance.best()
        totals = dict.fromkeys(moves, 0.0)
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            for _ in range(max(1, self._iterations // rounds // len(totals))):
                game = glance.deal()
                for move in totals:
                    trial = try_move(game, glance.seat, move)
                    finish_mini_game(trial, glance.seat, glance.finished)
                    totals[move] += math.tanh(lead(trial, glance.seat, glance.finished) / 2)
            ranked = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(totals))
