"""What is still to do, what is pending, and the loop that goes from one decision to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

from bh2045_core.engine.mistakes import STEP_LIMIT, EndlessError, wrong_type
from bh2045_core.engine.questions import Question, pose
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.events import Answered, MatchEnded
from bh2045_core.events.base import Event
from bh2045_core.pieces.moves import Move

if TYPE_CHECKING:
    from bh2045_core.engine.table import Table

Entry: TypeAlias = tuple[Any, int, Move | None, tuple[Event, ...]]
"""The entry before, a seat, its move, and the events that followed. The first has no move."""


@attrs.define(repr=False)
class Agenda:
    """The course of play. Read its fields freely, and change them through its methods.

    Attributes:
        steps: The work that waits, with the next step last.
        pending: The questions that wait for a move, in order of seat.
        secret_round: The decisions that are being made in secret, in the order of carrying out.
        sealed: The moves made so far in that round, by seat.
        past: The newest entry of a linked list of moves, which copies share.
        events: What has happened since that entry.
    """

    steps: list[Step] = attrs.Factory(list)
    pending: tuple[Question, ...] = ()
    secret_round: tuple[Decision, ...] = ()
    sealed: dict[int, Move] = attrs.Factory(dict)
    past: Entry = attrs.field(default=(None, -1, None, ()), eq=False)
    events: list[Event] = attrs.field(factory=list, eq=False)
    _heard: int = attrs.field(default=0, eq=False)  # How many events the listeners have had.
    _older: int = attrs.field(default=0, eq=False)  # How many steps waited before this one ran.

    def queue(self, steps: tuple[Step, ...]) -> None:
        if len(self.steps) >= STEP_LIMIT:
            raise EndlessError
        for step in steps:
            if not isinstance(step, Step):
                raise wrong_type(step, Step, "table.then")
            self.steps.insert(self._older, step)

    def drop_through(self, kind: type[Step]) -> list[Step]:
        """Drop all up to and with the next step of this kind, if any, and return them in order."""
        places = [place for place, step in enumerate(self.steps) if isinstance(step, kind)]
        self._older = places[-1] if places else len(self.steps)
        dropped, self.steps[self._older :] = self.steps[self._older :], []
        return dropped[::-1]

    def put_back(self, *steps: Step) -> None:
        """Let steps wait as if they were older, so that whatever is queued now goes before them."""
        self.queue(steps)
        self._older += len(steps)

    def report(self, event: Event) -> None:
        if not isinstance(event, Event):
            raise wrong_type(event, Event, "table.emit")
        if len(self.events) >= STEP_LIMIT:
            raise EndlessError
        self.events.append(event)

    def take_back_event(self) -> None:
        self.events.pop()
        self._heard = min(self._heard, len(self.events))

    def file_move(self, seat: int, move: Move) -> tuple[Event, ...]:
        """Add a move that has been made to the past, and return its events."""
        events = tuple(self.events)
        self.past, self.events, self._heard = (self.past, seat, move, events), [], 0
        return events

    def start_past(self, events: Iterable[Event]) -> None:
        """Have no past but these events."""
        self.follow((None, -1, None, tuple(events)))

    def follow(self, entry: Entry) -> None:
        """Take this entry for the past, up to and with what has just happened."""
        self.past, self.events, self._heard = entry, [], 0

    def newest_first(self) -> Iterator[Event]:
        yield from reversed(self.events)
        entry = self.past
        while entry:
            yield from reversed(entry[3])
            entry = entry[0]

    def ask(self, table: Table, decision: Decision) -> None:
        question = pose(table, decision)
        if move := question.unasked_move(table):
            self._carry_out(table, question, move)
        else:
            self.pending = (question,)

    def ask_in_secret(self, table: Table, decisions: tuple[Decision, ...]) -> None:
        self.secret_round = decisions
        for decision in sorted(decisions, key=lambda decision: decision.seat):
            question = pose(table, decision, in_secret=True)
            if move := question.unasked_move(table):
                self.sealed[decision.seat] = move
            else:
                self.pending += (question,)
        self._unseal(table)

    def ask_again(self, table: Table, reseal: Callable[[Question, Move], Move]) -> None:
        """List the pending moves anew, and replace each sealed one, on a table that has changed."""
        for decision in self.secret_round:
            if move := self.sealed.get(decision.seat):
                self.sealed[decision.seat] = reseal(pose(table, decision, in_secret=True), move)
        in_secret = bool(self.secret_round)
        self.pending = tuple([pose(table, q.decision, in_secret=in_secret) for q in self.pending])

    def question_for(self, seat: object) -> Question | None:
        for question in self.pending:
            if question.decision.seat == seat:
                return question
        return None

    def answer(self, table: Table, question: Question, move: Move) -> None:
        """Make a legal move, and run to the next decision."""
        self._older = len(self.steps)
        if self.secret_round:
            self.pending = tuple([each for each in self.pending if each is not question])
            self.sealed[question.decision.seat] = move
            self._unseal(table)
        else:
            self.pending = ()
            self._carry_out(table, question, move)
        self.run(table)

    def run(self, table: Table) -> None:
        """Run steps until a seat owes a move or the match is over. Listeners hear of each."""
        steps, listeners = self.steps, table.ruleset.hooks.event
        for _ in range(STEP_LIMIT):
            while listeners and self._heard < len(self.events):
                self._heard += 1
                _tell(table, self.events[self._heard - 1])
            if table.ranking:
                return self._close(table)
            if self.pending:
                return None
            if not steps:
                raise EndlessError(
                    f"the mode {table.mode!r} ran out of steps without ending the match"
                )
            self._older = len(steps) - 1
            steps.pop().run(table)
        raise EndlessError

    def _carry_out(self, table: Table, question: Question, move: Move) -> None:
        decision = question.decision
        if decision.told:
            self.report(_answered(table, question, move))
        if extra := question.extra_for(move):
            self.queue((extra.step, decision))
        else:
            decision.choose(table, move)

    def _unseal(self, table: Table) -> None:
        """Carry out the secret moves, if they are all in."""
        if self.pending:
            return
        decisions, self.secret_round = self.secret_round, ()
        for decision in decisions:  # All are told first, since one move may change another's label.
            if decision.told:
                self.report(_answered(table, Question(decision), self.sealed[decision.seat]))
        for decision in decisions:
            decision.choose(table, self.sealed.pop(decision.seat))

    def _close(self, table: Table) -> None:
        """The end is the last event, whatever listeners add, and nothing that was queued is run."""
        _tell(table, ended := MatchEnded(table.ranking))
        self.events.append(ended)
        self.steps.clear()
        self.pending, self.secret_round, self.sealed = (), (), {}

    def copy(self) -> Agenda:
        """Copy it as it stands between two moves."""
        return Agenda(
            self.steps.copy(), self.pending, self.secret_round, self.sealed.copy(), self.past
        )


def _tell(table: Table, event: Event) -> None:
    for hook in table.ruleset.hooks.event:
        hook(table, event)


def _answered(table: Table, question: Question, move: Move) -> Answered:
    decision = question.decision
    return Answered(decision.seat, decision.kind, move, *question.labels(table, (move,)))
