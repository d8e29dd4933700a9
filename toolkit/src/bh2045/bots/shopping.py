"""What a side can afford in a Buy Round, and what comes of buying first or second."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.roster import Roster

_SHORTLIST = 8  # A Buy Row can be long, and baskets are tried in every combination.


class Basket(NamedTuple):
    """Cards to buy together, with what they add over all the games ahead and the revenue left."""

    gain: float
    left: int
    cards: tuple[bh.Card, ...]


def for_sale(table: bh.Table) -> list[bh.Card]:
    """List the cards in the Buy Row, and beside it."""
    return [*table.market.row, *table.market.reserved]


class Buyer:
    """A side in a Buy Round, which gives up its weakest card In Play for each that it buys."""

    def __init__(self, roster: Roster, table: bh.Table) -> None:
        side = table.sides[roster.seat]
        self._price, self._worth = cache(partial(table.price, side.seat)), cache(roster.joining)
        self._leaving = sorted(map(roster.leaving, side.in_play))[len(side.purchases) :]
        self._empty = Basket(0.0, side.revenue, ())

    def baskets(self, cards: Iterable[bh.Card], bought: Basket | None = None) -> list[Basket]:
        """List each way to add some of these cards to what is bought, with none first."""
        baskets, leaving = [bought := bought or self._empty], self._leaving
        affordable = [card for card in cards if self._price(card) <= bought.left]
        for place, card in enumerate(sorted(affordable, key=self._worth, reverse=True)):
            worth, cost = self._worth(card), self._price(card)
            baskets += [
                Basket(gain + worth - leaving[len(held)], left - cost, (*held, card))
                for gain, left, held in (baskets if place < _SHORTLIST else baskets[:1])
                if cost <= left and len(held) < len(leaving)
            ]
        return baskets

    def best(self, cards: Iterable[bh.Card], bought: Basket | None = None) -> Basket:
        """Find the basket that adds most."""
        return max(self.baskets(cards, bought), key=lambda basket: basket.gain)

    def shop(self, row: list[bh.Card], refills: Iterator[bh.Card]) -> float:
        """Buy from a row, which is refilled after each card, and give the gain."""
        bought = self._empty
        while wanted := self.best(row, bought).cards[len(bought.cards) :]:
            card = min(wanted, key=self._price)  # It leaves most for whatever turns up.
            bought = self.baskets([card], bought)[-1]
            row.remove(card)
            row += [new] if (new := next(refills, None)) else []
        return bought.gain


def gains_in_order(buyers: Sequence[Buyer], table: bh.Table, futures: int) -> list[float]:
    """Say what each gains by buying in this order, over so many ways to refill a sample's row."""
    deck, gains = table.market.deck, []
    for future in range(futures):
        row, refills = for_sale(table), iter(deck[future::futures])
        gains.append([buyer.shop(row, refills) for buyer in buyers])
    return [*map(fmean, zip(*gains, strict=True))]
