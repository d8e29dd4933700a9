"""Views, events, moves and cards as plain data, for clients in any language."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

import attrs

from bh2045_core.extending.base_events import Event
from bh2045_core.extending.values import Value
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move


def unstructure(value: object) -> Any:
    """Turn a view, event, move or card, or a list of them, into data for `json.dumps`.

    `json_schema` describes the result. Events and moves gain their `text`, and events their `kind`.

    >>> unstructure(Move("cancel", ("2",)))
    {'verb': 'cancel', 'args': ['2'], 'text': 'cancel 2'}

    Raises:
        TypeError: The value is something else, such as a whole game with its secrets.
    """
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): unstructure(item) for key, item in value.items()}
    if names := field_names(type(value)):
        data = {name: unstructure(getattr(value, name)) for name in names}
    elif isinstance(value, Value):
        data = {}
    elif isinstance(value, frozenset):
        return sorted(map(unstructure, value), key=repr)
    elif isinstance(value, tuple | list):
        return [unstructure(item) for item in value]
    else:
        raise TypeError(f"a {type(value).__name__} is not a view, event, move or card")
    if isinstance(value, Event):
        return {"kind": value.kind, **data, "text": str(value)}
    return {**data, "text": str(value)} if isinstance(value, Move) else data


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
