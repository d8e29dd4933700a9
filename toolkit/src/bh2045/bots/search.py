"""The strong bot: information-set Monte Carlo search."""

from collections.abc import Sequence
from typing import SupportsIndex

import bh2045_core as bh
from bh2045.bots.glance import Glance
from bh2045.bots.interface import Sample, plain_seed
from bh2045.bots.lookahead import Lookahead
from bh2045.bots.question import Question
from bh2045.bots.scoring import best_move
from bh2045.bots.stakes import StakesMemo
from bh2045.bots.turns import obvious
from bh2045.bots.weights import learnt

MOST_ITERATIONS = 1_000_000
_DEFAULT_ITERATIONS = 40


class SearchBot:
    """Plays its most promising moves out to the end of the mini-game.

    They are tried in the same samples of what it cannot see, so that luck cancels out, and the
    worse half is dropped after each round (sequential halving).

    Args:
        seed: Decides its samples, and so its moves.
        iterations: The playouts for a decision among six moves or more. Smaller decisions get
            fewer. With more playouts, more of the moves are tried.

    Raises:
        SetupError: `iterations` is not from 1 to 1,000,000.
    """

    def __init__(self, seed: int, iterations: int = _DEFAULT_ITERATIONS) -> None:
        if not isinstance(iterations, SupportsIndex) or not 1 <= iterations <= MOST_ITERATIONS:
            raise bh.SetupError(f"iterations must be a whole number from 1 to {MOST_ITERATIONS:,}")
        self._seed, self._stakes = plain_seed(seed), StakesMemo()
        self._iterations = int(iterations)

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return the move that did best."""
        return self.respond(Question.in_view(view, moves, sample)) if moves[1:] else moves[0]

    def respond(self, question: Question) -> bh.Move:
        """Choose as `choose` does, for `ask`, which need not make a view first."""
        glance = Glance(question, self._stakes.at(question), self._seed, learnt())
        glance.take_care()
        if Lookahead.suits(glance) and not obvious(glance):
            return Lookahead(glance).best(self._iterations)
        return best_move(glance)
