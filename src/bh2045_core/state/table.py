"""The whole state of a match, and the agenda that moves it on."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import attrs

from bh2045_core import events
from bh2045_core.extending.base_events import Event, SecretEvent
from bh2045_core.extending.memory import Lifetime, Memory
from bh2045_core.extending.steps import Decision, ExtraMove, Step
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking, Result
from bh2045_core.state.chance import Chance
from bh2045_core.state.hook_table import Hooks
from bh2045_core.state.market import Market
from bh2045_core.state.side import Side
from bh2045_core.state.slips import (
    STEP_LIMIT,
    AllForbiddenError,
    EndlessError,
    NoMoveError,
    checked_moves,
    no_such_seat,
    with_extra_move,
    wrong_type,
)
from bh2045_core.words import listed, printable

if TYPE_CHECKING:
    from bh2045_core.rulesets.ruleset import Ruleset

M = TypeVar("M", bound=Memory)
Question: TypeAlias = tuple[Decision, tuple[Move, ...]]

_TURN = Lifetime.TURN
_PUBLIC_EVENTS = frozenset(
    kind for name in events.__all__ if not (kind := getattr(events, name))._secret
)


@attrs.define(repr=False)
class Table:
    """Everything about a match in progress, secrets included. Hooks and steps work on it.

    Attributes:
        ruleset: The cards, keywords and hooks in use.
        mode: The mode's name.
        options: The value of every option that applies to the mode.
        chance: The only source of chance that a plugin may use.
        sides: One for each seat.
        market: The Free Agent deck and Buy Rows.
        box: The cards removed from the game.
        results: The finished mini-games.
        stage: The stage of the current mini-game, or `None` outside one and its Buy Round.
        seats: Who is in the current mini-game or Buy Round, in order of play.
        home: The Home seat, or `None` if there is none.
        extra_inning: The number of the current extra inning, or 0.
        seeding: The seats as the season ranked them, once it has.
        ranking: The final ranking, once the match is over.
    """

    ruleset: Ruleset
    mode: str
    options: Mapping[str, Any]
    chance: Chance
    sides: list[Side]
    market: Market
    box: tuple[Card, ...] = ()
    results: tuple[Result, ...] = ()
    stage: str | None = None
    seats: tuple[int, ...] = ()
    home: int | None = None
    extra_inning: int = 0
    seeding: tuple[int, ...] = ()
    ranking: Ranking = ()
    _card_count: int = 0  # How many cards the match began with.
    _agenda: list[Step] = attrs.Factory(list)  # The next step is last.
    _asked: tuple[Question, ...] = ()  # In order of seat.
    _secret_round: tuple[Decision, ...] = ()
    _sealed: dict[int, Move] = attrs.Factory(dict)
    _memory: dict[tuple[type[Memory], int | None], Memory] = attrs.Factory(dict)
    # The rest is derived, or matters only during a move, so it is neither compared nor saved.
    _hooks: Hooks = attrs.field(
        default=attrs.Factory(lambda self: self.ruleset._switchboard.awake(()), takes_self=True),
        eq=False,
    )
    _remembers_turn: bool = attrs.field(default=False, eq=False)
    _extra_moves: tuple[ExtraMove, ...] = attrs.field(default=(), eq=False)
    _memory_stamp: object = attrs.field(factory=object, eq=False)  # New whenever a memory is.
    # The core's steps add their public events here. A verb's must pass `emit`, for its limit.
    _news: list[Event] = attrs.field(factory=list, eq=False)
    _news_is_secret: bool = attrs.field(default=False, eq=False)
    # Where the current step's queue begins in the agenda, or `None` if it has queued nothing.
    _queue: int | None = attrs.field(default=None, eq=False)

    @property
    def banned(self) -> list[str]:
        """The ids of the cards that the option `ban` keeps out of the match."""
        return str(self.options["ban"]).split()

    def special_cards(self, kind: str) -> list[SpecialCard]:
        """Return every plugin's special cards of this kind, less the banned, in order of id."""
        cards = self.ruleset._special_by_kind.get(kind, ())
        if banned := self.options["ban"] and self.banned:
            return [card for card in cards if card.id not in banned]
        return list(cards)

    def price(self, seat: int, card: Card) -> int:
        """Return what this seat must pay for a card: its cost, as `bh_price` leaves it."""
        price = card.cost or 0
        for hook in self._hooks.price:
            if (answer := hook(self, seat, card, price)) is not None and answer is not False:
                price = max(index(answer), 0)
        return price

    def emit(self, event: Event) -> None:
        """Report that something has happened."""
        news = self._news
        if type(event) not in _PUBLIC_EVENTS:
            if not isinstance(event, Event):
                raise wrong_type(event, Event, "table.emit")
            if event._secret:
                self._news_is_secret = True
        if len(news) >= STEP_LIMIT:
            raise EndlessError
        news.append(event)

    def _confide(self, event: SecretEvent) -> None:
        """As `emit`, for a secret event of one of the core's own steps, which needs no check."""
        self._news.append(event)
        self._news_is_secret = True

    def then(self, *steps: Step) -> None:
        """Queue steps to run after the current one, and after any that it has already queued."""
        agenda = self._agenda
        if len(agenda) >= STEP_LIMIT:
            raise EndlessError
        if self._queue is None:
            self._queue = len(agenda)
        for step in steps:
            if not isinstance(step, Step):
                raise wrong_type(step, Step, "table.then")
            agenda.insert(self._queue, step)

    def _then(self, step: Step) -> None:
        """As `then`, for one of the core's own steps, which needs no check."""
        if self._queue is None:
            self._queue = len(self._agenda)
            self._agenda.append(step)
        else:
            self._agenda.insert(self._queue, step)

    def remember(self, memory: Memory, seat: int | None = None) -> None:
        """Store a memory for a seat or the whole table, in place of any of the same class."""
        if not isinstance(memory, Memory):
            raise wrong_type(memory, Memory, "table.remember")
        if seat is not None and not (type(seat) is int and 0 <= seat < len(self.sides)):
            raise no_such_seat(seat)
        kind, switchboard = type(memory), self.ruleset._switchboard
        replaces = (kind, seat) in self._memory
        self._memory[kind, seat] = memory
        self._memory_stamp = object()
        if kind.lifetime is _TURN:
            self._remembers_turn = True
        if kind in switchboard.alarms:
            if replaces:  # Hooks that the old one woke may sleep again.
                self._hooks = switchboard.awake(self._memory.values())
            else:
                self._hooks = switchboard.awake([memory], self._hooks.woken)

    def recall(self, kind: type[M], seat: int | None = None) -> M | None:
        """Return the stored memory of this class, or `None`."""
        return self._memory.get((kind, seat))  # type: ignore[return-value]

    def forget(self, kind: type[Memory], seat: int | None = None) -> None:
        """Drop a memory before its lifetime is over."""
        self._memory.pop((kind, seat), None)
        self._memory_stamp = object()

    def _expire(self, lifetime: Lifetime) -> None:
        self._remembers_turn = False
        kept = {key: memory for key, memory in self._memory.items() if memory.lifetime > lifetime}
        if len(kept) < len(self._memory):
            self._memory, self._memory_stamp = kept, object()
            if lifetime != _TURN:
                self._hooks = self.ruleset._switchboard.awake(kept.values())

    def _offered_moves(self, decision: Decision) -> tuple[Move, ...]:
        """List the moves of the decision now due, and note which of them plugins added."""
        self._extra_moves = ()
        if decision._in_core:
            moves = tuple(decision.moves(self))
        elif type(decision.seat) is not int or not 0 <= decision.seat < len(self.sides):
            raise no_such_seat(decision.seat)
        else:
            moves = checked_moves(decision, tuple(decision.moves(self)))
        hooks = self._hooks.extra_moves
        if hooks and not self._secret_round and not self.sides[decision.seat].automatic:
            for hook in hooks:
                for extra in hook(self, decision) or ():
                    self._extra_moves += (extra,)
                    moves = with_extra_move(moves, extra.move, decision)
        if not moves:
            raise NoMoveError(f"the decision {decision.kind!r} has no legal move")
        return moves

    def _objection(self, decision: Decision, move: Move) -> str | None:
        """Give the reason why a plugin forbids a move, if one does."""
        for hook in self._hooks.forbid:
            if reason := hook(self, decision, move):
                return reason if isinstance(reason, str) else "a house rule forbids it"
        return None

    def _allowed(self, decision: Decision, offered: tuple[Move, ...]) -> tuple[Move, ...]:
        if allowed := tuple([move for move in offered if not self._objection(decision, move)]):
            return allowed
        reasons = listed(dict.fromkeys(self._objection(decision, move) for move in offered))
        raise AllForbiddenError(
            f"bh_forbid leaves the decision {decision.kind!r} no move: {reasons}"
        )

    def _legal_moves(self, decision: Decision) -> tuple[Move, ...]:
        offered = self._offered_moves(decision)
        return self._allowed(decision, offered) if self._hooks.forbid else offered

    def _labels(self, decision: Decision, moves: tuple[Move, ...]) -> tuple[str, ...]:
        extra = {each.move: each.label for each in self._extra_moves}
        return tuple([printable(extra.get(move) or decision.label(self, move)) for move in moves])

    def _answer(self, decision: Decision, move: Move) -> events.Answered:
        return events.Answered(decision.seat, decision.kind, move, *self._labels(decision, (move,)))

    def _carry_out(self, decision: Decision, move: Move) -> None:
        if decision._tells:
            self.emit(self._answer(decision, move))
        if extras := self._extra_moves:
            self._extra_moves = ()
            for extra in extras:
                if extra.move == move:
                    self.then(extra.step, decision)
                    return
        decision.choose(self, move)

    def _unseal(self) -> None:
        """Carry out the secret moves, if they are all in."""
        if self._asked:
            return
        decisions, self._secret_round = self._secret_round, ()
        for decision in decisions:  # All are told first, since one move may change another's label.
            if decision._tells:
                self.emit(self._answer(decision, self._sealed[decision.seat]))
        for decision in decisions:
            decision.choose(self, self._sealed.pop(decision.seat))

    def _copy(self, chance: Chance | None = None, market: Market | None = None) -> Table:
        return Table(
            self.ruleset,
            self.mode,
            self.options,
            chance or self.chance._copy(),
            [side._copy() for side in self.sides],
            market or self.market._copy(),
            self.box,
            self.results,
            self.stage,
            self.seats,
            self.home,
            self.extra_inning,
            self.seeding,
            self.ranking,
            self._card_count,
            self._agenda.copy(),
            self._asked,
            self._secret_round,
            self._sealed.copy(),
            self._memory.copy(),
            self._hooks,
            self._remembers_turn,
            self._extra_moves,
            self._memory_stamp,
        )
