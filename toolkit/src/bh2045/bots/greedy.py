"""The quick bot, which looks one move ahead."""

from collections.abc import Sequence

import bh2045_core as bh
from bh2045.bots.glance import Glance
from bh2045.bots.interface import Sample, plain_seed
from bh2045.bots.question import Question
from bh2045.bots.scoring import best_move
from bh2045.bots.stakes import StakesMemo
from bh2045.bots.weights import learnt


class GreedyBot:
    """Judges each move by what it learnt from self-play, and tries the close calls in a sample.

    Args:
        seed: Decides its samples, and so its moves.
    """

    def __init__(self, seed: int) -> None:
        self._seed, self._stakes = plain_seed(seed), StakesMemo()

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return the move that looks best."""
        return self.respond(Question.in_view(view, moves, sample)) if moves[1:] else moves[0]

    def respond(self, question: Question) -> bh.Move:
        """Choose as `choose` does, for `ask`, which need not make a view first."""
        return best_move(Glance(question, self._stakes.at(question), self._seed, learnt()))
