"""What a new mode is made of: steps for its schedule, and ways to rank the seats."""

from operator import index

from bh2045_core.engine.declarations import Planned
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import SeasonRanked
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import by_id
from bh2045_core.pieces.results import Result, Worth, series_leader
from bh2045_core.pipeline.buy_round import OpeningBuyRound, StartBuying
from bh2045_core.pipeline.judging import Scheduled
from bh2045_core.pipeline.mini_game import MiniGame
from bh2045_core.pipeline.standings import EndMatch, rank, scores, wins
from bh2045_core.verbs.lots import draw_lots, group_by_score
from bh2045_core.verbs.piles import shuffle_into_lineup

__all__ = [
    "BEFORE_SERIES",
    "SET_UP",
    "Anchor",
    "EndMatch",
    "MiniGame",
    "OpeningBuyRound",
    "Planned",
    "Series",
    "ShuffleTeams",
    "StartBuying",
    "draw_lots",
    "group_by_score",
    "rank",
    "scores",
    "seed_playoffs",
    "wins",
]


_mini_game = cached(MiniGame)

_MOST_EXTRA_GAMES = 100


class Anchor(Step):
    """A point at which plugins may insert steps, through `bh_anchor`.

    Attributes:
        name: What plugins know it by.
    """

    kind = "anchor"
    name: str

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.anchor:
            hook(table, self.name)


SET_UP = Anchor("set-up")
"""The anchor with which every mode starts. The engine puts it there."""

BEFORE_SERIES = Anchor("before-series")
"""The anchor before the games that count. A schedule that leaves it out gets it at the start."""


class Series(Scheduled):
    """Games between two seats, until one of them cannot be caught (16.13).

    Attributes:
        stage: What its results are listed as. It counts all of that stage's games between the two.
        seats: The two seats.
        homes: The Home seat of each game that might be played.
        buy_rounds: Whether a Buy Round follows each game.
        ends_match: Whether the match is over when it is.
        may_tie: Whether it may end level. If not, it goes on until somebody wins a game.
    """

    kind = "series"
    stage: str
    seats: tuple[int, int]
    homes: tuple[int, ...]
    buy_rounds: bool = True
    ends_match: bool = True
    may_tie: bool = False

    def next_game(self, table: Table) -> MiniGame | None:
        """Return the game that is due, or `None` once the series is decided."""
        seats = first, second = tuple(map(index, self.seats))
        games = zip(table.results, table.worths, strict=True)
        played = [(r, worth) for r, worth in games if self._has(r.stage, r.seats)]
        worths, length = tuple([worth for _, worth in played]), len(self.homes)
        if series_leader(worths, seats, length) is not None:
            return None
        if len(played) < length:
            home = self.homes[len(played)]
        elif not played or len(played) >= length + _MOST_EXTRA_GAMES or self._may_end_level(table):
            return None
        else:
            visitor, home = played[-1][0].seats
            home = home if table.sides[home].automatic else visitor  # It is always Home (7.7).
        wins = [Worth(tuple([int(side.seat == s) for side in table.sides]), ()) for s in seats]
        decisive = tuple(
            seat
            for seat, win in zip(seats, wins, strict=True)
            if len(played) + 1 >= length or series_leader((*worths, win), seats, length) == seat
        )
        order = (second, first) if home == first else seats
        return _mini_game(str(self.stage), order, bool(self.buy_rounds), decisive * self.ends_match)

    def _has(self, stage: str, seats: tuple[int, ...]) -> bool:
        return stage == self.stage and sorted(seats) == sorted(self.seats)

    def _may_end_level(self, table: Table) -> bool:
        """One of an even length is meant to, unless the option `ties` says otherwise."""
        return self.may_tie or not (len(self.homes) % 2 or table.options.get("ties"))

    def is_ended_by(self, table: Table, result: Result) -> bool | None:
        # Only now is it known what the game was worth.
        if self.ends_match and self._has(result.stage, result.seats):
            return self.next_game(table) is None
        return None

    def run(self, table: Table) -> None:
        if game := self.next_game(table):
            table.then(game, self)


def alternating(first: int, second: int, games: int) -> tuple[int, ...]:
    """List the Home seats of games in which Home alternates."""
    return ((first, second) * games)[:games]


class ShuffleTeams(Step):
    """Teams shuffle all of their cards, between mini-games (7.5).

    Attributes:
        seats: Whose teams.
    """

    kind = "shuffle-teams"
    seats: tuple[int, ...]

    def run(self, table: Table) -> None:
        for seat in self.seats:
            side = table.sides[seat]
            if not side.automatic:  # Its unseen cards are secret, so it keeps to rule 1.3.
                cards = sorted(side.lineup + side.dugout, key=by_id)
                side.dugout.clear()
                shuffle_into_lineup(table, side, cards)


def seed_playoffs(table: Table, order: tuple[int, ...]) -> None:
    """Record the season's ranks in `table.seeding`, and announce them."""
    table.seeding = order
    table.emit(SeasonRanked(order))
