"""What a new mode is made of: steps for its schedule, and ways to rank the seats."""

from itertools import chain
from operator import index

from bh2045_core.engine.declarations import Planned
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import SeasonRanked
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import by_id
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.results import Ranking
from bh2045_core.pipeline.buy_round import OpeningBuyRound, StartBuying
from bh2045_core.pipeline.mini_game import MiniGame, Scheduled
from bh2045_core.pipeline.standings import rank, standings, wins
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
    "seed_playoffs",
    "wins",
]


_mini_game = cached(MiniGame)

_FIRST_PLACE = Reason("first place", "first-place")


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
    """Games between two seats, until one of them has won more than half.

    Attributes:
        stage: What its results are listed as. It counts all of that stage's games between the two.
        seats: The two seats.
        homes: The Home seat of each game that might be played.
        buy_rounds: Whether a Buy Round follows each game.
        ends_match: Whether the match is over when it is.
    """

    kind = "series"
    stage: str
    seats: tuple[int, int]
    homes: tuple[int, ...]
    buy_rounds: bool = True
    ends_match: bool = True

    def next_game(self, table: Table) -> MiniGame | None:
        """Return the game that is due, or `None` once the series is decided."""
        first, second = map(index, self.seats)
        orders = (first, second), (second, first)
        winners = []
        for stage, seats, _, winner in table.results:
            if stage == self.stage and seats in orders:
                winners.append(winner)
        played, brink = len(winners), len(self.homes) // 2
        lead = max(winners.count(first), winners.count(second))
        if lead > brink or played == len(self.homes):
            return None
        decisive: tuple[int, ...] = ()
        if self.ends_match and played + 1 == len(self.homes):
            decisive = orders[0]
        elif self.ends_match and lead == brink:
            decisive = tuple([seat for seat in orders[0] if winners.count(seat) == brink])
        return _mini_game(
            str(self.stage), orders[self.homes[played] == first], bool(self.buy_rounds), decisive
        )

    def run(self, table: Table) -> None:
        if game := self.next_game(table):
            table.then(game, self)


def alternating(first: int, second: int, games: int) -> tuple[int, ...]:
    """List the Home seats of games in which Home alternates."""
    return ((first, second) * games)[:games]


class ShuffleTeams(Step):
    """Teams shuffle all 15 of their cards, between mini-games (7.5).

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


class EndMatch(Step):
    """Ends the match, with the mode's standings as the ranking. A lot breaks a tie for first."""

    kind = "end-match"

    def run(self, table: Table) -> None:
        end_with_winner(table, standings(table))


def end_with_winner(table: Table, ranking: Ranking) -> None:
    """End the match once the current step is over. A lot leaves one seat at the ranking's head."""
    leaders, *others = [tuple(group) for group in ranking if group]
    winner, *level = draw_lots(table, leaders, _FIRST_PLACE)
    ranking = tuple(filter(None, ((winner,), tuple(sorted(level)), *others)))
    if sorted(chain(*ranking)) != list(range(len(table.sides))):
        raise ValueError(f"a final ranking needs every seat once and one winner, not {ranking}")
    table.ranking = ranking
