"""What onlookers can follow of a side's face-down cards (1.6)."""

from collections.abc import Iterable

import attrs

from bh2045_core.pieces.cards import Card

NEVER_SEEN = 0
"""The batch of cards that were dealt face down from the Free Agent deck."""


@attrs.define
class Trail:
    """Cards that go face down together form a batch, and nobody can tell them apart.

    A shuffle makes one batch; a bought card is a batch of its own. Anybody can follow which batch
    each place in the Lineup, and each card drawn, belongs to. So all that is secret is the order
    within a batch, and which of the cards drawn is On Deck.

    Attributes:
        batches: The batch in which each card last went face down.
        batch_count: The number of the newest batch.
        followed: The batches that are one card, which everybody saw go face down.
        on_deck_batches: The batches to which the On Deck card might belong.
        sightings: Seats that know just where a card is, each with that card.
    """

    batches: dict[Card, int] = attrs.Factory(dict)
    batch_count: int = NEVER_SEEN
    followed: tuple[int, ...] = ()
    on_deck_batches: frozenset[int] = frozenset()
    sightings: tuple[tuple[int, Card], ...] = ()

    def hide(self, cards: list[Card]) -> None:
        """Note that these cards go face down in an order that nobody knows."""
        self.batch_count = batch = self.batch_count + 1
        batches = self.batches
        for card in cards:
            batches[card] = batch
        if self.sightings:
            self.lose_sight(cards)

    def follow(self, card: Card) -> None:
        """Note that everybody sees where this card goes face down."""
        self.batches[card] = self.batch_count = self.batch_count + 1
        self.followed += (self.batch_count,)
        if self.sightings:
            self.lose_sight([card])

    def show(self, cards: Iterable[Card], seat: int) -> None:
        """Note that one seat has seen where these cards are."""
        self.sightings += tuple([(seat, card) for card in cards])

    def lose_sight(self, cards: list[Card]) -> None:
        """Note that these cards have been mixed up."""
        self.sightings = tuple([seen for seen in self.sightings if seen[1] not in cards])

    def batches_of(self, cards: Iterable[Card]) -> frozenset[int]:
        """Return the batches of cards that have been drawn."""
        return frozenset(map(self.batches.__getitem__, cards))

    def copy(self) -> "Trail":
        return Trail(
            self.batches.copy(),
            self.batch_count,
            self.followed,
            self.on_deck_batches,
            self.sightings,
        )
