"""What is kept of a match."""

from fractions import Fraction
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

    winners: tuple[int, ...]
    teams: tuple[str, ...]
    results: tuple[bh.Result, ...]
    wins: tuple[int, ...]  # What the results count for, by seat, as do the points.
    points: tuple[int, ...]
    extra_innings: int  # How many of its mini-games went to them. A quiet game does not say.
    record: str | None = None
    outlook: float | None = None  # Seat 0's chance near the end, if the match was watched.
    wealth: float = 0.0  # What the Buy Rounds of a deal brought the seat with the card.
    made: tuple[str, ...] = ()  # The verbs of the plugins' moves that were made.
    declined: tuple[str, ...] = ()  # Those that were only offered.

    def share(self, seat: int) -> Fraction:
        """A match is one win, which joint winners share equally."""
        return Fraction(seat in self.winners, len(self.winners))

    @property
    def two_sided_games(self) -> int:
        return sum(len(each.seats) == 2 for each in self.results)

    @property
    def ties(self) -> int:
        return sum(len(each.seats) == 2 and each.winner is None for each in self.results)

    @property
    def home_wins(self) -> float:
        won = sum(len(each.seats) == 2 and each.winner == each.seats[1] for each in self.results)
        return won + self.ties / 2

    def runs(self, seat: int) -> int:
        return sum(each.runs[each.seats.index(seat)] for each in self.results if seat in each.seats)


def outcome_of(game: bh.Game, *, record: bool = False) -> Outcome:
    innings = [e.number for e in game.events(bh.REFEREE) if type(e) is bh.events.ExtraInningStarted]
    teams = tuple(side.name for side in game.table.sides)
    text = game.record() if record else None
    worths, seats = game.table.worths, range(len(teams))
    wins = tuple(sum(each.wins[seat] for each in worths) for seat in seats)
    points = tuple(sum(each.points[seat] for each in worths if each.points) for seat in seats)
    return Outcome(
        game.ranking[0], teams, tuple(game.results), wins, points, innings.count(1), text
    )
