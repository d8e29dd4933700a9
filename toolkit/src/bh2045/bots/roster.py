"""Whom to buy, demote and keep, from a scout's reports."""

from collections.abc import Collection, Sequence
from math import fsum
from statistics import fmean

import bh2045_core as bh
from bh2045.bots.scouting import Scout

_RUNS_PER_REVENUE = 0.2  # Before the first mini-game. It falls as fewer Buy Rounds remain.
_GAMES_TO_BUILD = 8
_TEAM_SIZE = 15
_SHORTLIST = 8  # A Buy Row can be long, and baskets are tried in every combination.


class Roster:
    """Values cards for one seat at one decision."""

    def __init__(self, scout: Scout, table: bh.Table, seat: int) -> None:
        self._scout, self._table, self._side = scout, table, table.sides[seat]
        played = sum([seat in result.seats for result in table.results])
        self._runs_per_revenue = _RUNS_PER_REVENUE * max(0.25, 1 - played / _GAMES_TO_BUILD)

    def worth(self, card: bh.Card) -> float:
        """Add what a card's revenue will buy to what it does on the field."""
        return self._scout.report(card).worth + self._runs_per_revenue * card.revenue

    def team_worth(self) -> float:
        """Count the runs that the team's cards add to a mini-game."""
        turns: int = self._table.options["turns"]
        return turns / _TEAM_SIZE * fsum(map(self.worth, self._side.team))

    def weakest(self, cards: Sequence[bh.Card]) -> bh.Card:
        """Return the card that is worth least."""
        return min(cards, key=self.worth)

    def is_above_average(self, card: bh.Card) -> bool:
        """Whether it beats the card that would be drawn in its place."""
        pile = self._side.lineup or self._side.dugout or [card]
        return self.worth(card) > fmean([self.worth(each) for each in pile])

    def best_basket(self, barred: Collection[str] = ()) -> tuple[float, tuple[bh.Card, ...]]:
        """Find the affordable cards that add most over those demoted, and how much they add."""
        side, market = self._side, self._table.market
        prices = {c: self._table.price(side.seat, c) for c in (*market.row, *market.reserved)}
        for_sale = [c for c in prices if prices[c] <= side.revenue and c.id not in barred]
        for_sale = sorted(for_sale, key=self.worth, reverse=True)[:_SHORTLIST]
        leaving = sorted(map(self.worth, side.in_play))[len(side.purchases) :]
        baskets: list[tuple[float, int, tuple[bh.Card, ...]]] = [(0.0, side.revenue, ())]
        for card in for_sale:
            worth, cost = self.worth(card), prices[card]
            baskets += [
                (gain + worth - leaving[len(cards)], left - cost, (*cards, card))
                for gain, left, cards in baskets
                if cost <= left and len(cards) < len(leaving)
            ]
        gain, _, cards = max(baskets, key=lambda basket: basket[0])
        return gain, cards
