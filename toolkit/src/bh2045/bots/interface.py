"""What a bot is, and how it is asked for a move."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

import bh2045_core as bh

Sample: TypeAlias = Callable[[int], bh.Game]
"""Takes a seed, and returns `game.sample` for the bot's own seat."""


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return one of the moves."""
        ...


def ask(bot: Bot, game: bh.Game, seat: int) -> bh.Move:
    """Ask a bot for a seat's move, showing it only what that seat knows."""
    return bot.choose(game.view(seat), game.legal_moves(seat), lambda seed: game.sample(seat, seed))
