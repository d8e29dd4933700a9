"""The bot that leaves everything to chance."""

import random
from collections.abc import Sequence

import bh2045_core as bh
from bh2045.bots.interface import Sample, plain_seed


class RandomBot:
    """Plays any legal move.

    Args:
        seed: Decides its moves.
    """

    def __init__(self, seed: int) -> None:
        self._random = random.Random(plain_seed(seed))

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return one of the moves at random."""
        return self.pick(moves)

    def pick(self, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose as `choose` does, without the cost of a view."""
        return self._random.choice(moves)
