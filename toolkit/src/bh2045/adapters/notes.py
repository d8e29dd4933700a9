"""The parts of an observation that hold what plugins let a seat know."""

from functools import lru_cache
from typing import Any
from zlib import crc32

import bh2045_core as bh
from bh2045.adapters.cells import zeros
from bh2045.adapters.layout import NOTE_BUCKETS


class Notes:
    """Marks the special cards that each owner's notes name, and hashes all that the notes hold.

    The owners are the seats, from the observer's own, and then the table. Places are counted
    from the start of `special_cards`, which `notes` follows.
    """

    def __init__(self, ruleset: bh.Ruleset, seats: int) -> None:
        self._columns = {name: place for place, name in enumerate(sorted(ruleset.special_cards))}
        self._seats = seats
        self._first_bucket = (seats + 1) * len(self._columns)
        self._empty = zeros(self._first_bucket + NOTE_BUCKETS)
        self._of_memory = lru_cache(maxsize=4096)(self._find_in_memory)
        self._of_fact = lru_cache(maxsize=4096, typed=True)(self._find_fact)

    def write(self, cells: "memoryview[Any]", known: bh.Glimpse, observer: int) -> None:
        cells[:], seats = self._empty, self._seats
        for seat, memory in known.memories:
            owner = seats if seat is None else (seat - observer) % seats
            for place in self._of_memory(owner, memory):
                cells[place] = 1.0

    def _find_in_memory(self, owner: int, memory: bh.Memory) -> list[int]:
        places: list[int] = []
        waiting = [("", bh.unstructure(memory))]
        for path, data in waiting:
            if isinstance(data, dict):
                waiting += [(f"{path}.{name}", value) for name, value in data.items()]
            elif isinstance(data, list):
                waiting += [(path, value) for value in data]
            else:
                places += self._of_fact(owner, memory.kind, path, data)
        return list(set(places))

    def _find_fact(self, owner: int, kind: str, path: str, value: object) -> list[int]:
        bucket = crc32(f"{owner} {kind} {path} {value!r}".encode()) % NOTE_BUCKETS
        places = [self._first_bucket + bucket]
        if isinstance(value, str) and value in self._columns:
            places.append(owner * len(self._columns) + self._columns[value])
        return places
