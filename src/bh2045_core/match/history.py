"""A match's past, and getting an earlier table back by replaying it.

Keeping a copy of the table for every move would slow each one, and make a match many times larger.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self, TypeAlias

import attrs

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.table import Table
from bh2045_core.events import Resigned
from bh2045_core.events.base import Event
from bh2045_core.exceptions import IllegalMove
from bh2045_core.match.setup import Settings, new_table, start
from bh2045_core.pieces.moves import RESIGN, Move, match_move
from bh2045_core.pipeline.standings import standings
from bh2045_core.stages import end_with_winner

MOVE_LIMIT = 50_000
EVENT_LIMIT = 500_000

_CHECKPOINT_GAP = 12
_DIVERGED = "cannot undo: under today's rules and plugins, the earlier moves lead elsewhere"

Entry: TypeAlias = tuple[Any, int, Move | None, tuple[Event, ...]]
"""The entry before, a seat, its move, and the events that followed. The first has no move."""


class Checkpoint(NamedTuple):
    """The table as it stood after an entry. It is only ever copied, so games can share it."""

    entry: Entry
    table: Table


@attrs.define(eq=False, repr=False)
class History:
    """A linked list that copies share, so a copy costs the same at any length.

    Attributes:
        setup: What the match began from, or `None` if it begins at its first checkpoint.
        last: The newest entry.
        decisions: How many decisions each seat has left behind.
        is_quiet: Whether it keeps nothing but that count, as a game for playouts does.
        checkpoints: Tables from which to replay.
        move_count: How many moves it holds.
        event_count: How many events they have led to.
    """

    setup: Settings | None
    last: Entry
    decisions: list[int]
    is_quiet: bool = False
    checkpoints: tuple[Checkpoint, ...] = ()
    move_count: int = 0
    event_count: int = 0

    @classmethod
    def begin(cls, table: Table, events: Iterable[Event], setup: Settings | None = None) -> Self:
        history = cls(setup, (None, -1, None, tuple(events)), [0] * len(table.sides))
        if setup is None:
            history.mark(table)
        return history

    @classmethod
    def quiet(cls, decisions: list[int]) -> Self:
        return cls(None, (None, -1, None, ()), decisions.copy(), is_quiet=True)

    def copy(self) -> "History":
        return History(
            self.setup,
            self.last,
            self.decisions.copy(),
            self.is_quiet,
            self.checkpoints,
            self.move_count,
            self.event_count,
        )

    def decision_id(self, seat: int) -> int:
        # No two seats share an id, so a resent move is stale even if it names no seat.
        return self.decisions[seat] * len(self.decisions) + seat

    def retire(self, seats: Iterable[int]) -> None:
        """Make these seats' pending decisions stale."""
        for seat in seats:
            self.decisions[seat] += 1

    def add(self, seat: int, move: Move, events: tuple[Event, ...]) -> None:
        self.decisions[seat] += 1
        if not self.is_quiet:
            self.last = self.last, seat, move, events
            self.move_count += 1
            self.event_count += len(events)

    def drop_last(self) -> None:
        self.last, _, _, events = self.last
        self.move_count -= 1
        self.event_count -= len(events)

    def mark(self, table: Table) -> None:
        """Keep the table as it now stands, so that no later move needs the past to be undone."""
        self.checkpoints += (Checkpoint(self.last, table.copy()),)

    def entries(self) -> list[Entry]:
        return entries_after(self.last, None) or []

    def table_at(self, target: Entry, ruleset: Ruleset) -> Table:
        """Rebuild the table after an entry. A long way leaves a checkpoint near its end."""
        for checkpoint in reversed(self.checkpoints):
            if (entries := entries_after(target, checkpoint.entry)) is not None:
                table = checkpoint.table.copy()
                break
        else:
            if self.setup is None:
                raise IllegalMove("there is no move to undo")
            first, *entries = entries_after(target, None) or []
            start(table := new_table(ruleset, self.setup))
            _expect(table, first)
        for done, entry in enumerate(entries, 1):
            _replay(table, entry)
            if len(entries) - done == _CHECKPOINT_GAP:
                self.checkpoints = *self.checkpoints[:1], Checkpoint(entry, table.copy())
        return table


def entries_after(last: Entry, earlier: Entry | None) -> list[Entry] | None:
    """List the entries after `earlier`, oldest first; `None` if it is not in this history."""
    entries = []
    entry = last
    while entry is not earlier:
        if entry is None:
            return None
        entries.append(entry)
        entry = entry[0]
    return entries[::-1]


def resign(table: Table, seat: int) -> None:
    others = tuple(tuple(each for each in group if each != seat) for group in standings(table))
    table.emit(Resigned(seat))
    end_with_winner(table, (*others, (seat,)))
    table.agenda.run(table)


def _replay(table: Table, entry: Entry) -> None:
    _, seat, made, _ = entry
    question = table.agenda.question_for(seat)
    if question and (move := match_move(made, question.legal)):
        table.agenda.answer(table, question, move)
    elif made == RESIGN:
        resign(table, seat)
    else:
        raise IllegalMove(_DIVERGED)
    _expect(table, entry)


def _expect(table: Table, entry: Entry) -> None:
    if table.agenda.take_events() != entry[3]:
        raise IllegalMove(_DIVERGED)
