"""The Free Agents that nobody owns."""

import attrs

from bh2045_core.pieces.cards import Card


@attrs.define(repr=False)
class Market:
    """The Free Agent deck and Buy Rows. Read it freely; change it through `effects`.

    Attributes:
        deck: Face down, top first.
        rows: One Buy Row for each table of the mode.
        row_in_use: Which of them the current mini-game buys from.
        reserved: Face-up cards beside the row, which only the current buyer may buy.
    """

    deck: list[Card]
    rows: list[list[Card]]
    row_in_use: int = 0
    reserved: tuple[Card, ...] = ()
    _buried: int = 0  # How many cards at the bottom everybody has seen go there.
    _glimpsed: frozenset[Card] = frozenset()  # Cards that were seen, and then shuffled in.

    @property
    def row(self) -> list[Card]:
        """The Buy Row in use."""
        return self.rows[self.row_in_use]

    def _take(self) -> Card:
        card = self.deck.pop(0)
        if self._buried > len(self.deck):
            self._buried -= 1
        return card

    def _bury(self, card: Card) -> None:
        self.deck.append(card)
        self._buried += 1

    def _known_bottom(self) -> list[Card]:
        return self.deck[len(self.deck) - self._buried :]

    def _copy(self) -> "Market":
        return Market(
            self.deck.copy(),
            [row.copy() for row in self.rows],
            self.row_in_use,
            self.reserved,
            self._buried,
            self._glimpsed,
        )
