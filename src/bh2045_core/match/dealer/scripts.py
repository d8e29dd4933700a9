"""What chance has answered so far in one move, and what it is asked next."""

from fractions import Fraction
from typing import NamedTuple

import attrs

from bh2045_core.engine.chance import Showing
from bh2045_core.pieces.cards import Card


class Place(NamedTuple):
    """Where a face-down card lay when the move began, or after a shuffle in its course."""

    owner: int | None
    shuffles: int
    depth: int


@attrs.frozen
class Script:
    """The answers with which a move is made.

    Attributes:
        picks: For each item that was drawn by lot, its index or the card itself.
        placed: The real card at each place that has been asked for.
        named: Unseen cards that a rule wants wherever they lie, each with its pool's owner.
        moved: A card to lay in another's place, though it stays unseen.
    """

    picks: tuple[int | Card, ...] = ()
    placed: tuple[tuple[Place, Card], ...] = ()
    named: frozenset[tuple[int | None, Card]] = frozenset()
    moved: tuple[tuple[Place, Card], ...] = ()

    def picking(self, pick: int | Card) -> "Script":
        return Script((*self.picks, pick), self.placed, self.named)

    def placing(self, *cards: tuple[Place, Card]) -> "Script":
        return Script(self.picks, self.placed + cards, self.named)


@attrs.define(eq=False)
class ItemNeeded(BaseException):
    """Stops a move at a lot or a roll. No plugin's `except Exception` can swallow it.

    Attributes:
        purpose: What chance is used for.
        number: The item's place in a shuffle, from 1, or 0 if just one is drawn.
        to_come: How many are still to be drawn, with this one.
        items: Those that are left.
        odds: The chance of each different item, by the index of its first copy.
    """

    purpose: str
    number: int
    to_come: int
    items: list[object]
    odds: dict[int, Fraction]


@attrs.define(eq=False)
class CardNeeded(BaseException):
    """Stops a move that is about to show an unseen card.

    Attributes:
        showing: How it is shown.
        prompt: The question for the dealer.
        stand_ins: The pool's cards that the verb was given, by place. The first is asked for.
        search: The question, if `top` is asked for in their place.
        top: The pool's first place in the pile.
        odds: The chance of each card of the pool, in order of id.
    """

    showing: Showing
    prompt: str
    stand_ins: dict[Place, Card]
    search: str
    top: Place
    odds: dict[Card, Fraction]

    @property
    def place(self) -> Place:
        return next(iter(self.stand_ins))
