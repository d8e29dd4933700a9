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
    buried: int = 0  # How many cards at the bottom everybody has seen go there.
    glimpsed: frozenset[Card] = frozenset()  # Cards that were seen, and then shuffled in.
    sightings: tuple[tuple[int | None, Card], ...] = ()  # Those who know just where a card is.
    arranged: int = 0  # How far down from the top a seat has reordered it in secret.

    @property
    def row(self) -> list[Card]:
        """The Buy Row in use."""
        return self.rows[self.row_in_use]

    def take(self) -> Card | None:
        if not self.deck:
            return None
        card = self.deck.pop(0)
        if self.arranged:
            self.arranged -= 1
        if self.buried > len(self.deck):
            self.buried -= 1
        return card

    def bury(self, card: Card) -> None:
        self.deck.append(card)
        self.buried += 1

    def mix(self, places: list[int]) -> None:
        # Onlookers no longer know which card is at these places.
        cards = [self.deck[place] for place in places]
        self.sightings = tuple([seen for seen in self.sightings if seen[1] not in cards])
        still_known = min(self.buried, len(self.deck) - 1 - places[-1])
        self.glimpsed = self.glimpsed.union(self.known_bottom()[: self.buried - still_known])
        self.buried, self.arranged = still_known, max(self.arranged, places[-1] + 1)

    def known_bottom(self) -> list[Card]:
        return self.deck[len(self.deck) - self.buried :]

    def known_top(self, observer: object) -> list[Card | None]:
        # These are the places from the top down to the last card that one seat alone knows.
        seen = {card for seat, card in self.sightings if seat == observer}
        top = (
            [c if c in seen else None for c in self.deck[: len(self.deck) - self.buried]]
            if seen
            else []
        )
        while top and top[-1] is None:
            top.pop()
        return top

    def copy(self) -> "Market":
        return Market(
            self.deck.copy(),
            [row.copy() for row in self.rows],
            self.row_in_use,
            self.reserved,
            self.buried,
            self.glimpsed,
            self.sightings,
            self.arranged,
        )
