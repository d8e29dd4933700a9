"""What onlookers can follow of a side's face-down cards (1.6)."""

from collections.abc import Iterable

import attrs

from bh2045_core.pieces.cards import Card

NEVER_SEEN = 0
"""The batch of cards that were dealt face down from the Free Agent deck."""


@attrs.define
class Tracker:
    """Cards that go face down together form a batch, and nobody can tell them apart.

    A shuffle makes one batch; a bought card is a batch of its own. Anybody can follow which batch
    each place in the Lineup, and each card drawn, belongs to. So all that is secret is the order
    within a batch, and which of the cards drawn is On Deck.

    Cards that are reordered in secret form a *mix*. That is a batch of places whose cards nobody
    can name: onlookers know only how many came from each older batch.

    Attributes:
        batches: The batch in which each card last went face down. It is replaced and never
            changed, so copies can share it.
        batch_count: The number of the newest batch.
        followed: The batches that are one card, which everybody saw go face down.
        on_deck_batches: The batches to which the On Deck card might belong.
        sightings: Seats that know just where a card is, each with that card.
        tracked: Seats that know a card as if it were a batch of its own, each with that card.
        origins: For each card in a mix, the batch that it came from.
    """

    batches: dict[Card, int] = attrs.Factory(dict)
    batch_count: int = NEVER_SEEN
    followed: tuple[int, ...] = ()
    on_deck_batches: frozenset[int] = frozenset()
    sightings: tuple[tuple[int, Card], ...] = ()
    tracked: tuple[tuple[int, Card], ...] = ()
    origins: tuple[tuple[Card, int], ...] = ()

    def hide(self, cards: list[Card]) -> None:
        """Note that these cards go face down in an order that nobody knows."""
        self.batch_count += 1
        self.batches = self.batches | dict.fromkeys(cards, self.batch_count)
        self._forget(cards)

    def follow(self, card: Card) -> None:
        """Note that everybody sees where this card goes face down."""
        self.batch_count = batch = self.batch_count + 1
        self.batches = {**self.batches, card: batch}
        self.followed += (batch,)
        self._forget([card])

    def show(self, cards: Iterable[Card], seat: int) -> None:
        """Note that one seat has seen where these cards are."""
        self.sightings += tuple([(seat, card) for card in cards])

    def seen_by(self, observer: object) -> list[Card]:
        """List the cards whose places this observer has seen."""
        return [card for seat, card in self.sightings if seat == observer]

    def tracked_by(self, observer: object) -> list[Card]:
        """List the cards that this observer alone can follow. Nobody can follow one in a mix."""
        return [c for seat, c in self.tracked if seat == observer and c not in dict(self.origins)]

    def keep_to(self, observer: int | None) -> None:
        """Forget what other observers have seen."""
        self.sightings = tuple([seen for seen in self.sightings if seen[0] == observer])
        self.tracked = tuple([seen for seen in self.tracked if seen[0] == observer])

    def lose_sight(self, cards: list[Card], mover: int) -> None:
        """Note that a seat has moved these cards among themselves. Others who saw one track it."""
        lost = [seen for seen in self.sightings if seen[1] in cards]
        self.sightings = tuple([seen for seen in self.sightings if seen not in lost])
        self.tracked += tuple([s for s in lost if s[0] != mover and s not in self.tracked])

    def _forget(self, cards: list[Card]) -> None:
        if self.sightings or self.tracked or self.origins:
            self.sightings = tuple([seen for seen in self.sightings if seen[1] not in cards])
            self.tracked = tuple([seen for seen in self.tracked if seen[1] not in cards])
            self.origins = tuple([each for each in self.origins if each[0] not in cards])

    def mix(self, cards: list[Card], face_down: list[Card]) -> None:
        """Make a mix of these cards, and of the rest of any mix that one of them is in."""
        origins = {card: batch for card, batch in self.origins if card in face_down}
        older = {self.batches[card] for card in cards if card in origins}
        members = {*cards, *(card for card in origins if self.batches[card] in older)}
        self.batch_count += 1
        for card in members:
            origins.setdefault(card, self.batches.get(card, NEVER_SEEN))
        self.batches = self.batches | dict.fromkeys(members, self.batch_count)
        if self.on_deck_batches & older:
            self.on_deck_batches |= {self.batch_count}
        self.set_origins(origins)

    def set_origins(self, origins: dict[Card, int]) -> None:
        self.origins = tuple(sorted(origins.items(), key=lambda each: each[0].id))

    def settle_mixes(self, lineup: list[Card], held: list[Card]) -> None:
        """After a draw, keep what onlookers know of each mix a matter of public facts."""
        for mix in sorted({self.batches[card] for card, _ in self.origins}):
            members = {
                c: o for c, o in self.origins if self.batches[c] == mix and c in lineup + held
            }
            was_on_deck = mix in self.on_deck_batches
            if members.keys().isdisjoint(lineup):  # All are drawn, so their order is no matter.
                self.batches = self.batches | members
                self.origins = tuple(
                    [
                        each
                        for each in self.origins
                        if each[0] not in members and self.batches[each[0]] != mix
                    ]
                )
                self.on_deck_batches |= set(members.values()) if was_on_deck else set()
            elif not members.keys().isdisjoint(held):
                # Once played, these could not be told from the cards of the mix.
                origins, sources = dict(self.origins), set(members.values())
                alike = [
                    c for c in held if origins.get(c, self.batches.get(c, NEVER_SEEN)) in sources
                ]
                if any(self.batches.get(card) != mix for card in alike):
                    on_deck = was_on_deck or bool(self.on_deck_batches & sources)
                    self.mix([*members, *alike], lineup + held)
                    self.on_deck_batches |= {self.batch_count} if on_deck else set()

    def swap(self, one: Card, other: Card) -> None:
        """Note that two cards of one batch have changed places, of which one may be in a mix."""
        if self.origins:
            swapped = {one: other, other: one}
            self.batches = {swapped.get(card, card): at for card, at in self.batches.items()}
            self.set_origins({swapped.get(card, card): at for card, at in self.origins})

    def batches_of(self, cards: Iterable[Card]) -> frozenset[int]:
        """Return the batches of cards that have been drawn."""
        return frozenset(map(self.batches.__getitem__, cards))

    def copy(self) -> "Tracker":
        return Tracker(
            self.batches,
            self.batch_count,
            self.followed,
            self.on_deck_batches,
            self.sightings,
            self.tracked,
            self.origins,
        )
