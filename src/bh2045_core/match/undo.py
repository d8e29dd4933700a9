"""Getting an earlier table back, by replaying moves from a checkpoint.

Keeping a copy for every move would slow each one, and make a match many times larger.
"""

from typing import NamedTuple

from bh2045_core.events import Resigned
from bh2045_core.exceptions import IllegalMove
from bh2045_core.match.history import Entry, all_entries, entries_after
from bh2045_core.match.setup import Settings, new_table, start
from bh2045_core.pieces.moves import RESIGN, match_move
from bh2045_core.pipeline.agenda import advance
from bh2045_core.pipeline.standings import standings
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.stages import end_with_winner
from bh2045_core.state.table import Table

_CHECKPOINT_GAP = 12
_DIVERGED = "cannot undo: under today's rules and plugins, the earlier moves lead elsewhere"


class Checkpoint(NamedTuple):
    """The table as it stood after an entry. It is only ever copied, so games can share it."""

    entry: Entry
    table: Table


def resign(table: Table, seat: int) -> None:
    others = tuple(tuple(each for each in group if each != seat) for group in standings(table))
    table.emit(Resigned(seat))
    end_with_winner(table, (*others, (seat,)))
    advance(table)  # Listeners have yet to hear of it.


def rewind(
    target: Entry, ruleset: Ruleset, setup: Settings | None, checkpoints: tuple[Checkpoint, ...]
) -> tuple[Table, Checkpoint | None]:
    """Rebuild the table after an entry. A long way also yields a checkpoint near its end."""
    for checkpoint in reversed(checkpoints):
        if (entries := entries_after(target, checkpoint.entry)) is not None:
            table = checkpoint.table._copy()
            break
    else:
        if setup is None:
            raise IllegalMove("there is no move to undo")
        first, *entries = all_entries(target)
        table = new_table(ruleset, setup)
        start(table)
        _expect(table, first)
    fresh = None
    for done, entry in enumerate(entries, 1):
        _replay(table, entry)
        if len(entries) - done == _CHECKPOINT_GAP:
            fresh = Checkpoint(entry, table._copy())
    return table, fresh


def _replay(table: Table, entry: Entry) -> None:
    _, seat, made, _ = entry
    for decision, moves in table._asked:
        if decision.seat == seat and (
            move := made if made in moves else match_move(str(made), moves)
        ):
            advance(table, decision, move)
            break
    else:
        if made != RESIGN:
            raise IllegalMove(_DIVERGED)
        resign(table, seat)
    _expect(table, entry)


def _expect(table: Table, entry: Entry) -> None:
    if tuple(table._news) != entry[3]:
        raise IllegalMove(_DIVERGED)
    table._news.clear()
