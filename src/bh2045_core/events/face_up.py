"""What happens to a team's cards in everybody's sight."""

from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.values import detail


class PinchHit(Event):
    """A card is discarded so that another can be played in its place.

    Attributes:
        seat: Who pinch hits.
        card: The card that is discarded.
        source: Where the pinch hitter comes from, in words.
        code: A stable name for the source: `on-deck` or `lineup`.
    """

    template = "{seat} discards {card} to pinch hit from {source}."
    seat: int
    card: Card
    source: str
    code: str = detail("")


class CardPlayed(Event):
    """A card goes In Play.

    Attributes:
        seat: Who plays it.
        card: The card.
    """

    template = "{seat} plays {card}."
    seat: int
    card: Card


class SaveShown(Event):
    """A card is shown for the Visitor Save.

    Attributes:
        seat: Who shows it.
        card: The card.
    """

    template = "{seat} goes for the Save with {card}."
    seat: int
    card: Card


class CardRemoved(Event):
    """A card of a team goes to the box.

    Attributes:
        seat: Whose card it was.
        card: The card.
    """

    template = "{seat} loses {card} for good."
    seat: int
    card: Card


class CardBroughtIn(Event):
    """A card fills the place of one that went to the box.

    Attributes:
        seat: Whose team it joins.
        card: The card.
    """

    template = "{seat} brings in {card}."
    seat: int
    card: Card


class CardsMoved(Event):
    """Some of a side's cards go to another of its piles, in everybody's sight.

    Attributes:
        seat: Whose cards they are.
        cards: The cards.
        pile: Where they go, in words.
        code: A stable name for the pile: `lineup`, `hand`, `in-play`, `dugout` or `aside`.
    """

    template = "{seat} moves {cards} to its {pile}."
    seat: int
    cards: tuple[Card, ...]
    pile: str
    code: str = detail("")


class InPlayCleared(Event):
    """The In Play cards go to the Dugouts."""

    template = "The cards In Play go to the Dugouts."
