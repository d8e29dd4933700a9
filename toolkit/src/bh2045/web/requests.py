"""The bodies that the API takes."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from bh2045.seating import DEFAULT_BOT, DEFAULT_MODE
from bh2045.web import limits

Word = Annotated[str, Field(max_length=200)]


class Body(BaseModel, extra="forbid", use_attribute_docstrings=True):
    pass


class Selection(Body):
    """What is added to the base game."""

    expansions: Annotated[list[Word], Field(max_length=200)] | None = None
    """Names from the catalogue. The default is those given by `--with`."""
    lists: Annotated[list[Word], Field(max_length=limits.LISTS_IN_A_MATCH)] = []
    """The ids of uploaded card lists."""


class OwnTeam(Body):
    """A team of one's own, as a team file holds it."""

    name: Annotated[str, Field(min_length=1)]
    cards: list[Word]
    minors: list[Word] = []


class NewSeat(Body):
    kind: Literal["me", "friend", "bot"]
    name: Word = ""
    bot: Word = DEFAULT_BOT
    team: Word | OwnTeam | None = None
    """A name from the catalogue, or what `/api/teams` gives. The default is drawn by lot."""


class NewMatch(Selection):
    """There is no seed here, since whoever knew it would know every card."""

    mode: Word = DEFAULT_MODE
    options: dict[Word, bool | int | str | list[Word] | None] = {}
    seats: list[NewSeat] = []
    """The default gives you the first. Bots fill the seats that are left over."""
    clock: Annotated[int, Field(ge=limits.SHORTEST_CLOCK, le=limits.LONGEST_CLOCK)] | None = None
    """The seconds that a person has for each move, after which a bot makes it."""
    trying: Word | None = None
    """The id of a card that the first seat is to hold in its first hand."""


class Invited(Body):
    invitation: Word


class Joining(Invited):
    name: Word = ""


class Handover(Body):
    to: Literal["bot", "invitation", "me"]
    """`me` takes your seat back from a bot, and withdraws its invitation."""


class FormerKey(Body):
    key: Annotated[str, Field(min_length=32, max_length=256, pattern="^[!-~]+$")]


class NewMove(Body):
    move: Annotated[str, Field(max_length=1000)]
    decision: StrictInt
    """The view's `decision.id`, so that a resent request cannot play twice."""


class Undoing(Body):
    version: StrictInt
    """The state's `version`, so that a resent request cannot undo twice."""


Cell = Annotated[str, Field(max_length=limits.CELL)]
ListName = Annotated[str, Field(min_length=1, max_length=limits.LIST_NAME)]
CardIds = Annotated[list[Word], Field(min_length=1, max_length=limits.CARDS_IN_A_LIST)]


class Row(Body):
    """A card, as the cells of a list. In a correction, a blank cell keeps what is printed."""

    id: Cell = ""
    """A new card without one is given the next that is free."""
    name: Cell = ""
    team: Cell = ""
    type: Cell = ""
    cost: Cell = ""
    revenue: Cell = ""
    speed: Cell = ""
    pinch_hit: Cell = ""
    hits: Cell = ""
    action: Cell = ""


class Draft(Body):
    row: Row
    kept: Word | None = None
    """Which of your lists it is for. The default is `My cards` or `My corrections`."""
    corrects: bool = False


class Keeping(Body):
    list_id: Word
    """From `/api/lists`."""
    replacing: Annotated[list[Word], Field(max_length=limits.KEPT_LISTS)] = []
    """Your lists whose place it takes."""


class Renaming(Body):
    title: ListName


class ChosenCards(Body):
    cards: CardIds


class Search(Body):
    words: Word = ""
    skip: Annotated[int, Field(ge=0)] = 0
    card: Word | None = None
    """An id, to get that card alone."""
    bans: Selection | None = None
    """Search what a match with these could ban, and not every card that you can use."""
