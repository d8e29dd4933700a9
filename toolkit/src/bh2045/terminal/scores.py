"""The state of the series, and the results so far."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

import bh2045_core as bh
from bh2045.sentences import KNOCKOUTS, series_of, stage_name


def is_under_way(view: bh.View, events: Sequence[bh.Event]) -> bool:
    """Whether a mini-game is being played. A view keeps its stage through the Buy Round."""
    marks = (bh.events.MiniGameStarted, bh.events.MiniGameEnded)
    latest = next((event for event in reversed(events) if isinstance(event, marks)), None)
    return view.stage is not None and not isinstance(latest, bh.events.MiniGameEnded)


def _stage_so_far(view: bh.View, stage: str) -> tuple[list[int], list[bh.Worth]]:
    """The seats that a stage's table compares, and what their results in it count for."""
    seats = [side.seat for side in view.sides]
    if stage in KNOCKOUTS:
        seats = sorted(view.seats or view.results[-1].seats)
    games = zip(view.results, view.worths, strict=True)
    return seats, [worth for r, worth in games if r.stage == stage and set(r.seats) <= set(seats)]


def verdict(result: bh.Result, names: Sequence[str]) -> list[str]:
    """Say how a mini-game has ended, unless its score makes that plain."""
    if result.winner is None:
        return ["tied"] if len(result.seats) == 2 else []
    runs = result.runs[result.seats.index(result.winner)]
    is_plain = sum(each >= runs for each in result.runs) == 1
    return [] if is_plain else [f"won by {names[result.winner]}"]


def _counts_for(result: bh.Result, worth: bh.Worth) -> list[str]:
    """Give what a result is worth, in the order of its score, unless that is just a win."""
    if not worth.points and all(n == (s == result.winner) for s, n in enumerate(worth.wins)):
        return []
    counts = "-".join(str(worth.shares[seat]) for seat in result.seats)
    return [f"{'points' if worth.points else 'wins'} {counts}"]


def heading(view: bh.View, names: Sequence[str], under_way: bool) -> Text:
    """Say where the match has got to, and who leads."""
    stage = view.stage or (view.results[-1].stage if view.results else None)
    if stage is None:
        return Text("Opening Buy Round" if view.seats else "Before the first game", "bold")
    seats, worths = _stage_so_far(view, stage)
    place = f"{stage_name(view.mode, stage)}, game {len(worths) + 1}"
    if not under_way:
        place = f"{stage_name(view.mode, stage)}, after game {len(worths)}"
    elif view.extra_inning:
        place += f", extra inning {view.extra_inning}"
    if view.mode == "exhibition":
        return Text(place.replace(", game 1", " game"), "bold")
    unit = "Points" if len(view.seats) > 2 or any(each.points for each in worths) else "Wins"
    tally = {seat: sum(each.shares[seat] for each in worths) for seat in seats}
    table = ", ".join(f"{names[seat]} {tally[seat]}" for seat in seats)
    return Text.assemble((place, "bold"), f" | {unit}: {table}")


def results(view: bh.View, names: Sequence[str]) -> RenderableType:
    """List every finished mini-game, and the standings."""
    if not view.results:
        return Text("No game has been finished yet.")
    # Only the remarks may wrap.
    columns = 2 + min(len(result.seats) for result in view.results)
    grid = Table.grid(*(Column(no_wrap=True) for _ in range(columns)), padding=(0, 2))
    games = Counter[object]()
    for result, worth in zip(view.results, view.worths, strict=True):
        games[series := series_of(result.stage, result.seats)] += 1
        score = dict(zip(result.seats, result.runs, strict=True))
        leaders = [seat for seat, runs in score.items() if runs == max(result.runs)]
        best = leaders if result.winner is None and len(score) > 2 else [result.winner]
        scores = [Text(f"{names[s]} {n}", "bold" if s in best else "") for s, n in score.items()]
        if remarks := verdict(result, names) + _counts_for(result, worth):
            scores.append(Text(", ".join(remarks), "dim"))
        number = Text(f"{games[series]:>2}", "dim")
        grid.add_row(Text(stage_name(view.mode, result.stage)), number, *scores)
    places, ahead = [], 0
    for group in view.standings:
        places += [f"{ahead + 1}. {names[seat]}" for seat in group]
        ahead += len(group)
    return Group(grid, Text(f"Standings: {'  '.join(places)}"))
