"""The replies of the API."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, WithJsonSchema

import bh2045_core as bh
from bh2045.web.refusals import Code
from bh2045.web.requests import OwnTeam

# These hold what `bh.unstructure` gives. `describe` points each at the core's own schema.
CORE = "x-core"
ViewData = Annotated[Any, WithJsonSchema({CORE: "View"})]
EventData = Annotated[Any, WithJsonSchema({CORE: "Event"})]
CardData = Annotated[Any, WithJsonSchema({CORE: "Card"})]
SpecialCardData = Annotated[Any, WithJsonSchema({CORE: "SpecialCard"})]
BoxScoreData = Annotated[Any, WithJsonSchema({CORE: "BoxScore"})]
SpeedData = Annotated[bh.Speed, WithJsonSchema({CORE: "Speed"})]
HitData = Annotated[bh.Hit, WithJsonSchema({CORE: "Hit"})]

Status = Literal["playing", "over", "opened"]
OptionValue = bool | int | str | None


class Reply(BaseModel, use_attribute_docstrings=True):
    pass


class Refused(Reply):
    code: Code
    message: str
    """A sentence to show."""
    needs: str | None = None
    """For a record, the name of the card list or plugin that it lacks."""


class Entry(Reply):
    name: str
    title: str
    help: str


class ExpansionEntry(Entry):
    official: bool
    chosen: bool


class OptionEntry(Entry):
    type: Literal["flag", "number", "choice", "text"]
    default: OptionValue
    choices: list[OptionValue]
    min: int | None
    max: int | None


class ModeEntry(Entry):
    seats: int
    """How many seats people or bots fill."""
    options: list[OptionEntry]


class Topic(Reply):
    key: str = ""
    title: str
    text: str


class KeywordEntry(Topic):
    name: str
    printed: str
    """What a card calls it."""
    takes: list[str]
    """The kinds of its arguments: `HIT`, `HITS`, `N`, `COUNT` or `TYPE`."""


class Limits(Reply):
    cards_priced: int
    name_length: int
    upload_bytes: int
    lists_in_a_match: int
    search_budget: int
    matches_listed: int


class Catalogue(Reply):
    """All that can be chosen for a match with some expansions and lists."""

    expansions: list[ExpansionEntry]
    modes: list[ModeEntry]
    default_mode: str
    teams: list[str]
    bots: list[Entry]
    default_bot: str
    keywords: list[KeywordEntry]
    """The actions that a card list may use, each titled as it is written there."""
    conditions: list[Entry]
    """What may follow an action's `if`."""
    limits: Limits


class Summary(Reply):
    """One of your matches."""

    id: str
    title: str
    names: list[str]
    my_seats: list[int]
    status: Status
    my_turn: bool
    stand_in: bool
    """Whether a bot has your seat."""
    unjoined: bool
    """Whether it waits for its first guest, so that removing it calls it off."""
    winner: int | None
    """The seat that has won, unless several have."""
    winners: list[int]
    """All the seats that have won, once the match is over."""
    games: int
    """How many mini-games are finished."""
    updated: float
    """In seconds since 1970."""
    problem: str | None
    """Why it cannot be opened, if a plugin is missing."""


class Player(Reply):
    seat: int
    kind: Literal["person", "bot", "automatic"]
    name: str
    bot: str | None
    joined: bool
    thinking: bool
    invitation: str | None
    """The secret that lets a friend take this seat. Only its holder or else the host sees it."""
    stand_in: bool
    """Whether a bot plays this person's seat, until they take it back."""


class Invitation(Reply):
    seat: int
    takes_over: bool
    """Whether somebody else holds the seat now, and knows its cards."""


class Clock(Reply):
    """A person for whom the table waits, or has waited."""

    seat: int
    seconds_left: float | None
    """Until a bot makes this move, if the match has a clock."""
    seconds_until_away: float
    """At 0, the others may hand the seat to a bot."""
    missed: bool
    """Whether a bot made their last move, because the time ran out."""


class Done(Reply):
    """A change that has nothing to show is on the disk."""


class Target(Reply):
    """A thing on the table that a move is about."""

    kind: Literal["card", "threat", "runner", "pile"]
    seat: int | None
    """Whose it is. A card may be nobody's, or a move may not say which of two teams' it means."""
    id: str | None
    """A card's id, or for a pile `on-deck` or `lineup`."""
    place: int | None
    """A threat's place from the left, counting from 1, or a runner's base."""


class Offer(Reply):
    """A legal move."""

    move: str
    label: str
    targets: list[Target]


class Told(Reply):
    event: EventData
    text: str
    """Its sentence, with the seats' names."""
    why: str
    """What that leaves out, such as the card that hit and how each runner ran. It may be empty."""
    rule: str | None
    """The `key` of the reference's topic or keyword that explains it."""
    routine: bool
    """Whether it is mere shuffling or dealing."""
    elsewhere: bool
    """Whether it belongs to a game in which your seat does not play."""


class Fixture(Reply):
    """One mini-game of the match."""

    stage: str
    number: int | None
    """Its place in its stage or playoff series, once its seats are known."""
    seats: list[int]
    in_order: bool
    """Whether they stand in order of play, with Home last."""
    status: Literal["played", "playing", "to-come", "if-needed"]


class LastMove(Reply):
    seat: int | None
    """Nobody's is the dealer's, in a match with real cards."""
    label: str


class State(Reply):
    """A match, as one seat or a spectator may know it."""

    id: str
    version: int
    """It rises with every change."""
    title: str
    status: Status
    seat: int | None
    my_seats: list[int]
    held_seats: list[int]
    """These, and any others of yours that a bot plays against them."""
    players: list[Player]
    view: ViewData
    offers: list[Offer]
    subjects: list[str]
    """The ids of the other cards that a plugin's decision speaks of."""
    schedule: list[Fixture]
    """It starts with one for each of the view's results."""
    out: list[int]
    """The seats that have been knocked out."""
    lists: list[str]
    """The names of the card lists that it is played with."""
    tip: str | None
    """What a newcomer should know about the pending kind of decision."""
    buying: bool
    """Whether a Buy Round is under way."""
    note_cards: list[list[str]]
    """For each of the view's notes, the ids of the cards that it names."""
    events: list[Told]
    events_from: int
    """How many events come before these. It is 0 again after an undo or a change of name."""
    cursor: str
    """Send it with the next request, to get only the events that are new."""
    move_count: int
    can_undo: bool
    rematch: str | None
    problem: str | None
    """Why a bot cannot move."""
    changes: list[str]
    """How its plugins and lists have come to differ since it began, in sentences to show."""
    clock: int | None
    """The seconds for each move."""
    patience: int
    """The seconds for which a person may keep the others waiting."""
    unjoined: bool
    """Whether it waits for its first guest, and so can be called off."""
    last_move: LastMove | None
    """In a replay, the move that led here."""


class Outcome(Reply):
    share: float
    sentences: list[str]


class SideAfter(Reply):
    seat: int
    runs: int
    bases: list[SpeedData | None]
    threats: list[HitData]
    threat_speed: SpeedData | None


class Preview(Reply):
    """What a move does, by what its seat knows."""

    move: str
    sentences: list[str]
    """What is sure to happen."""
    uncertain: bool
    """Whether the rest depends on something unseen."""
    outcomes: list[Outcome]
    """The likeliest ways in which it then goes on, with exact shares, if they can be listed."""
    then: str | None
    """The question that the move leads straight to."""
    after: list[SideAfter] | None
    """The sides afterwards, if that is certain and the mini-game goes on."""


class Previews(Reply):
    decision: int
    previews: list[Preview]


class Hint(Reply):
    move: str
    label: str
    chance: float
    """Of winning the mini-game, from 0 to 1."""
    reason: str


class Hints(Reply):
    decision: int
    hints: list[Hint]
    """The best comes first."""


class Pile(Reply):
    seat: int | None
    code: str
    title: str
    size: int
    cards: list[CardData]
    """Those that are known."""
    ordered: bool
    """Whether they stand in their real order."""


class Reference(Reply):
    """What never changes in a match."""

    welcome: str
    how_to_play: list[Topic]
    topics: list[Topic]
    keywords: list[Topic]
    cards: list[CardData]
    special_cards: list[SpecialCardData]


class BoxScores(Reply):
    match: BoxScoreData
    games: list[BoxScoreData]
    """One for each mini-game that has started."""


class Judged(Reply):
    """A move that had an alternative, judged by what its seat knew."""

    number: int
    """How many moves came before it."""
    seat: int
    kind: str
    """The kind of decision."""
    mini_game: int
    in_game: bool
    """Whether its chances are of that mini-game. Between games they are of the next one."""
    played: Hint
    best: Hint
    loss: float
    worst: bool
    """Whether it is among its seat's worst."""


class Review(Reply):
    moves: list[Judged]


class DrawnCard(Reply):
    card: CardData
    svg: str
    before: CardData | None
    """The card as printed, if this is a correction."""


class TeamFile(Reply):
    """An uploaded team."""

    team: OwnTeam
    """What to give a new match's seat as its `team`."""
    expansions: list[str]
    """Those that its cards come from."""
    warnings: list[str]


class Remark(Reply):
    row: int | None
    message: str


class CardList(Reply):
    """An uploaded list of cards or corrections."""

    id: str | None
    """What to put in a new match's `lists`. A list with mistakes has none."""
    name: str
    kind: Literal["cards", "corrections"]
    cards: list[DrawnCard]
    mistakes: list[Remark]
    warnings: list[Remark]
    expansions: list[str]
    """Those that it needs or corrects."""
    lists: list[str] = []
    """The ids of the lists whose cards it corrects."""


class ListFacts(Reply):
    name: str
    kind: Literal["cards", "corrections"]
    card_ids: list[str]
    teams: list[str]
    """Its starter teams."""
    expansions: list[str]


class Kept(ListFacts):
    """A list in your workshop."""

    id: str
    """It stays the same when the list is changed."""
    list_id: str
    """What to put in a new match's `lists`, for the list as it now is."""
    title: str
    needs: list[str]
    """The `id` of each of your lists whose cards it corrects."""


class Price(Reply):
    """What the published cards charge for as much, with the range of that, in whole numbers."""

    fair: int
    low: int
    high: int


class Pricing(Reply):
    status: Literal["idle", "waiting", "running"]
    done: float
    """From 0 to 1."""
    problem: str | None
    """Why the last run gave no prices."""


class Bench(Reply):
    """One of your lists, opened."""

    kept: Kept
    contents: CardList
    prices: dict[str, Price]
    """By id, for the cards whose play has not changed since they were priced."""


class FoundCard(Reply):
    card: CardData | SpecialCardData
    svg: str
    source: str
    """The title of its set or list."""
    can_be_banned: bool


class FoundCards(Reply):
    total: int
    cards: list[FoundCard]
