"""The strong bot: information-set Monte Carlo search."""

import math
from collections.abc import Sequence
from typing import SupportsIndex

import bh2045_core as bh
from bh2045.bots.greedy import PRACTICE_GAMES, Glance
from bh2045.bots.interface import Sample, plain_seed
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_mini_game, try_move
from bh2045.bots.reflexes import Experience, Reflexes

MOST_ITERATIONS = 1_000_000
_DEFAULT_ITERATIONS = 150
_THOROUGH_PRACTICE_GAMES = 3 * PRACTICE_GAMES
_MOVES_FOR_FULL_BUDGET = 6
_MOST_SITUATIONS = 5_000
# These pay off over many mini-games, which practice measures better than a few playouts can.
_ROSTER_DECISIONS = frozenset({"keep", "buy-order", "buy", "demote", "release"})


class SearchBot:
    """Plays its moves out to the end of the mini-game, in many samples of what it cannot see.

    Every move is tried in the same samples, so that luck cancels out, and the worse half of the
    moves is dropped after each round (sequential halving).

    Args:
        seed: Decides its samples, and so its moves.
        iterations: The playouts for a decision among six moves or more. Smaller decisions get
            fewer, and each move gets at least one.

    Raises:
        SetupError: `iterations` is not from 1 to 1,000,000.
    """

    def __init__(self, seed: int, iterations: int = _DEFAULT_ITERATIONS) -> None:
        if not isinstance(iterations, SupportsIndex) or not 1 <= iterations <= MOST_ITERATIONS:
            raise bh.SetupError(f"iterations must be a whole number from 1 to {MOST_ITERATIONS:,}")
        self._seed = plain_seed(seed)
        self._iterations = int(iterations)
        thorough = iterations >= _DEFAULT_ITERATIONS
        self._practice_games = _THOROUGH_PRACTICE_GAMES if thorough else PRACTICE_GAMES
        self._experience: Experience = {}

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return the move that did best."""
        if len(moves) == 1:
            return moves[0]
        glance = Glance(view, moves, sample, self._seed, self._practice_games)
        if glance.kind in _ROSTER_DECISIONS or view.stage is None:
            return glance.best()
        if len(self._experience) > _MOST_SITUATIONS:
            self._experience.clear()
        return self._search(glance)

    def _search(self, glance: Glance) -> bh.Move:
        reflexes = Reflexes(glance.scout, self._experience)
        moves = glance.shuffled_moves()
        later = {move: 0.0 if glance.kind == "turn" else glance.team_gain(move) for move in moves}
        totals = dict.fromkeys(moves, 0.0)
        budget = self._iterations * min(1, len(moves) / _MOVES_FOR_FULL_BUDGET)
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            for _ in range(math.ceil(budget / rounds / len(moves))):
                game = glance.deal()
                for move in moves:
                    trial = try_move(game, glance.seat, move)
                    finish_mini_game(trial, glance.seat, glance.finished, reflexes.choose)
                    margin = lead(trial, glance.seat, glance.finished)
                    totals[move] += _utility(margin + later[move])
            moves.sort(key=totals.__getitem__, reverse=True)
            del moves[math.ceil(len(moves) / 2) :]
        return moves[0]


def _utility(margin: float) -> float:
    """Winning is what counts, but the margin steadies an estimate from few playouts."""
    return margin / (abs(margin) + 1)
