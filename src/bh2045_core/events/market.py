"""Free Agents and the Buy Round."""

from collections.abc import Sequence

from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.values import detail
from bh2045_core.words import counted


class FreeAgentShown(Event):
    """The top Free Agent is turned up.

    Attributes:
        card: The card.
    """

    template = "The top Free Agent is {card}."
    card: Card


class FreeAgentBuried(Event):
    """A Free Agent that all have seen goes under the deck.

    Attributes:
        card: The card.
    """

    template = "{card} goes to the bottom of the deck."
    card: Card


class DeckShuffled(Event):
    """The Free Agent deck is shuffled, with any cards that went back into it.

    Attributes:
        returned: The cards that went back into it from beside the Buy Row.
    """

    template = "The Free Agent deck is shuffled."
    returned: tuple[Card, ...]


class DeckStocked(Event):
    """A house rule changes the Free Agent deck, before anything is dealt from it.

    Attributes:
        added: The cards that it adds, in order of id.
        removed: Those that it leaves out.
    """

    template = "The Free Agent deck gains {gained}, and loses {lost}."
    added: tuple[Card, ...]
    removed: tuple[Card, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"gained": counted(len(self.added), "card"), "lost": len(self.removed)}


class BuyRowFilled(Event):
    """A Free Agent is laid in a Buy Row.

    Attributes:
        row: Which Buy Row, counting from 0.
        card: The card.
    """

    template = "{card} joins the Buy Row."
    row: int
    card: Card


class RevenueCounted(Event):
    """A side adds up what its cards earn.

    Attributes:
        seat: Whose revenue it is.
        revenue: What it has to spend.
    """

    template = "{seat} has {revenue} revenue."
    seat: int
    revenue: int


class RevenueGained(Event):
    """A side's revenue changes by something other than its cards.

    Attributes:
        seat: Whose revenue it is.
        amount: The change, which is below 0 for a loss.
        source: Where it comes from, in words.
        code: A stable name for the source.
    """

    template = "{seat} {change} {source}."
    seat: int
    amount: int
    source: str
    code: str = detail("")

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        change = "gains {} revenue from" if self.amount >= 0 else "loses {} revenue to"
        return {**super()._words(names), "change": change.format(abs(self.amount))}


class BuyingStarted(Event):
    """It is a side's turn to buy.

    Attributes:
        seat: The buyer.
    """

    template = "It is the turn of {seat} to buy."
    seat: int


class Bought(Event):
    """A Free Agent is bought, and goes on top of the buyer's Lineup.

    Attributes:
        seat: The buyer.
        card: The card.
        cost: What was paid.
    """

    template = "{seat} buys {card} for {cost}."
    seat: int
    card: Card
    cost: int


class Signed(Event):
    """A card joins a team by a plugin's rule, and goes on top of its Lineup.

    Attributes:
        seat: Whose team it joins.
        card: The card.
        price: What was paid.
    """

    template = "{seat} signs {card}{paid}."
    seat: int
    card: Card
    price: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "paid": f" for {self.price}" if self.price else ""}


class Demoted(Event):
    """A card goes to the Minors.

    Attributes:
        seat: Whose card it is.
        card: The card.
    """

    template = "{seat} sends {card} to its Minors."
    seat: int
    card: Card


class Transferred(Event):
    """A card goes from one team to the top of another's Lineup, or from Minors to Minors.

    Attributes:
        seat: Who gives it.
        opponent: Who gets it.
        card: The card.
    """

    template = "{seat} sends {card} to {opponent}."
    seat: int
    opponent: int
    card: Card
