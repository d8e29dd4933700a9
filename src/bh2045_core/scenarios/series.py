"""A scenario's place in a series: the games before it, and those to come."""

from collections.abc import Mapping, Sequence
from typing import Any

from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.modes.two_sided import world_series
from bh2045_core.pieces.results import Result, series_leader
from bh2045_core.scenarios import fields
from bh2045_core.stages import EndMatch
from bh2045_core.words import find

_SEATS = (0, 1)


def mode_of(data: Mapping[str, Any], options: Mapping[str, object]) -> str:
    """A lone mini-game is an exhibition. One that has a series around it is part of Standard."""
    sides = [side for name in fields.SIDES if isinstance(side := data.get(name), Mapping)]
    is_buying = str(data.get("turn")).strip().lower() == "buy"
    is_scored = any(find("wins", side) for side in sides) or find("series", options)
    return "standard" if is_buying or is_scored else "exhibition"


def add_results(table: Table, wins: Sequence[int], *, is_buying: bool) -> None:
    """Make up the games so far. In a Buy Round, the last of them has the sides' runs."""
    runs = tuple([side.runs for side in table.sides])
    last = [Result("series", _SEATS, runs, int(runs[1] > runs[0]))] * (
        is_buying and len({*runs}) > 1
    )
    length = len(world_series(table, 0).homes)
    for seat, count in enumerate(wins):
        earlier = min(count, length) - sum(result.winner == seat for result in last)
        table.results += (Result("series", _SEATS, (1 - seat, seat), seat),) * earlier
    table.results += tuple(last)
    if max(wins) > length // 2 or series_leader(table.worths, _SEATS, length) is not None:
        raise ValueError(f"a best of {length} is over at that score: lower wins, or raise series")


def steps_after(table: Table) -> list[Step]:
    """List what follows the mini-game or Buy Round. Its Home decides who was Home first."""
    if table.mode == "exhibition":
        return [EndMatch()]
    series = world_series(table, 1)
    is_home = series.homes[min(len(table.results), len(series.homes) - 1)] == 1
    return [series if is_home else world_series(table, 0), EndMatch()]
