"""What an observer knows of plugins' memories. Views and samples both pass through here."""

from collections.abc import Iterable

from bh2045_core.extending.memory import Memory
from bh2045_core.state.seats import REFEREE, Observer
from bh2045_core.state.table import Table
from bh2045_core.views.memos import Memos
from bh2045_core.views.view import Note
from bh2045_core.words import printable


class KnownMemory:
    """One memory, with the `part` of it that an observer knows."""

    __slots__ = ("_note", "is_whole", "part", "real", "seat")

    def __init__(self, real: Memory, seat: int | None, observer: Observer) -> None:
        self.real, self.seat, self.is_whole = real, seat, True
        self.part: Memory | None = real
        if not (observer is REFEREE or real.public or (seat is not None and seat == observer)):
            self.is_whole, self.part = False, real.masked(observer)
        self._note: Note | None = None

    def note(self) -> Note | None:
        if self._note is None and self.part is not None:
            self._note = Note(self.real.kind, self.seat, printable(str(self.part)), self.part)
        return self._note


def memories(table: Table, observer: Observer, memos: Memos) -> Iterable[KnownMemory]:
    """List what is known of each memory, in order of kind and seat."""
    known: dict[tuple[type[Memory], int | None], KnownMemory]
    stamp, known = memos.get(("memories", observer), (None, {}))
    if stamp is not table._memory_stamp:
        stored, earlier, known = table._memory, known, {}
        for key in earlier if earlier.keys() == stored.keys() else sorted(stored, key=_by_name):
            memory, old = stored[key], earlier.get(key)
            known[key] = (
                old if old and old.real is memory else KnownMemory(memory, key[1], observer)
            )
        memos["memories", observer] = table._memory_stamp, known
    return known.values()


def _by_name(key: tuple[type[Memory], int | None]) -> tuple[str, int]:
    return key[0].kind, -1 if key[1] is None else key[1]


def notes(table: Table, observer: Observer, memos: Memos) -> tuple[Note, ...]:
    found: tuple[Note, ...]
    stamp, found = memos.get(("notes", observer), (None, ()))
    if stamp is not table._memory_stamp:
        found = tuple(filter(None, map(KnownMemory.note, memories(table, observer, memos))))
        memos["notes", observer] = table._memory_stamp, found
    return found
