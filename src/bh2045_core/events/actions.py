"""Immediate Actions and Checks."""

from collections.abc import Sequence

import attrs

from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Action, CardType
from bh2045_core.pieces.values import detail
from bh2045_core.words import titled


class ActionUsed(Event):
    """An action's conditions hold, and it starts to resolve. A special card's counts too.

    Attributes:
        seat: Whose action it is.
        card_id: The id of the player or special card.
        card_name: That card's name.
        keyword: The action's stable name.
        title: What is printed for it, if that is known.
        action: The whole action, whether it is printed, granted or cloned.
    """

    template = "{card_name} uses {title}."
    seat: int
    card_id: str
    card_name: str
    keyword: str
    title: str = attrs.field(default="", eq=False)
    action: Action | None = detail(None)

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "title": self.title or titled(self.keyword)}


class ActionFailed(Event):
    """An action does nothing, for the reason given.

    Attributes:
        seat: Whose action it is.
        card_id: The id of the player or special card.
        card_name: That card's name.
        keyword: The action's stable name.
        reason: Why it does nothing, in words.
        title: What is printed for it, if that is known.
        action: The whole action, whether it is printed, granted or cloned.
        code: A stable name for the reason.
    """

    template = "{card_name}'s {title} does nothing: {reason}."
    seat: int
    card_id: str
    card_name: str
    keyword: str
    reason: str
    title: str = attrs.field(default="", eq=False)
    action: Action | None = detail(None)
    code: str = detail("")

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "title": self.title or titled(self.keyword)}


class Checked(Event):
    """A Check is made (1.5).

    Attributes:
        wanted: The type that succeeds.
        card: The card turned up, or `None` if the deck is empty.
        success: Whether the card is of that type.
    """

    template = "A Check for a {wanted} shows {card} and {outcome}."
    wanted: CardType
    card: Card | None
    success: bool

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        card = f"{self.card}, a {self.card.type.title()}," if self.card else "an empty deck"
        outcome = "succeeds" if self.success else "fails"
        return {"wanted": self.wanted.title(), "card": card, "outcome": outcome}
