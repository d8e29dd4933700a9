"""What an observer knows of plugins' memories. Views and samples both pass through here."""

from typing import NamedTuple

from bh2045_core.engine.memory import Memories, Memory
from bh2045_core.engine.seats import REFEREE, Observer
from bh2045_core.engine.table import Table
from bh2045_core.views.caches import Caches, reuse
from bh2045_core.views.view import Note
from bh2045_core.words import printable


class KnownMemory(NamedTuple):
    """One memory's class and seat, with the part of it that an observer knows."""

    kind: type[Memory]
    seat: int | None
    part: Memory | None
    is_whole: bool


def known_memories(table: Table, observer: Observer, caches: Caches) -> list[KnownMemory]:
    facts = id(table.memories), table.memories  # Equal memories may differ in fields not compared.
    return reuse(caches, ("memories", observer), facts, _known, table.memories, observer)


def _known(memories: Memories, observer: Observer) -> list[KnownMemory]:
    known = []
    for seat, memory in memories.listed():
        if observer is REFEREE or memory.public or (seat is not None and seat == observer):
            known.append(KnownMemory(type(memory), seat, memory, True))
        else:
            known.append(KnownMemory(type(memory), seat, memory.masked(observer), False))
    return known


def notes(table: Table, observer: Observer, caches: Caches) -> tuple[Note, ...]:
    known = known_memories(table, observer, caches)
    return reuse(caches, ("notes", observer), (id(known), known), _notes, known)


def _notes(known: list[KnownMemory]) -> tuple[Note, ...]:
    seen = [(kind, seat, part) for kind, seat, part, _ in known if part is not None]
    return tuple([Note(kind.kind, seat, printable(str(part)), part) for kind, seat, part in seen])
