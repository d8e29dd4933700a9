"""Opening a record or a save, and naming its seats."""

from collections.abc import Collection

import bh2045_core as bh
from bh2045.cli import common
from bh2045.companion.notes import real_hands_in
from bh2045.missing import for_command_line
from bh2045.spelling import told_apart


def open_match(file: str, with_: list[str] | None) -> bh.Game:
    """Play a whole record before telling any of it: one that diverges is never shown."""
    plugins = common.expansions(with_)
    text = bh.read_text(file)
    read = bh.loads if text.lstrip().startswith("{") else bh.replay
    try:
        game = read(text, plugins)
    except (bh.FormatError, bh.PluginError) as error:
        raise type(error)(f"{file}: {for_command_line(error)}") from error
    common.warn_of_unused(plugins, game)
    return game


def real_hands(file: str, game: bh.Game) -> Collection[int]:
    """Give the seats whose hands in a record or a save are real."""
    return real_hands_in(bh.read_text(file), game)


def team_names(game: bh.Game) -> list[str]:
    """Give each seat a name of its own."""
    return told_apart([side.name for side in game.table.sides], "(seat {})")


def seat_named(who: str, names: list[str], *others: str) -> int:
    """Find a seat by its number or its team. An error also lists `others` as valid."""
    seats = {name.casefold(): seat for seat, name in enumerate(names)}
    seats |= {str(seat): seat for seat in range(len(names))}
    if (seat := seats.get(who.strip().casefold())) is None:
        valid = ", ".join([*(f"{seat} ({name})" for seat, name in enumerate(names)), *others])
        raise bh.SetupError(f"unknown seat {who[:60]!r} (valid: {valid})")
    return seat
