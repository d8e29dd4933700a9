"""Repeatable chance."""

from collections.abc import Sequence
from functools import lru_cache, partial
from hashlib import blake2b, shake_128
from struct import Struct
from typing import TypeVar

import attrs

T = TypeVar("T")


@lru_cache
def _tickets(size: int) -> Struct:
    return Struct(f"<{size}I")


@attrs.define(repr=False)
class Chance:
    """The game's only source of chance: a secret key, and a counter for each purpose.

    Each result is a hash of the key, the purpose and its counter. So it is the same on every
    Python, tells nothing of later results, and does not shift when another purpose draws more.
    """

    _key: str
    _counters: dict[str, int] = attrs.Factory(dict)

    def shuffled(self, items: Sequence[T], purpose: str) -> list[T]:
        """Return the items in random order. The purpose is any name for this use of chance."""
        turn = self._counters[purpose] = self._counters.get(purpose, 0) + 1
        size = len(items)
        source = f"{self._key} {turn} {purpose}".encode()
        # BLAKE2 starts quicker, but is only long enough for a team.
        stream = blake2b(source).digest() if size <= 16 else shake_128(source).digest(4 * size)
        shuffled = [*items]  # Each item takes the next ticket as its key. Floats sort faster.
        shuffled.sort(key=partial(next, map(float, _tickets(size).unpack_from(stream))))
        return shuffled

    def choice(self, items: Sequence[T], purpose: str) -> T:
        """Return one of the items at random."""
        return self.shuffled(items, purpose)[0]

    def copy(self) -> "Chance":
        return Chance(self._key, self._counters.copy())


def seeded(seed: int, use: str) -> Chance:
    """Start chance from a seed. One seed gives unrelated results for different uses."""
    return Chance(blake2b(f"{use} {seed}".encode(), digest_size=16).hexdigest())
