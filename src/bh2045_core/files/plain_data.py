"""Views, events, moves and cards as plain data, for clients in any language.

Each value is written by its own class, and not by its field's annotation, which a plugin may have
got wrong. cattrs takes three times as long to do that.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from types import NoneType
from typing import Any, TypeAlias

import attrs

from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.values import Value

Writer: TypeAlias = Callable[[Any, Sequence[str]], Any]

_PLAIN = frozenset([str, int, float, bool, NoneType])


def unstructure(value: object, names: Sequence[str] = ()) -> Any:
    """Turn a view, event, move, card or box score, or a list of them, into data for `json.dumps`.

    `json_schema` describes the result. Events and moves gain their `text`, and events their `kind`.

    >>> unstructure(Move("cancel", ("2",)))
    {'verb': 'cancel', 'args': ['2'], 'text': 'cancel 2'}

    Args:
        value: What to turn into data.
        names: What the text of an event calls each seat. The default is `seat 0`, `seat 1`.

    Raises:
        TypeError: The value is something else, such as a whole game with its secrets.
    """
    return _writer(type(value))(value, names)


def _choose_writer(cls: type) -> Writer:
    """Choose how the values of a class are turned into data."""
    if cls is Card:
        return _card
    if issubclass(cls, Enum):
        return _member
    if issubclass(cls, str | int | float | None):
        return lambda value, _: value
    if cls is Fraction:
        return lambda value, _: str(value)
    if issubclass(cls, Mapping):
        return _mapping
    if field_names(cls) or issubclass(cls, Value):
        return _record_writer(cls)
    if issubclass(cls, frozenset):
        return lambda items, names: sorted(_list(items, names), key=repr)
    if issubclass(cls, tuple | list):
        return _list
    raise TypeError(f"a {cls.__name__} is not a view, event, move or card")


_writer: Callable[[type], Writer] = lru_cache(maxsize=1 << 10)(_choose_writer)


def _member(member: Enum, names: Sequence[str]) -> Any:
    return value if type(value := member.value) is str else unstructure(value, names)


def _mapping(mapping: Mapping[object, object], names: Sequence[str]) -> dict[str, Any]:
    return dict(zip(map(str, mapping), _list(mapping.values(), names), strict=True))


def _list(items: Iterable[object], names: Sequence[str]) -> list[Any]:
    data = []
    for item in items:
        cls = type(item)
        data.append(item if cls in _PLAIN else _writer(cls)(item, names))
    return data


def _record_writer(cls: type) -> Writer:
    fields = field_names(cls)

    def record(value: object, names: Sequence[str]) -> dict[str, Any]:
        data = {}
        for field in fields:
            cls = type(item := getattr(value, field))
            data[field] = item if cls in _PLAIN else _writer(cls)(item, names)
        return data

    if issubclass(cls, Event):
        return lambda e, names: {"kind": e.kind, **record(e, names), "text": _sentence(e, names)}
    if issubclass(cls, Move):
        return lambda move, names: {**record(move, names), "text": str(move)}
    return record


def _card(card: Card, _: Sequence[str]) -> dict[str, Any]:
    """Cards are most of a view, so each is worked out once. The caller may change its copy."""
    data = _card_data(card).copy()
    data["hits"] = data["hits"].copy()
    actions = data["actions"]
    data["actions"] = [{**each, "args": each["args"].copy()} for each in actions] if actions else []
    return data


@lru_cache(maxsize=1 << 12)
def _card_data(card: Card) -> dict[str, Any]:
    return {field: unstructure(getattr(card, field)) for field in field_names(Card)}


def _sentence(event: Event, names: Sequence[str]) -> str:
    has_own_str = type(event).__str__ is not Event.__str__ and type(event).tell is Event.tell
    return event.tell(names) if names and not has_own_str else str(event)


def field_names(cls: type) -> tuple[str, ...]:
    """List the public fields of a named tuple or a frozen attrs class."""
    if issubclass(cls, tuple):
        return getattr(cls, "_fields", ())
    if attrs.has(cls) and _is_frozen(cls):
        return tuple(field.name for field in attrs.fields(cls) if not field.name.startswith("_"))
    return ()


def _is_frozen(cls: type) -> bool:
    # Live state, such as a table, is not frozen, and must not be sent to a client by mistake.
    return issubclass(cls, Value) or vars(cls).get("__setattr__") is vars(Card)["__setattr__"]
