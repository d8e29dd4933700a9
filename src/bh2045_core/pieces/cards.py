"""Cards and teams (1.1, 1.2)."""

import threading
from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import attrs

from bh2045_core.pieces import notation
from bh2045_core.pieces.terms import BLANK_ID, Action, CardType, Hit, Speed
from bh2045_core.words import printable, quote

TEAM_SIZE = 15


def _hits(hits: str | Iterable[str]) -> tuple[Hit, ...]:
    if type(hits) is tuple and all(type(hit) is Hit for hit in hits):
        return hits
    return notation.parse_hit_boxes(hits if isinstance(hits, str) else " ".join(hits))


def _actions(actions: str | Iterable[Action | str]) -> tuple[Action, ...]:
    if isinstance(actions, str):
        return notation.parse_actions(actions)
    if isinstance(actions, Action):
        return (actions,)
    return tuple(map(_action, actions))


def _action(action: Action | str) -> Action:
    return notation.parse_action(action) if isinstance(action, str) else action


def _amount(card: "Card", field: "attrs.Attribute[Any]", value: object) -> None:
    if not (type(value) is int and value >= 0) and (field.name, value) != ("cost", None):
        raise ValueError(f"card {card.id}: its {field.name} must be a whole number of 0 or more")


class _OneOfEach(type):
    """Makes equal cards one object, so that piles can compare and hash them by identity."""

    if not TYPE_CHECKING:
        _made = WeakValueDictionary()
        _lock = threading.Lock()

        def __call__(cls, *args, **kwargs):
            card = super().__call__(*args, **kwargs)
            with cls._lock:
                return cls._made.setdefault(_printed_values(card), card)


@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Card(metaclass=_OneOfEach):
    """A player card. Its type, speed, hits and actions can be given as a card list writes them.

    >>> Card("HR-1", "Slugger", cost=5, hits="1B HR", actions="glove if home").hits
    (<Hit.SINGLE: '1B'>, <Hit.HOME_RUN: 'HR'>)

    Attributes:
        id: The number on the card, such as `FA-067`.
        name: The player's name, with any control characters spelled out.
        team: The starter team, or for a Free Agent the city on the card.
        type: Natural, Cyborg or Robot.
        cost: The price in the Buy Round, or `None` for a starter.
        revenue: What it earns while In Play.
        speed: The speed of its batters.
        pinch_hit: Whether it has the Pinch Hit icon.
        hits: Its hit boxes, from the left.
        actions: Its printed Immediate Actions.
        text: The actions in words, which a ruleset generates from their keywords.
        title: What its actions are called on the card, where that is not their keywords' titles.
    """

    id: str
    name: str = attrs.field(converter=printable)
    team: str = attrs.field(default="", converter=printable)
    type: CardType = attrs.field(default=CardType.NATURAL, converter=notation.parse_type)
    cost: int | None = attrs.field(default=None, validator=_amount)
    revenue: int = attrs.field(default=0, validator=_amount)
    speed: Speed = attrs.field(default=Speed.AVERAGE, converter=notation.parse_speed)
    pinch_hit: bool = False
    hits: tuple[Hit, ...] = attrs.field(default=(), converter=_hits)
    actions: tuple[Action, ...] = attrs.field(default=(), converter=_actions)
    text: str = ""
    title: str = attrs.field(default="", converter=printable)

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, _printed_values(self)


_printed_values = attrgetter(*(field.name for field in attrs.fields(Card)))
by_id = attrgetter("id")


def in_order_of_id(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=by_id))


def starter_problem(team: str, size: int) -> str | None:
    """Say what is wrong with the cards of one team that have no cost, if anything is."""
    if team and size == TEAM_SIZE:
        return None
    count = f"and {quote(team)} has {size}" if team else "with a name under team"
    return f"a Free Agent needs a cost; starters come in teams of {TEAM_SIZE}, {count}"


def blank_card(card_id: str) -> Card | None:
    """Return the prop that an id such as `robot-2` stands for in a scenario, if it is one."""
    match = BLANK_ID.fullmatch(card_id)
    if match is None:
        return None
    return Card(card_id, f"Blank {match[1].title()}", type=CardType(match[1]), cost=0)


@attrs.frozen
class SpecialCard:
    """A card that is no player, and that only its plugin knows how to use.

    Declaring it reserves its id, names it in move labels, and lets tools list it.

    Attributes:
        id: The number on the card.
        name: Its name.
        kind: What sort of card it is, in a word.
        action: What it does, in the notation of a card list.
        text: What it does, in words.
    """

    id: str
    name: str = attrs.field(converter=printable)
    kind: str
    action: Action = attrs.field(converter=_action)
    text: str

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"


def _ids(ids: Iterable[str]) -> tuple[str, ...]:
    return (ids,) if isinstance(ids, str) else tuple(ids)


@attrs.frozen
class Team:
    """A team to bring to a match.

    Attributes:
        name: What to call it.
        cards: The ids of its cards: 15, or as many as the option `team_size` says.
        minors: The ids of the cards in its Minors.
    """

    name: str
    cards: tuple[str, ...] = attrs.field(converter=_ids)
    minors: tuple[str, ...] = attrs.field(default=(), converter=_ids)
