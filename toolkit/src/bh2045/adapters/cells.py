"""Runs of float32 values as bytes, which are quick to join and safe to share."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

_CELL_SIZE = array("f").itemsize
_LARGEST_COUNT = 20


def pack(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


FLAG = pack([0]), pack([1])
"""Indexed by a truth value."""


@lru_cache(maxsize=1024)
def count(number: float) -> bytes:
    return pack([min(max(number, 0), _LARGEST_COUNT) / _LARGEST_COUNT])


def zeros(size: int) -> "array[float]":
    return array("f", [0]) * size


def marks(size: int, places: Iterable[int]) -> bytes:
    """Make a run of zeros, with ones at these places."""
    cells = zeros(size)
    for place in places:
        cells[place] = 1.0
    return cells.tobytes()


@lru_cache
def one_hot(value: object, choices: Iterable[object]) -> bytes:
    return pack([value == each for each in choices])


def slots(filled: Sequence[bytes], number: int, size: int) -> bytes:
    """Join runs of `size` values into exactly `number` of them, by cutting off or adding zeros."""
    return b"".join(filled[:number]).ljust(number * size * _CELL_SIZE, b"\0")
