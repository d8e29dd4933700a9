"""The part of an observation that holds what plugins let a seat know."""

from collections.abc import Iterator
from functools import lru_cache
from zlib import crc32

import bh2045_core as bh
from bh2045.adapters.cells import marks
from bh2045.adapters.layout import NOTE_BUCKETS


class Notes:
    """Marks the special cards that each owner's notes name, and hashes all that the notes hold.

    The owners are the seats, from the observer's own, and then the table.
    """

    def __init__(self, ruleset: bh.Ruleset, seats: int) -> None:
        self._columns = {name: place for place, name in enumerate(sorted(ruleset.special_cards))}
        self._seats = seats
        self._first_bucket = (seats + 1) * len(self._columns)
        self._places = lru_cache(maxsize=1024)(self._find_places)
        # Notes seldom change, and comparing them with a seat's last is quicker than hashing them.
        self._last: list[tuple[tuple[bh.Note, ...] | None, bytes]] = [(None, b"")] * seats

    def encode(self, view: bh.View, seat: int) -> bytes:
        notes, encoded = self._last[seat]
        if notes != view.notes:
            places: list[int] = []
            for note in view.notes:
                owner = self._seats if note.seat is None else (note.seat - seat) % self._seats
                places += self._places(owner, note.value)
            encoded = marks(self._first_bucket + NOTE_BUCKETS, places)
            self._last[seat] = view.notes, encoded
        return encoded

    def _find_places(self, owner: int, memory: bh.Memory) -> list[int]:
        places = []
        for path, value in _leaves("", bh.unstructure(memory)):
            fact = f"{owner} {memory.kind} {path} {value!r}"
            places.append(self._first_bucket + crc32(fact.encode()) % NOTE_BUCKETS)
            if isinstance(value, str) and value in self._columns:
                places.append(owner * len(self._columns) + self._columns[value])
        return places


def _leaves(path: str, data: object) -> Iterator[tuple[str, object]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(f"{path}.{name}", value)
    elif isinstance(data, list):
        for value in data:
            yield from _leaves(path, value)
    else:
        yield path, data
