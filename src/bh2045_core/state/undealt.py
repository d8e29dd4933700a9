"""A sample's Free Agent deck, whose cards are picked as they are taken.

Shuffling it would be a third of the cost of a sample, and a playout seldom takes more than a few.
Whoever reads `deck` gets the whole shuffle, in the very order in which they would have been taken.
"""

from functools import lru_cache

import attrs

from bh2045_core.pieces.cards import Card
from bh2045_core.state.chance import many_tickets
from bh2045_core.state.market import Market

_tickets = lru_cache(maxsize=16)(many_tickets)  # A sample's copies all need the same.


class UndealtMarket(Market):
    """A market whose deck is some unshuffled cards, on top of some that lie in order."""

    __slots__ = ("_deal", "_piles")
    _deal: tuple[str, int]  # The source of the shuffle, and how many cards it began with.
    _piles: tuple[list[Card], list[Card]]  # The first is shared with other markets.

    @property
    def deck(self) -> list[Card]:
        unshuffled, in_order = self._piles
        if unshuffled:
            left, tickets = unshuffled.copy(), _tickets(*self._deal)[-len(unshuffled) :]
            in_order = [left.pop(ticket % len(left)) for ticket in tickets] + in_order
            self._piles = [], in_order
        return in_order

    @deck.setter
    def deck(self, cards: list[Card]) -> None:
        self._deal, self._piles = ("", 0), ([], cards)

    def _size(self) -> int:
        return len(self._piles[0]) + len(self._piles[1])

    def _take(self) -> Card | None:
        if left := len(self._piles[0]):
            unshuffled, _ = self._piles = self._piles[0].copy(), self._piles[1]
            return unshuffled.pop(_tickets(*self._deal)[-left] % left)
        return super()._take()

    def _bury(self, card: Card) -> None:
        self._piles[1].append(card)
        self._buried += 1

    def _known_bottom(self) -> list[Card]:
        return self._piles[1][len(self._piles[1]) - self._buried :]

    def _copy(self) -> Market:
        unshuffled, in_order = self._piles
        return undealt(self, unshuffled, in_order.copy(), self._deal)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Market) and _values(self) == _values(other)


def _values(market: Market) -> tuple[object, ...]:
    return attrs.astuple(market, recurse=False)


def undealt(
    like: Market, unshuffled: list[Card], under: list[Card], deal: tuple[str, int]
) -> Market:
    """Copy a market, but for its deck."""
    rows = [row.copy() for row in like.rows]
    market = UndealtMarket(
        under, rows, like.row_in_use, like.reserved, like._buried, like._glimpsed, like._sightings
    )
    market._deal, market._piles = deal, (unshuffled, under)
    return market
