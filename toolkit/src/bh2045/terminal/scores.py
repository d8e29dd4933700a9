"""The state of the series, and the results so far."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.sentences import KNOCKOUTS, series_of, stage_name


def is_under_way(view: bh.View, events: Sequence[bh.Event]) -> bool:
    """Whether a mini-game is being played. A view keeps its stage through the Buy Round."""
    marks = (bh.events.MiniGameStarted, bh.events.MiniGameEnded)
    latest = next((event for event in reversed(events) if isinstance(event, marks)), None)
    return view.stage is not None and not isinstance(latest, bh.events.MiniGameEnded)


def _stage_so_far(view: bh.View, stage: str) -> tuple[list[int], list[bh.Result]]:
    """The seats that a stage's table compares, and their results in it."""
    seats = [side.seat for side in view.sides]
    if stage in KNOCKOUTS:
        seats = sorted(view.seats or view.results[-1].seats)
    return seats, [r for r in view.results if r.stage == stage and set(r.seats) <= set(seats)]


def _tally(results: Sequence[bh.Result]) -> Counter[int]:
    """Count wins; or, where three played, points (7.10)."""
    total = Counter[int]()
    for result in results:
        if result.winner is not None:
            total[result.winner] += 1
            continue
        for seat, runs in zip(result.seats, result.runs, strict=True):
            total[seat] += sum((runs > other) + (runs >= other) for other in result.runs) - 1
    return total


def heading(view: bh.View, names: Sequence[str], under_way: bool) -> Text:
    """Say where the match has got to, and who leads."""
    stage = view.stage or (view.results[-1].stage if view.results else None)
    if stage is None:
        return Text("Opening Buy Round" if view.seats else "Before the first game", "bold")
    seats, results = _stage_so_far(view, stage)
    place = f"{stage_name(view.mode, stage)}, game {len(results) + 1}"
    if not under_way:
        place = f"{stage_name(view.mode, stage)}, after game {len(results)}"
    elif view.extra_inning:
        place += f", extra inning {view.extra_inning}"
    if view.mode == "exhibition":
        return Text(place.replace(", game 1", " game"), "bold")
    unit = "Points" if len(results[-1].seats if results else view.seats) > 2 else "Wins"
    tally = _tally(results)
    table = ", ".join(f"{names[seat]} {tally[seat]}" for seat in seats)
    return Text.assemble((place, "bold"), f" | {unit}: {table}")


def results(view: bh.View, names: Sequence[str]) -> RenderableType:
    """List every finished mini-game, and the standings."""
    if not view.results:
        return Text("No game has been finished yet.")
    grid = Table.grid(padding=(0, 2))
    games = Counter[object]()
    for result in view.results:
        games[series := series_of(result.stage, result.seats)] += 1
        scores = (
            Text(f"{names[seat]} {runs}", "bold" if runs == max(result.runs) else "")
            for seat, runs in zip(result.seats, result.runs, strict=True)
        )
        number = Text(f"{games[series]:>2}", "dim")
        grid.add_row(Text(stage_name(view.mode, result.stage)), number, *scores)
    places, ahead = [], 0
    for group in view.standings:
        places += [f"{ahead + 1}. {names[seat]}" for seat in group]
        ahead += len(group)
    return Group(grid, Text(f"Standings: {'  '.join(places)}"))
