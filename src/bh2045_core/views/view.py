"""Frozen pictures of what one observer knows."""

from fractions import Fraction
from typing import NamedTuple

import attrs

from bh2045_core.engine.memory import Memory
from bh2045_core.engine.seats import Observer
from bh2045_core.pieces.bases import Bases
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking, Result, Worth
from bh2045_core.pieces.terms import Action, Hit, Speed
from bh2045_core.views.display.svg_board import svg_board
from bh2045_core.views.display.text_board import text_board
from bh2045_core.views.knowledge import Placed


# Views have no slots, since a frozen class is three times as quick to make without them.
@attrs.frozen(slots=False, getstate_setstate=True)
class DecisionView:
    """A decision that waits for the observer.

    Attributes:
        id: Pass it to `Game.play`, so that a resent or late move is refused.
        kind: A stable name, such as `turn`, `cancel` or `buy`.
        prompt: The question, for people.
        moves: The legal moves.
        labels: A description of each move, in the same order.
        actions: Where the choice is between actions, printed or granted, the one that each move
            would resolve. For any other decision it is empty.
        odds: For the dealer, the chance of each move. As plain data it is text, such as `1/3`.
        owner: For the dealer, the seat from whose Lineup the card comes, if it does.
    """

    id: int
    kind: str
    prompt: str
    moves: tuple[Move, ...]
    labels: tuple[str, ...]
    actions: tuple[Action | None, ...] = ()
    odds: tuple[Fraction, ...] = ()
    owner: int | None = None


@attrs.frozen(slots=False, getstate_setstate=True)
class SideView:
    """One seat's part of the table.

    Attributes:
        seat: Its number.
        name: Its team's name.
        automatic: Whether the engine plays it.
        runs: Its score in the current mini-game, or in its last.
        bases: The speeds of its runners on first, second and third.
        threats: Its Threatened Hits, from the left.
        threat_speed: The speed of those batters, if there are any.
        riders: The riders on those threats.
        opponent: The seat that it faces, in a mini-game.
        hand: The cards known to be in its hand: all, for your own.
        hand_size: How many it holds.
        on_deck: Its On Deck card, if that is known.
        has_on_deck: Whether it has one.
        hand_or_on_deck: Other cards that are known to be in one of the two places.
        lineup: Each place from the top, with its card if that is known and `None` if not.
        in_play: In the order played.
        save_card: The card that it is showing for a Save.
        dugout: Its discards.
        minors: Its demoted cards.
        revenue: What it has left to spend in this Buy Round.
        demotions_due: How many cards it has bought and not yet demoted for.
        protected: The places, counting from 1, of the threats that no defence can touch.
        bonus_revenue: What it has gained or lost towards the coming Buy Round.
        aside: The cards of its team that are set aside.
    """

    seat: int
    name: str
    automatic: bool
    runs: int
    bases: Bases
    threats: tuple[Hit, ...]
    threat_speed: Speed | None
    riders: tuple[Action, ...]
    opponent: int | None
    hand: tuple[Card, ...]
    hand_size: int
    on_deck: Card | None
    has_on_deck: bool
    hand_or_on_deck: tuple[Card, ...]
    lineup: tuple[Card | None, ...]
    in_play: tuple[Card, ...]
    save_card: Card | None
    dugout: tuple[Card, ...]
    minors: tuple[Card, ...]
    revenue: int
    demotions_due: int
    protected: tuple[int, ...] = ()
    bonus_revenue: int = 0
    _team: tuple[Card, ...] = attrs.field(default=(), repr=False)
    aside: tuple[Card, ...] = ()

    @property
    def team(self) -> tuple[Card, ...]:
        """Its cards in order of id, or none for an automatic team, whose cards are secret.

        `unstructure` leaves them out, so that a client is sent no card that lies unseen.
        """
        return self._team


@attrs.frozen
class Note:
    """The known part of a plugin's `Memory`.

    Attributes:
        kind: The memory's stable name.
        seat: Whose it is, or `None` for the whole table's.
        text: What it means, for people.
        value: The memory itself.
    """

    kind: str
    seat: int | None
    text: str
    value: Memory


@attrs.frozen
class SeriesView:
    """A series between two seats, whether it is over, being played or still to come.

    Attributes:
        stage: What its results are listed as.
        seats: The two seats, rising, or none while they are not known.
        length: The most games that it can have, unless it is level after them.
        wins_needed: How many wins take it, such as 4 of 7.
        wins: Each seat's wins so far, or its points if the games have any, in the order of `seats`.
        game_number: Its current game or else its next, counting from 1; its last once it is over.
        winner: The seat that has won it, if one has.
    """

    stage: str
    seats: tuple[int, ...]
    length: int
    wins_needed: int
    wins: tuple[int, ...]
    game_number: int
    winner: int | None


class Pairing(NamedTuple):
    """A mini-game that is still to come.

    Attributes:
        stage: What its result will be listed as.
        seats: Who plays, with Home last if that is known, or nobody while they are not known.
        home: The Home seat, or `None` if there is none or it is not known yet.
        if_needed: Whether its series might be decided without it.
    """

    stage: str
    seats: tuple[int, ...]
    home: int | None
    if_needed: bool


@attrs.frozen(slots=False, getstate_setstate=True)
class View:
    """All that one observer knows (1.6). `str(view)` is a text board; notebooks draw the diamonds.

    Attributes:
        seat: The observer.
        mode: The mode's name.
        expansions: The names of the plugins in the game.
        options: Each option's name with its value.
        event_count: How many events the observer has seen.
        to_act: The seats that owe a move, or -100 for the dealer.
        decision: The observer's pending decision, if it has one.
        sealed_move: Its secret move, while others have yet to choose theirs.
        stage: The stage of the current mini-game, or `None` outside one and its Buy Round.
        seats: Who is in the current mini-game or Buy Round, in order of play.
        home: The Home seat, if there is one.
        extra_inning: The number of the current extra inning, or 0.
        sides: One for each seat.
        buy_row: The Buy Row in use.
        buy_rows: Every table's Buy Row.
        reserved: Cards beside the row that only the current buyer may buy.
        deck_size: How many cards the Free Agent deck holds.
        deck_bottom: The known cards at its bottom, the lowest last.
        box: The cards removed from the game.
        notes: What the observer knows of plugins' state, such as their special cards.
        results: The finished mini-games.
        standings: How the seats stand; the final ranking once the match is over.
        winner: The winning seat, once the match is over, unless several have won.
        prices: In a Buy Round, each card's id with what the observer must pay for it, where that
            is not its cost. The referee sees the prices of the first seat to act.
        deck_top: The deck's places from the top, as far as the observer alone has seen any card.
        game_number: The current mini-game or else the next, counting from 1 through the match.
            Once the match is over, it is the number of finished ones.
        series: The series being played, or else the next or the last. A mode may have none.
        bracket: All the series of the match, in order.
        pairings: The mini-games after the current one, in order, as far as they are known.
        winners: All the seats that have won, once the match is over.
        worths: What each of the `results` counts for.
    """

    seat: Observer
    mode: str
    expansions: tuple[str, ...]
    options: tuple[tuple[str, bool | int | str | None], ...]
    event_count: int
    to_act: tuple[int, ...]
    decision: DecisionView | None
    sealed_move: Move | None
    stage: str | None
    seats: tuple[int, ...]
    home: int | None
    extra_inning: int
    sides: tuple[SideView, ...]
    buy_row: tuple[Card, ...]
    buy_rows: tuple[tuple[Card, ...], ...]
    reserved: tuple[Card, ...]
    deck_size: int
    deck_bottom: tuple[Card, ...]
    box: tuple[Card, ...]
    notes: tuple[Note, ...]
    results: tuple[Result, ...]
    standings: Ranking
    winner: int | None
    prices: tuple[tuple[str, int], ...] = ()
    deck_top: tuple[Card | None, ...] = ()
    game_number: int = 0
    series: SeriesView | None = None
    bracket: tuple[SeriesView, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    winners: tuple[int, ...] = ()
    worths: tuple[Worth, ...] = ()

    def price(self, card: Card) -> int:
        """Return what the observer must pay for a card that is for sale."""
        return dict(self.prices).get(card.id, card.cost or 0)

    def __str__(self) -> str:
        return text_board(self)

    def _repr_svg_(self) -> str:
        return svg_board(self)


class Glimpse(NamedTuple):
    """What a seat knows beyond the face-up state of the table.

    Attributes:
        decision: The kind of its pending decision, if it has one.
        sealed_move: As in its `View`.
        deck_size: As in its `View`.
        deck_bottom: As in its `View`.
        standings: As in its `View`.
        prices: As in its `View`.
        memories: The `seat` and `value` of each of its view's notes.
        face_down: For each side, the `lineup`, `hand`, `on_deck` and `hand_or_on_deck` of its
            `SideView`, with lists for tuples.
    """

    decision: str | None
    sealed_move: Move | None
    deck_size: int
    deck_bottom: tuple[Card, ...]
    standings: Ranking
    prices: tuple[tuple[str, int], ...]
    memories: tuple[tuple[int | None, Memory], ...]
    face_down: list[Placed]
