"""Views, events, moves and cards as plain data, for clients in any language."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

import attrs

from bh2045_core.extending.base_events import Event
from bh2045_core.extending.values import Value
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move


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
    if isinstance(value, Enum):
        return unstructure(value.value, names)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): unstructure(item, names) for key, item in value.items()}
    if fields := field_names(type(value)):
        data = {name: unstructure(getattr(value, name), names) for name in fields}
    elif isinstance(value, Value):
        data = {}
    elif isinstance(value, frozenset):
        return sorted([unstructure(item, names) for item in value], key=repr)
    elif isinstance(value, tuple | list):
        return [unstructure(item, names) for item in value]
    else:
        raise TypeError(f"a {type(value).__name__} is not a view, event, move or card")
    if isinstance(value, Event):
        return {"kind": value.kind, **data, "text": _sentence(value, names)}
    return {**data, "text": str(value)} if isinstance(value, Move) else data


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
