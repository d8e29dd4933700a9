"""A JSON Schema for what `unstructure` returns, generated from the classes themselves."""

from enum import Enum
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import attrs

from bh2045_core.extending.base_events import Event, SecretEvent
from bh2045_core.extending.memory import Memory
from bh2045_core.extending.values import Value
from bh2045_core.formats.plain_data import field_names
from bh2045_core.formats.stored_names import resolved, stored_classes
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.moves import Move
from bh2045_core.rulesets.lookup import Expansions, ruleset
from bh2045_core.views.view import View

_PRIMITIVES = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


def json_schema(expansions: Expansions = ()) -> dict[str, Any]:
    """Describe unstructured views, events, moves and cards, with these plugins' events included.

    `$defs` holds `View`, `Event`, `Move` and `Card`. Later releases may add fields and kinds of
    event, so clients should ignore those that they do not know.
    """
    schema = _Definitions()
    classes = dict.fromkeys(stored_classes(ruleset(expansions)).values())
    events = [c for c in classes if issubclass(c, Event) and c not in (Event, SecretEvent)]
    schema["Event"] = {"anyOf": [schema.of(cls) for cls in sorted(events, key=lambda c: c.kind)]}
    roots = [schema.of(cls) for cls in (View, Move, Card, SpecialCard)]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "bh2045 views, events, moves and cards",
        "anyOf": [*roots, {"$ref": "#/$defs/Event"}],
        "$defs": dict(sorted(schema.items())),
    }


class _Definitions(dict[str, Any]):
    def __init__(self) -> None:
        super().__init__()
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> dict[str, Any]:
        """Return the schema of a type, defining the classes that it uses."""
        origin, args = get_origin(kind), get_args(kind)
        if kind in _PRIMITIVES:
            return {"type": _PRIMITIVES[kind]}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(arg) for arg in args]}
        if origin is frozenset or (origin is tuple and args[1:] == (...,)):
            return {"type": "array", "items": self.of(args[0])}
        if origin is tuple:
            items = [self.of(arg) for arg in args]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
        if kind is Memory:
            return {"type": "object"}
        return self._reference(kind) if isinstance(kind, type) else {}

    def _reference(self, cls: type) -> dict[str, Any]:
        if cls not in self._names:
            taken = cls.__name__ in self._names.values()
            self._names[cls] = name = f"{cls.__name__}{len(self._names) if taken else ''}"
            summary = cleandoc(cls.__doc__ or "").partition("\n")[0]
            self[name] = {"description": summary, **self._define(cls)}
        return {"$ref": f"#/$defs/{self._names[cls]}"}

    def _define(self, cls: type) -> dict[str, Any]:
        if issubclass(cls, Enum):
            return {"enum": [member.value for member in cls]}
        if issubclass(cls, Value):
            hints = {field.name: field.type for field in attrs.fields(resolved(cls))}
        else:
            hints = get_type_hints(cls)
        properties = {name: self.of(hints[name]) for name in field_names(cls)}
        if issubclass(cls, Event):
            properties = {"kind": {"const": cls.kind}, **properties}
        if issubclass(cls, Event | Move):
            properties["text"] = {"type": "string"}
        return {"type": "object", "properties": properties, "required": list(properties)}
