"""Where a match stands in its schedule: its series, and the mini-games to come.

The agenda holds the games that are laid out already, and the mode's `outline` tells of the rest.
Both are public, so every observer is told the same.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from bh2045_core.extending.declarations import Planned
from bh2045_core.pipeline.mini_game import Judge, MiniGame
from bh2045_core.stages import Series
from bh2045_core.state.table import Table
from bh2045_core.views.view import Pairing, SeriesView


class Schedule(NamedTuple):
    """The fields of a view that have these names."""

    game_number: int
    series: SeriesView | None
    bracket: tuple[SeriesView, ...]
    pairings: tuple[Pairing, ...]


def schedule(table: Table) -> Schedule:
    outline = table.ruleset.modes[table.mode].outline
    planned = list(outline(table)) if outline else []
    games = _Games(table)
    laid_out = [_planned(step) for step in games.steps]
    all_series = [each for each in planned if each.best_of]
    for each in filter(attrgetter("best_of"), laid_out):
        _fill_in(all_series, each)
    bracket = tuple(map(games.standing, all_series))
    pairings = [pairing for each in laid_out for _, pairing in games.pairings(each)]
    if not table.ranking:
        later = [each for each in all_series if each not in laid_out]
        pairings += games.in_turn(games.not_laid_out(planned, later))
    has_ended = bool(table.ranking) or (table.stage is not None and not games.playing)
    number = len(table.results) + (not has_ended)
    return Schedule(number, _in_focus(table, bracket), bracket, tuple(pairings))


def _planned(step: MiniGame | Series) -> Planned:
    if isinstance(step, Series):
        return Planned(step.stage, step.seats, best_of=len(step.homes), homes=step.homes)
    return Planned(step.stage, step.seats, homes=step.seats[1:] if len(step.seats) == 2 else ())


def _meeting(game: Planned | MiniGame | SeriesView) -> tuple[str, frozenset[int]]:
    """A series counts all the games of its stage between its two seats."""
    return game.stage, frozenset(game.seats)


def _fill_in(all_series: list[Planned], laid_out: Planned) -> None:
    """Put a series that is on the agenda in the place that the outline has for it, or last."""
    meetings = [_meeting(each) for each in all_series]
    for meeting in (_meeting(laid_out), (laid_out.stage, frozenset[int]())):
        if meeting in meetings:
            all_series[meetings.index(meeting)] = laid_out
            return
    all_series.append(laid_out)


def _in_focus(table: Table, bracket: tuple[SeriesView, ...]) -> SeriesView | None:
    current = [each for each in bracket if _meeting(each) == (table.stage, frozenset(table.seats))]
    undecided = [each for each in bracket if each.winner is None]
    return next(iter(current or undecided or bracket[-1:]), None)


class _Games:
    """Counts the mini-games that are finished, being played or on the agenda."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.playing = any(type(step) is Judge for step in table._agenda)
        self.steps = [s for s in reversed(table._agenda) if isinstance(s, MiniGame | Series)]
        self._begun = [(result.stage, frozenset(result.seats)) for result in table.results]
        if self.playing:
            self._begun.append((str(table.stage), frozenset(table.seats)))
        self._due = self._begun + [_meeting(s) for s in self.steps if isinstance(s, MiniGame)]

    def standing(self, series: Planned) -> SeriesView:
        table, meeting, length = self._table, _meeting(series), series.best_of or 1
        won = [r.winner for r in table.results if (r.stage, frozenset(r.seats)) == meeting]
        seats, needed = tuple(sorted(series.seats)), length // 2 + 1
        winner = next((seat for seat in seats if won.count(seat) >= needed), None)
        is_current = meeting == (table.stage, frozenset(table.seats))
        goes_on = not (is_current or table.ranking or winner is not None or len(won) >= length)
        number = self._begun.count(meeting) + goes_on
        wins = tuple(map(won.count, seats))
        return SeriesView(series.stage, seats, length, needed, wins, number, winner)

    def pairings(self, planned: Planned) -> Iterator[tuple[int, Pairing]]:
        """Yield a single game, or those of a series that are not laid out, each with its place."""
        if not planned.best_of:
            yield 0, _pairing(planned, 0, if_needed=False)
            return
        standing = self.standing(planned)
        # The leader might win every game from now on.
        soonest = sum(standing.wins) + standing.wins_needed - max(standing.wins, default=0)
        if standing.winner is None:
            for place in range(self._due.count(_meeting(planned)), standing.length):
                yield place, _pairing(planned, place, if_needed=place >= soonest)

    def not_laid_out(self, outline: list[Planned], series: list[Planned]) -> Iterator[Planned]:
        """Pass over the single games that are accounted for, and all series but these."""
        due = Counter(stage for stage, _ in self._due)
        for each in outline:
            due[each.stage] -= not each.best_of
            if each in series if each.best_of else due[each.stage] < 0:
                yield each

    def in_turn(self, outline: Iterator[Planned]) -> Iterator[Pairing]:
        for _, stage in groupby(outline, key=attrgetter("stage")):
            games = [game for each in stage for game in self.pairings(each)]
            yield from map(itemgetter(1), sorted(games, key=itemgetter(0)))


def _pairing(planned: Planned, place: int, *, if_needed: bool) -> Pairing:
    home = planned.homes[place] if place < len(planned.homes) else None
    seats = tuple(sorted(planned.seats, key=lambda seat: seat == home))
    return Pairing(planned.stage, seats, home, if_needed)
