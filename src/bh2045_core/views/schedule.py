"""Where a match stands in its schedule: its series, and the mini-games to come.

The agenda holds the games that are laid out already, and the mode's `outline` tells of the rest.
Both are public, so every observer is told the same.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from bh2045_core.engine.declarations import Planned
from bh2045_core.engine.table import Table
from bh2045_core.pieces.results import Worth, series_leader
from bh2045_core.pipeline.judging import Judge, Scheduled
from bh2045_core.pipeline.mini_game import MiniGame, StartMiniGame
from bh2045_core.stages import Series
from bh2045_core.views.caches import SCHEDULE, Caches, reuse
from bh2045_core.views.view import Pairing, SeriesView

Meeting: TypeAlias = tuple[str | None, frozenset[int]]
"""A stage with its seats. A series counts all the games of its meeting."""

Schedule: TypeAlias = tuple[int, SeriesView | None, tuple[SeriesView, ...], tuple[Pairing, ...]]
"""A view's `game_number`, `series`, `bracket` and `pairings`."""


def schedule(table: Table, caches: Caches) -> Schedule:
    steps = [step for step in table.agenda.steps if isinstance(step, Scheduled)]
    facts = (
        steps,
        table.results,
        table.awards,
        table.stage,
        table.seats,
        table.seeding,
        table.ranking,
    )
    return reuse(caches, SCHEDULE, facts, lambda: _schedule(_progress(table, steps)))


class _Progress(NamedTuple):
    """All that the schedule is worked out from."""

    outline: tuple[Planned, ...]
    laid_out: tuple[MiniGame | Series, ...]
    finished: tuple[tuple[Meeting, Worth], ...]
    current: Meeting | None  # It lasts through its Buy Round.
    is_playing: bool
    is_over: bool

    def begun(self) -> list[Meeting | None]:
        return [meeting for meeting, _ in self.finished] + [self.current] * self.is_playing

    def due(self) -> list[Meeting | None]:
        return self.begun() + [_meeting(s) for s in self.laid_out if isinstance(s, MiniGame)]


def _progress(table: Table, steps: list[Scheduled]) -> _Progress:
    outline = table.ruleset.modes[table.mode].outline
    games = [step.game if isinstance(step, StartMiniGame) else step for step in reversed(steps)]
    meetings = [(result.stage, frozenset(result.seats)) for result in table.results]
    return _Progress(
        tuple(outline(table)) if outline else (),
        tuple([step for step in games if isinstance(step, MiniGame | Series)]),
        tuple(zip(meetings, table.worths, strict=True)),
        None if table.stage is None else (table.stage, frozenset(table.seats)),
        Judge in map(type, steps),
        bool(table.ranking),
    )


@lru_cache(maxsize=1 << 11)
def _schedule(progress: _Progress) -> Schedule:
    laid_out = list(map(_planned, progress.laid_out))
    all_series = [each for each in progress.outline if each.best_of]
    for each in filter(attrgetter("best_of"), laid_out):
        _fill_in(all_series, each)
    pairings = [pairing for each in laid_out for _, pairing in _pairings(progress, each)]
    if not progress.is_over:
        later = _later(progress, [each for each in all_series if each not in laid_out])
        for _, stage in groupby(later, key=attrgetter("stage")):
            games = [game for each in stage for game in _pairings(progress, each)]
            pairings += [pairing for _, pairing in sorted(games, key=itemgetter(0))]
    bracket = tuple([_series(progress, each) for each in all_series])
    current = [each for each in bracket if _meeting(each) == progress.current]
    in_focus = current or [each for each in bracket if each.winner is None] or bracket[-1:]
    number = len(progress.begun()) + (not (progress.current or progress.is_over))
    return number, in_focus[0] if in_focus else None, bracket, tuple(pairings)


def _planned(step: MiniGame | Series) -> Planned:
    if isinstance(step, Series):
        return Planned(step.stage, step.seats, best_of=len(step.homes), homes=step.homes)
    return Planned(step.stage, step.seats, homes=step.seats[1:] if len(step.seats) == 2 else ())


def _meeting(game: Planned | MiniGame | SeriesView) -> Meeting:
    return game.stage, frozenset(game.seats)


def _fill_in(all_series: list[Planned], laid_out: Planned) -> None:
    """Put a series that is on the agenda in the place that the outline has for it, or last."""
    meetings = [_meeting(each) for each in all_series]
    for meeting in (_meeting(laid_out), (laid_out.stage, frozenset[int]())):
        if meeting in meetings:
            all_series[meetings.index(meeting)] = laid_out
            return
    all_series.append(laid_out)


def _later(progress: _Progress, series: list[Planned]) -> Iterator[Planned]:
    """Yield these series of the outline, and its single games that are not yet accounted for."""
    due = Counter(meeting[0] for meeting in progress.due() if meeting)
    for each in progress.outline:
        due[each.stage] -= not each.best_of
        if each in series if each.best_of else due[each.stage] < 0:
            yield each


def _series(progress: _Progress, series: Planned) -> SeriesView:
    meeting, length = _meeting(series), series.best_of or 1
    worths = tuple([worth for each, worth in progress.finished if each == meeting])
    seats, needed = tuple(sorted(series.seats)), length // 2 + 1
    winner = series_leader(worths, seats, length) if seats else None
    is_level = (
        len(worths) >= length
        and length % 2 == 0
        and meeting not in progress.due()[len(progress.finished) :]
    )
    has_ended = progress.is_over or winner is not None or is_level
    number = progress.begun().count(meeting) + (meeting != progress.current and not has_ended)
    wins = tuple([sum(worth.shares[seat] for worth in worths) for seat in seats])
    return SeriesView(str(series.stage), seats, length, needed, wins, number, winner)


def _pairings(progress: _Progress, planned: Planned) -> Iterator[tuple[int, Pairing]]:
    """Yield a single game, or those of a series that are not laid out, each with its place."""
    if not planned.best_of:
        yield 0, _pairing(planned, 0, if_needed=False)
        return
    series = _series(progress, planned)
    # The leader might win every game from now on.
    meeting, (trails, leads) = _meeting(planned), sorted(series.wins or (0, 0))
    worths = tuple([worth for each, worth in progress.finished if each == meeting])
    left = series.length - len(worths)
    soonest = len(worths) + min(series.wins_needed - leads, (left - leads + trails) // 2 + 1)
    if any(worth.points for worth in worths):
        soonest = series.length
    if series.winner is None:
        may_tie = any(isinstance(s, Series) and s.may_tie for s in progress.laid_out)
        is_level = left <= 0 and series.length % 2 and not may_tie  # One more game is due.
        for place in range(
            progress.due().count(meeting), len(worths) + 1 if is_level else series.length
        ):
            yield place, _pairing(planned, place, if_needed=place >= soonest and not is_level)


def _pairing(planned: Planned, place: int, *, if_needed: bool) -> Pairing:
    home = planned.homes[place] if place < len(planned.homes) else None
    seats = tuple(sorted(planned.seats, key=lambda seat: seat == home))
    return Pairing(str(planned.stage), seats, home, if_needed)
