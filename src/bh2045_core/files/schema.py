"""A JSON Schema for what `unstructure` returns, generated from the classes themselves."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum, Flag
from fractions import Fraction
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs

from bh2045_core.events.base import Event, SecretEvent
from bh2045_core.files.plain_data import field_names, unstructure
from bh2045_core.files.stored_names import resolved, stored_classes
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.values import Value
from bh2045_core.plugins.lookup import Expansions, ruleset
from bh2045_core.views.display.scores import BoxScore
from bh2045_core.views.view import View

Schema: TypeAlias = dict[str, Any]

_PRIMITIVES = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
_ATTRIBUTE = re.compile(r"^    (\w+): (.+(?:\n {8}.+)*)", re.MULTILINE)
_UNIONS = ("Event", "KnownEvent", "UnknownEvent")
_KIND = "A stable name for this type of event."
_TEXT = {"description": "The same in words, for people.", "type": "string"}


def json_schema(expansions: Expansions = ()) -> dict[str, Any]:
    """Describe what `unstructure` returns, with these plugins' events included.

    `$defs` holds `View`, `Event`, `Move`, `Card` and `BoxScore`. Later releases may add fields
    and kinds of event, so it allows those that it does not know. `KnownEvent` leaves them out.
    """
    schema = _Definitions()
    roots = [schema.of(cls) for cls in (View, Move, Card, SpecialCard, BoxScore)]
    classes = dict.fromkeys(stored_classes(ruleset(expansions)).values())
    events = [c for c in classes if issubclass(c, Event) and c not in (Event, SecretEvent)]
    defined = {cls: schema.reference(cls) for cls in events}  # The core's have first pick of names.
    known = [defined[cls] for cls in sorted(events, key=lambda cls: cls.kind)]
    schema["KnownEvent"] = {"description": "An event of a kind that is listed.", "anyOf": known}
    schema["UnknownEvent"] = _unknown_event(sorted({cls.kind for cls in events}))
    schema["Event"] = {"description": "Any event.", "anyOf": [*known, _ref("UnknownEvent")]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "bh2045 views, events, moves and cards",
        "anyOf": [*roots, _ref("KnownEvent"), _ref("Event")],
        "$defs": dict(sorted(schema.items())),
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _unknown_event(known: list[str]) -> Schema:
    kind = {"description": _KIND, "type": "string", "not": {"enum": known}}
    description = "An event of another plugin or a later release. Show its text."
    return {"description": description, **_object({"kind": kind, "text": dict(_TEXT)})}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _any_of(schemas: list[Schema]) -> Schema:
    distinct = [each for place, each in enumerate(schemas) if each not in schemas[:place]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


class _Definitions(dict[str, Any]):
    def __init__(self) -> None:
        super().__init__()
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> Schema:
        """Return the schema of a type, defining the classes that it uses. `{}` allows anything."""
        origin, args = get_origin(kind) or kind, get_args(kind)
        if origin in (Union, UnionType):
            return _any_of([self.of(arg) for arg in args])
        if origin is Literal:
            return {"enum": [unstructure(arg) for arg in args]}
        if origin is Annotated:
            return self.of(args[0])
        if hasattr(kind, "__supertype__"):  # A `NewType`.
            return self.of(kind.__supertype__)
        return self._of_class(origin, args) if isinstance(origin, type) else {}

    def _of_class(self, cls: type, args: tuple[Any, ...]) -> Schema:
        if issubclass(cls, Event):  # The field may hold a subclass, which has another kind.
            return _ref("Event")
        if (issubclass(cls, Enum) and not issubclass(cls, Flag)) or field_names(cls):
            return self.reference(cls)
        if cls is Fraction:
            return {"type": "string"}
        for primitive, name in _PRIMITIVES.items():
            if issubclass(cls, primitive):
                return {"type": name}
        if issubclass(cls, Value | Mapping):
            return {"type": "object"}
        if cls is tuple and args and args[-1] is not ...:
            return self._fixed_array(args)
        if issubclass(cls, tuple | list | frozenset):
            return {"type": "array", "items": self.of(args[0]) if args else {}}
        return {}

    def _fixed_array(self, args: Iterable[Any]) -> Schema:
        """Generators of types read `items` and the lengths, and few of them read `prefixItems`."""
        items = [self.of(arg) for arg in args]
        lengths = {"minItems": len(items), "maxItems": len(items)}
        places = {} if items.count(items[0]) == len(items) else {"prefixItems": items}
        return {"type": "array", **places, "items": _any_of(items), **lengths}

    def reference(self, cls: type) -> Schema:
        if cls not in self._names:
            self._names[cls] = name = _free_name(cls.__name__, (*_UNIONS, *self._names.values()))
            summary = cleandoc(cls.__doc__ or "").partition("\n")[0]
            self[name] = {"description": summary, **self._define(cls)}
        return _ref(self._names[cls])

    def _define(self, cls: type) -> Schema:
        if issubclass(cls, Enum):
            return {"enum": [unstructure(member) for member in cls]}
        hints, texts = _hints(cls), _descriptions(cls)
        properties = {n: _described(self.of(hints.get(n)), texts.get(n)) for n in field_names(cls)}
        if issubclass(cls, Event):
            properties = {"kind": {"description": _KIND, "const": cls.kind}, **properties}
        if issubclass(cls, Event | Move):
            properties["text"] = dict(_TEXT)
        return _object(properties)


def _free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name}{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)


def _hints(cls: type) -> dict[str, Any]:
    """Find the fields' types. One that defaults to `None` may hold that, whatever it says."""
    try:
        if not issubclass(cls, Value):
            return get_type_hints(cls)
        fields = attrs.fields(resolved(cls))
    except NameError:
        return {}
    return {f.name: Union[f.type, None] if f.default is None else f.type for f in fields}  # noqa: UP007


def _descriptions(cls: type) -> dict[str, str]:
    """Read what the docstrings of a class and its bases list under `Attributes:`."""
    lists = [cleandoc(each.__doc__ or "").partition("Attributes:")[2] for each in cls.__mro__[::-1]]
    found = (attribute for text in lists for attribute in _ATTRIBUTE.findall(text))
    return {name: " ".join(text.split()).replace("`None`", "`null`") for name, text in found}


def _described(schema: Schema, text: str | None) -> Schema:
    if not text:
        return schema
    # With a description beside a `$ref`, generators of types make a second copy of the type.
    return {"description": text, **({"allOf": [schema]} if "$ref" in schema else schema)}
