"""Saying where two things that should be equal first differ."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

import attrs

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import REFEREE
from bh2045_core.game import Game
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.values import Value
from bh2045_core.words import printable

_LONGEST = 120


def difference(one: Any, other: Any, path: str) -> str | None:
    """Name the first part that differs, with both of its values."""
    # A ruleset that has dropped out of the cache is built again, as another object.
    if one == other or isinstance(one, Ruleset):
        return None
    parts = list(_parts(one, other, path))
    if not parts:
        return printable(f"{path} is {_shown(one)} in one and {_shown(other)} in the other")
    return next(filter(None, (difference(*part) for part in parts)), None)


def _parts(one: Any, other: Any, path: str) -> Iterator[tuple[Any, Any, str]]:
    if type(one) is not type(other) or isinstance(one, Card | Move | Value):
        return
    if attrs.has(type(one)):
        for field in attrs.fields(type(one)):
            if field.eq:
                name = field.name
                yield getattr(one, name), getattr(other, name), f"{path}.{name.lstrip('_')}"
    elif isinstance(one, Mapping):
        for key in {**one, **other}:
            yield one.get(key), other.get(key), path
    elif isinstance(one, list | tuple) and len(one) == len(other):
        for place, pair in enumerate(zip(one, other, strict=True)):
            yield *pair, f"{path}[{place}]"


def _shown(value: object) -> str:
    text = f"'{value}'" if isinstance(value, Move) else repr(value)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def games_differ(one: Game, other: Game) -> str | None:
    """Compare the events, which people can read, and then the tables."""
    for pair in zip_longest(one.events(REFEREE), other.events(REFEREE)):
        if pair[0] != pair[1]:
            told = [f'"{event}"' if event else "nothing more" for event in pair]
            if told[0] == told[1]:
                told = [_shown(event) for event in pair]
            return printable(f"one has {told[0]} where the other has {told[1]}")
    return difference(one.table, other.table, "table")
