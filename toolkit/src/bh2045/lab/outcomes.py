"""What is kept of a match."""

from typing import NamedTuple

import bh2045_core as bh


class Failure(NamedTuple):
    """A match that could not be finished.

    Attributes:
        number: Its place in the run, from 0.
        seed: Its own seed.
        error: What went wrong.
        record: Its record, ending with any move that failed; `None` if the set-up failed.
    """

    number: int
    seed: int
    error: str
    record: str | None


class Outcome(NamedTuple):
    """What is kept of a finished match."""

    winner: int
    teams: tuple[str, ...]
    results: tuple[bh.Result, ...]
    extra_innings: int  # How many of its mini-games went to them. A quiet game does not say.
    record: str | None = None
    outlook: float | None = None  # Seat 0's chance near the end, if the match was watched.

    @property
    def two_sided_games(self) -> int:
        return sum(len(each.seats) == 2 for each in self.results)

    @property
    def home_wins(self) -> int:
        return sum(len(each.seats) == 2 and each.winner == each.seats[1] for each in self.results)

    def runs(self, seat: int) -> int:
        return sum(each.runs[each.seats.index(seat)] for each in self.results if seat in each.seats)


def outcome_of(game: bh.Game, *, record: bool = False) -> Outcome:
    assert game.winner is not None
    innings = [e.number for e in game.events(bh.REFEREE) if type(e) is bh.events.ExtraInningStarted]
    teams = tuple(side.name for side in game.table.sides)
    text = game.record() if record else None
    return Outcome(game.winner, teams, tuple(game.results), innings.count(1), text)
