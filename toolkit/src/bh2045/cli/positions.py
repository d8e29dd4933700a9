"""Opening a position to advise on."""

from collections.abc import Collection

import bh2045_core as bh
from bh2045.cli.past_matches import open_match


def open_position(file: str, with_: list[str] | None) -> tuple[bh.Game, Collection[int]]:
    """Return the game, and the seats whose hands in it are real."""
    game = open_match(file, with_)
    return game, range(len(game.table.sides))
