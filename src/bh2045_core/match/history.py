"""A match's past, and getting an earlier table back by replaying it.

Keeping a copy of the table for every move would slow each one, and make a match many times larger.
"""

from collections.abc import Iterable
from typing import Self

import attrs

from bh2045_core.engine.agenda import Entry
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import DEALER
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.exceptions import IllegalMove
from bh2045_core.match.dealer.waiting import Task, after_move, after_task
from bh2045_core.match.layout import bare_table
from bh2045_core.match.setup import Settings
from bh2045_core.pieces.moves import RESIGN, match_move

MOVE_LIMIT = 50_000
EVENT_LIMIT = 500_000

_CHECKPOINT_GAP = 12
_DIVERGED = "cannot undo: under today's rules and plugins, the earlier moves lead elsewhere"


@attrs.define(eq=False, repr=False)
class History:
    """What a game keeps beside its table, whose agenda holds the moves themselves.

    Attributes:
        setup: What the match began from, or `None` if it begins at its first checkpoint.
        decisions: How many decisions each seat has left behind.
        is_quiet: Whether the game is for playouts, and so neither shows nor undoes its past.
        checkpoints: Tables from which to replay. They are only ever copied, so games share them.
        move_count: How many moves there have been.
        event_count: How many events they have led to.
        deals: How many decisions the dealer has left behind.
    """

    setup: Settings | None
    decisions: list[int]
    is_quiet: bool = False
    checkpoints: tuple[Table, ...] = ()
    move_count: int = 0
    event_count: int = 0
    deals: int = 0

    @classmethod
    def of(cls, table: Table, setup: Settings | None = None, *, quiet: bool = False) -> Self:
        """Begin at this table."""
        checkpoints = () if setup or quiet else (table.copy(),)
        return cls(setup, [0] * len(table.sides), quiet, checkpoints)

    def copy(self, *, quiet: bool = False) -> "History":
        if quiet or self.is_quiet:
            return History(None, self.decisions.copy(), is_quiet=True, deals=self.deals)
        counts = self.move_count, self.event_count, self.deals
        return History(self.setup, self.decisions.copy(), False, self.checkpoints, *counts)

    def decision_id(self, seat: int) -> int:
        # No two seats share an id, so a resent move is stale even if it names no seat.
        if seat is DEALER:
            return -1 - self.deals
        return self.decisions[seat] * len(self.decisions) + seat

    def retire(self, seats: Iterable[int]) -> None:
        """Make these seats' pending decisions stale."""
        for seat in seats:
            if seat is DEALER:
                self.deals += 1
            else:
                self.decisions[seat] += 1

    def count(self, seat: int, events: tuple[Event, ...]) -> None:
        if seat is DEALER:
            self.deals += 1
        else:
            self.decisions[seat] += 1
        self.move_count += 1
        self.event_count += len(events)

    def uncount(self, events: tuple[Event, ...]) -> None:
        self.move_count -= 1
        self.event_count -= len(events)

    def mark(self, table: Table) -> None:
        """Keep the table as it now stands, so that no later move needs the past to be undone."""
        self.checkpoints += (table.copy(),)

    def table_at(self, target: Entry, ruleset: Ruleset) -> Table:
        """Rebuild the table after an entry. A long way leaves a checkpoint near its end."""
        for checkpoint in reversed(self.checkpoints):
            if (entries := entries_after(target, checkpoint.agenda.past)) is not None:
                table = checkpoint.copy()
                break
        else:
            if self.setup is None:
                raise IllegalMove("there is no move to undo")
            first, *entries = all_entries(target)
            table = after_task(bare_table(ruleset, self.setup), Task(teams=self.setup.teams))
            _expect(table, first)
        for done, entry in enumerate(entries, 1):
            table = _replayed(table, entry)
            if len(entries) - done == _CHECKPOINT_GAP:
                self.checkpoints = *self.checkpoints[:1], table.copy()
        return table


def all_entries(last: Entry) -> list[Entry]:
    return entries_after(last, None) or []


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


def _replayed(table: Table, entry: Entry) -> Table:
    _, seat, made, _ = entry
    question = table.agenda.question_for(seat)
    if question and (move := match_move(made, question.legal)):
        table = after_move(table, question, move)
    elif made == RESIGN:
        table = after_task(table, Task(seat, RESIGN))
    else:
        raise IllegalMove(_DIVERGED)
    _expect(table, entry)
    return table


def _expect(table: Table, entry: Entry) -> None:
    if tuple(table.agenda.events) != entry[3]:
        raise IllegalMove(_DIVERGED)
    table.agenda.follow(entry)
