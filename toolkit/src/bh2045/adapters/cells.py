"""Runs of float32 values, and windows on them. For a few values, they are quicker than numpy."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import bh2045_core as bh

Run: TypeAlias = "array[float]"
Parts: TypeAlias = "dict[str, memoryview[Any]]"
"""A window on a vector for each of its parts, by name."""

_LARGEST_COUNT = 20


def run_of(values: Iterable[float]) -> Run:
    return array("f", values)


def zeros(size: int) -> Run:
    return array("f", [0]) * size


@lru_cache(maxsize=1024)
def scaled(count: float) -> float:
    return min(max(count, 0), _LARGEST_COUNT) / _LARGEST_COUNT


def one_hot(value: object, choices: Iterable[object]) -> Run:
    return run_of([value == each for each in choices])


def slots(filled: Sequence[Run], number: int, size: int) -> Run:
    """Join runs of `size` values into exactly `number` of them, by cutting off or adding zeros."""
    return array("f", b"".join(filled[:number])) + zeros((number - len(filled)) * size)


class CardRows:
    """Writes the parts that have one value for each card."""

    def __init__(self, card_ids: Sequence[str]) -> None:
        self._columns = {card_id: place for place, card_id in enumerate(card_ids)}
        self._empty = zeros(len(card_ids))

    def mark(self, row: "memoryview[Any]", pile: Iterable[bh.Card | None]) -> None:
        row[:], columns = self._empty, self._columns
        for card in pile:
            if card and card.id in columns:
                row[columns[card.id]] = 1.0

    def naming(self, words: Iterable[str]) -> Run:
        """Make a row that marks the cards whose ids are among these words."""
        row = self._empty[:]
        for card_id in self._columns.keys() & words:
            row[self._columns[card_id]] = 1.0
        return row
