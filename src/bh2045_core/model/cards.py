"""Cards and what is printed on them (1.1)."""

import re
import threading
from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakValueDictionary

import attrs

from bh2045_core.model.moves import CardMoves
from bh2045_core.words import printable

TEAM_SIZE = 15
HAND_SIZE = 6


class CardType(StrEnum):
    """What kind of player a card is."""

    NATURAL = "natural"
    CYBORG = "cyborg"
    ROBOT = "robot"


class Speed(StrEnum):
    """How fast a card's batters run."""

    SLOW = "slow"
    AVERAGE = "average"
    FAST = "fast"


class Hit(StrEnum):
    """What a threat promises. A walk is listed here, but the rules do not count it as a hit."""

    SINGLE = "1B"
    DOUBLE = "2B"
    TRIPLE = "3B"
    HOME_RUN = "HR"
    WALK = "BB"


HIT_LENGTH = {Hit.WALK: 0, Hit.SINGLE: 1, Hit.DOUBLE: 2, Hit.TRIPLE: 3, Hit.HOME_RUN: 4}


class Action(NamedTuple):
    """An Immediate Action as a card list writes it: `keyword args [if condition]`.

    Attributes:
        keyword: The name of a `Keyword`.
        args: The words after it.
        condition: The name of the `Condition` after `if`, or `None`.
    """

    keyword: str
    args: tuple[str, ...] = ()
    condition: str | None = None

    def __str__(self) -> str:
        condition = ("if", self.condition) if self.condition else ()
        return " ".join((self.keyword, *self.args, *condition))


def _hits(hits: Iterable[Hit]) -> tuple[Hit, ...]:
    return tuple(map(Hit, hits))


def _actions(actions: Iterable[Action]) -> tuple[Action, ...]:
    return tuple(actions)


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
    """A player card.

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
    """

    id: str
    name: str = attrs.field(converter=printable)
    team: str = attrs.field(default="", converter=printable)
    type: CardType = attrs.field(default=CardType.NATURAL, converter=CardType)
    cost: int | None = None
    revenue: int = 0
    speed: Speed = attrs.field(default=Speed.AVERAGE, converter=Speed)
    pinch_hit: bool = False
    hits: tuple[Hit, ...] = attrs.field(default=(), converter=_hits)
    actions: tuple[Action, ...] = attrs.field(default=(), converter=_actions)
    text: str = ""
    _moves: CardMoves = attrs.field(init=False)

    @_moves.default
    def _build_moves(self) -> CardMoves:
        return CardMoves(self.id)

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, _printed_values(self)


_printed_values = attrgetter(*(field.name for field in attrs.fields(Card) if field.init))
by_id = attrgetter("id")

CARD_ID = re.compile(r"\w[\w.-]{0,39}")
_BLANK_ID = re.compile(r"(natural|cyborg|robot)-[0-9]{1,6}")


def blank_card(card_id: str) -> Card | None:
    """Return the prop that an id such as `robot-2` stands for in a scenario, if it is one."""
    match = _BLANK_ID.fullmatch(card_id)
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
    action: Action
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
        cards: The ids of its 15 cards.
        minors: The ids of the cards in its Minors.
    """

    name: str
    cards: tuple[str, ...] = attrs.field(converter=_ids)
    minors: tuple[str, ...] = attrs.field(default=(), converter=_ids)
