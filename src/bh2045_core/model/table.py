"""The whole state of a match, and the agenda that moves it on."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import attrs

from bh2045_core.model.cards import Card
from bh2045_core.model.chance import Chance
from bh2045_core.model.event_types import Event
from bh2045_core.model.market import Market
from bh2045_core.model.memory import Lifetime, Memory
from bh2045_core.model.moves import Move
from bh2045_core.model.results import Ranking, Result
from bh2045_core.model.side import Side
from bh2045_core.model.steps import Decision, ExtraMove, Step
from bh2045_core.model.vetting import vet_instances, vet_moves, vet_seat

if TYPE_CHECKING:
    from bh2045_core.rulesets.frozen_hooks import Hooks
    from bh2045_core.rulesets.ruleset import Ruleset

M = TypeVar("M", bound=Memory)
Question: TypeAlias = tuple[Decision, tuple[Move, ...]]

_TURN = Lifetime.TURN

STEP_LIMIT = 20_000
"""The most steps, and the most events, that one move may lead to."""


class RunawayError(RuntimeError):
    """One move has gone past the step limit."""

    def __init__(self) -> None:
        super().__init__(f"one move went past the step limit of {STEP_LIMIT:,}: an endless loop?")


class CappedNews(list[Event]):
    """One move's events in a game with a house rule, where an effect might never stop."""

    def append(self, event: Event) -> None:
        if len(self) >= STEP_LIMIT:
            raise RunawayError
        super().append(event)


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
    _news: list[Event] = attrs.field(
        default=attrs.Factory(lambda self: [] if self.ruleset._trusted else CappedNews(), True),
        eq=False,
    )
    _news_is_secret: bool = attrs.field(default=False, eq=False)
    # Where the current step's queue begins in the agenda, or `None` if it has queued nothing.
    _queue: int | None = attrs.field(default=None, eq=False)

    def emit(self, event: Event) -> None:
        """Report that something has happened."""
        if not self.ruleset._trusted:
            vet_instances([event], Event, "table.emit")
        if event._secret:
            self._news_is_secret = True
        self._news.append(event)

    def then(self, *steps: Step) -> None:
        """Queue steps to run after the current one, and after any that it has already queued."""
        agenda = self._agenda
        if not self.ruleset._trusted:
            vet_instances(steps, Step, "table.then")
            if len(agenda) >= STEP_LIMIT:
                raise RunawayError
        if self._queue is None:
            self._queue = len(agenda)
        for step in steps:
            agenda.insert(self._queue, step)

    def remember(self, memory: Memory, seat: int | None = None) -> None:
        """Store a memory for a seat or the whole table, in place of any of the same class."""
        if not self.ruleset._trusted:
            vet_instances([memory], Memory, "table.remember")
            vet_seat(seat or 0, len(self.sides))
        self._memory[type(memory), seat] = memory
        self._remembers_turn |= memory.lifetime == _TURN
        if type(memory) in self.ruleset._switchboard.alarms:
            self._hooks = self.ruleset._switchboard.awake([memory], self._hooks.woken)

    def recall(self, kind: type[M], seat: int | None = None) -> M | None:
        """Return the stored memory of this class, or `None`."""
        return self._memory.get((kind, seat))  # type: ignore[return-value]

    def forget(self, kind: type[Memory], seat: int | None = None) -> None:
        """Drop a memory before its lifetime is over."""
        self._memory.pop((kind, seat), None)

    def _expire(self, lifetime: Lifetime) -> None:
        self._remembers_turn = False
        kept = {key: memory for key, memory in self._memory.items() if memory.lifetime > lifetime}
        if len(kept) < len(self._memory):
            self._memory = kept
            if lifetime != _TURN:
                self._hooks = self.ruleset._switchboard.awake(kept.values())

    def _legal_moves(self, decision: Decision) -> tuple[Move, ...]:
        """List the moves of the decision now due, and note which of them plugins added."""
        if not self.ruleset._trusted:
            vet_seat(decision.seat, len(self.sides))
        moves = tuple(decision.moves(self))
        self._extra_moves = ()
        if not self._secret_round and not self.sides[decision.seat].automatic:
            for hook in self._hooks.extra_moves:
                for extra in hook(self, decision) or ():
                    self._extra_moves += (extra,)
                    moves += (extra.move,)
        if not self.ruleset._trusted:
            vet_moves(moves, decision)
        return moves

    def _carry_out(self, decision: Decision, move: Move) -> None:
        extras, self._extra_moves = self._extra_moves, ()
        for extra in extras:
            if extra.move == move:
                self.then(extra.step, decision)
                return
        decision.choose(self, move)

    def _unseal(self) -> None:
        """Carry out the secret moves, if they are all in."""
        if not self._asked:
            decisions, self._secret_round = self._secret_round, ()
            for decision in decisions:
                decision.choose(self, self._sealed.pop(decision.seat))

    def _copy(self) -> Table:
        return Table(
            self.ruleset,
            self.mode,
            self.options,
            self.chance._copy(),
            [side._copy() for side in self.sides],
            self.market._copy(),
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
            [] if self.ruleset._trusted else CappedNews(),
        )
