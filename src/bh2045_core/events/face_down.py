"""What happens to face-down cards, as their owner and as others see it."""

from collections.abc import Sequence

from bh2045_core.events.base import Event, SecretEvent, seat_name
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import Card
from bh2045_core.words import counted, listed


class LineupShuffled(Event):
    """A side shuffles cards into a new Lineup.

    Attributes:
        seat: Whose Lineup it is.
        size: How many cards it holds.
    """

    template = "{seat} shuffles a new Lineup of {size}."
    seat: int
    size: int


class DrewFaceDown(Event):
    """What others see of a draw.

    Attributes:
        seat: Who draws.
        count: How many cards.
    """

    template = "{seat} draws {cards}."
    seat: int
    count: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "cards": counted(self.count, "card")}


_drew_face_down = cached(DrewFaceDown)


class Drew(SecretEvent):
    """A side draws cards into its hand.

    Attributes:
        cards: The cards, in the order drawn.
    """

    template = "{seat} draws {cards}."
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return _drew_face_down(self.seat, len(self.cards))


class PutOnDeckFaceDown(Event):
    """What others see of a card going On Deck.

    Attributes:
        seat: Whose card it is.
    """

    template = "{seat} puts a card On Deck."
    seat: int


_put_face_down = cached(PutOnDeckFaceDown)


class PutOnDeck(SecretEvent):
    """A side puts a card On Deck.

    Attributes:
        card: The card.
    """

    template = "{seat} puts {card} On Deck."
    card: Card

    def masked(self) -> Event:
        return _put_face_down(self.seat)


class KeptOnDeck(Event):
    """An unused On Deck card goes on top of the Lineup, still face down.

    Attributes:
        seat: Whose card it is.
    """

    template = "{seat} puts its On Deck card on top of its Lineup."
    seat: int


class LookedAtHand(Event):
    """What others see when a seat is shown a hand.

    Attributes:
        seat: Who looks.
        opponent: Whose hand it is.
    """

    template = "{seat} looks at the hand of {opponent}."
    seat: int
    opponent: int


class SawHand(SecretEvent):
    """A seat is shown another's hand.

    Attributes:
        opponent: Whose hand it is.
        cards: The hand, in order of id.
    """

    template = "{seat} sees that {opponent} holds {cards}."
    opponent: int
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return LookedAtHand(self.seat, self.opponent)


def _of_whom(owner: int | None, names: Sequence[str], count: int = 0) -> dict[str, object]:
    whose = "the Free Agent deck" if owner is None else seat_name(owner, names)
    return {"owner": whose, "count": counted(count, "face-down card")}


class LookedAtCards(Event):
    """What others see when a seat looks at face-down cards.

    Attributes:
        seat: Who looks.
        owner: Whose cards they are, or `None` for the Free Agent deck.
        count: How many cards.
    """

    template = "{seat} looks at {count} of {owner}."
    seat: int
    owner: int | None
    count: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), **_of_whom(self.owner, names, self.count)}


class SawCards(SecretEvent):
    """A seat looks at face-down cards.

    Attributes:
        owner: Whose cards they are, or `None` for the Free Agent deck.
        cards: The cards.
    """

    template = "{seat} sees {cards}, of {owner}."
    owner: int | None
    cards: tuple[Card, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), **_of_whom(self.owner, names)}

    def masked(self) -> Event:
        return LookedAtCards(self.seat, self.owner, len(self.cards))


class ReorderedFaceDown(Event):
    """What others see when a seat reorders face-down cards.

    Attributes:
        seat: Who reorders them.
        owner: Whose cards they are, or `None` for the Free Agent deck.
        count: How many cards.
    """

    template = "{seat} reorders {count} of {owner}."
    seat: int
    owner: int | None
    count: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), **_of_whom(self.owner, names, self.count)}


class Reordered(SecretEvent):
    """A seat reorders face-down cards.

    Attributes:
        owner: Whose cards they are, or `None` for the Free Agent deck.
        cards: The cards in their new order, top first.
    """

    template = "{seat} puts cards of {owner} in the order {cards}."
    owner: int | None
    cards: tuple[Card, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), **_of_whom(self.owner, names)}

    def masked(self) -> Event:
        return ReorderedFaceDown(self.seat, self.owner, len(self.cards))


class Shown(Event):
    """A rule shows face-down cards on purpose, or tells a fact about them.

    Attributes:
        seat: Who shows them.
        cards: The cards, or none for a fact.
        fact: The fact in words, or nothing if cards are shown.
    """

    template = "{text}"
    seat: int
    cards: tuple[Card, ...]
    fact: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"text": self.fact or f"{seat_name(self.seat, names)} shows {listed(self.cards)}."}
