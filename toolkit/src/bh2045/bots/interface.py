"""What a bot is."""

from collections.abc import Callable, Sequence
from operator import index
from typing import Protocol, SupportsIndex, TypeAlias

import bh2045_core as bh

Sample: TypeAlias = Callable[[int], bh.Game]
"""Takes a seed, and returns `game.sample` for the bot's own seat."""


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return one of the moves.

        Args:
            view: All that the bot's seat knows.
            moves: Its legal moves, at least one.
            sample: Makes a game to try them in, with all that the seat does not know dealt afresh.
        """
        ...


def plain_seed(seed: int) -> int:
    """Turn another library's integer into Python's, which `random` insists on."""
    return index(seed) if isinstance(seed, SupportsIndex) else seed
