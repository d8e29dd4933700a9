"""The cattrs converter between a ruleset's tables and the JSON of saves."""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.cols import (
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.strategies import configure_union_passthrough

from bh2045_core.engine.agenda import Agenda
from bh2045_core.engine.memory import Memories, Memory
from bh2045_core.engine.questions import Question
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.exceptions import PluginError
from bh2045_core.files.stored_names import resolved, stored_classes
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move, parse_move
from bh2045_core.pieces.values import Value, is_detail
from bh2045_core.plugins.caching import made_once
from bh2045_core.plugins.finding import describe_failure
from bh2045_core.plugins.options import resolve_options
from bh2045_core.words import listed, quote, unknown

T = TypeVar("T")
_TYPE, _VERSION = "$type", "$version"
_MOST_REMEMBERED = 1 << 15
_BY_HAND = ("ruleset", "options", "agenda", "memories")


def exactly(value: object, wanted: type[T]) -> T:
    """cattrs would turn `None` into `"None"` and `"3"` into 3; a save must hold the real thing."""
    if type(value) is wanted:
        return value
    if issubclass(wanted, Enum):  # An enum of text or numbers is sent here too.
        return wanted(value)
    # The value itself may be a secret.
    raise ValueError(f"expected {wanted.__name__}, not {type(value).__name__}")


def _read_move(text: object, _: object) -> Move:
    if not exactly(text, str).strip():
        raise ValueError("a move is empty")
    return parse_move(str(text))


def _is_value(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Value)


class SaveConverter(Converter):
    """Stores cards by id, moves as text, and steps, events and memories by stable name."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(use_alias=True, forbid_extra_keys=True, detailed_validation=False)
        self._ruleset = ruleset
        self._classes = stored_classes(ruleset)
        self._names = {cls: name for name, cls in reversed(self._classes.items())}
        self._writer: Callable[[Any], Any] = cache(
            lambda cls: make_dict_unstructure_fn(resolved(cls), self, **_sparing(cls))
        )
        self._reader: Callable[[Any], Any] = cache(
            lambda cls: make_dict_structure_fn(resolved(cls), self)
        )
        # By identity, since `True` equals 1. Each is held, so that its id is not used again.
        self._written: dict[int, tuple[Value, dict[str, Any]]] = {}
        configure_union_passthrough(bool | int | str | None, self)
        for primitive in (bool, int, str):
            self.register_structure_hook(primitive, exactly)
        self.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
        self.register_structure_hook(Move, _read_move)
        self.register_structure_hook(Card, self._read_card)
        self.register_unstructure_hook_factory(is_namedtuple, namedtuple_dict_unstructure_factory)
        self.register_unstructure_hook_factory(_is_enum, _enum_writer)
        self.register_unstructure_hook_factory(_is_frozenset, self._set_writer)
        self.register_unstructure_hook(Card, lambda card: card.id)
        self.register_unstructure_hook(Move, str)
        self.register_unstructure_hook_func(_is_value, self.write_value)
        self.register_structure_hook_func(_is_value, self.read_value)
        omitted: dict[str, Any] = dict.fromkeys(_BY_HAND, override(omit=True))
        as_given: dict[str, Any] = dict.fromkeys(_BY_HAND, override(struct_hook=lambda v, _: v))
        self._write_fields = make_dict_unstructure_fn(Table, self, **omitted)
        self._read_fields = make_dict_structure_fn(Table, self, **as_given)

    def _read_card(self, card_id: object, _: object) -> Card:
        try:
            return self._ruleset.cards[exactly(card_id, str)]
        except KeyError:
            if lists := [repr(each.name) for each in self._ruleset.plugins if each.fingerprints]:
                problem = f"the save has the card {quote(card_id)}, which is not in {listed(lists)}"
                raise PluginError(f"{problem}: has the list changed since this match?") from None
            raise ValueError(unknown("card", card_id, self._ruleset.cards)) from None

    def _set_writer(self, kind: Any) -> Callable[[frozenset[Any]], list[Any]]:
        [member] = get_args(kind)
        return lambda items: sorted((self.unstructure(item, member) for item in items), key=repr)

    def write_value(self, value: Value) -> dict[str, Any]:
        if known := self._written.get(id(value)):
            return known[1]
        cls = type(value)
        if cls not in self._names:
            raise PluginError(
                f"{cls.__qualname__} cannot be saved: "
                "define it at the top level of a plugin's module"
            )
        try:
            data = {_TYPE: self._names[cls], **self._writer(cls)(value)}
            if isinstance(value, Memory):
                data[_VERSION] = value.version
            self._prove_readable(value, data)
        except PluginError:
            raise
        except Exception as error:
            message = f"{self._names[cls]} cannot be saved: {describe_failure(error)}"
            raise PluginError(message) from error
        if len(self._written) >= _MOST_REMEMBERED:
            self._written.clear()
        self._written[id(value)] = value, data
        return data

    def _prove_readable(self, value: Value, data: dict[str, Any]) -> None:
        """Fail now, while the game is still in memory, if a value would not load."""
        with suppress(Exception):
            if self.read_value(json.loads(json.dumps(data)), type(value)) == value:
                return
        for field in attrs.fields(type(value)):
            held, kind = getattr(value, field.name), field.type or Any
            try:
                stored = json.loads(json.dumps(self.unstructure(held, kind)))
                if self.structure(stored, kind) != held:
                    raise ValueError("it would load as another value")
            except Exception as error:
                problem = f"the field {field.name!r}: {error}; check its annotation"
                raise TypeError(problem) from error
        raise TypeError("it would load as another value: a converter must accept its own result")

    def read_value(self, data: Any, expected: type[T]) -> T:
        fields = exactly(data, dict).copy()
        name = fields.pop(_TYPE)
        cls = self._classes.get(name)
        if cls is None or not issubclass(cls, expected):
            raise self._unknown(exactly(name, str), expected)
        if issubclass(cls, Memory):
            fields = _migrated(cls, name, fields)
        try:
            value: T = self._reader(cls)(fields, cls)
        except Exception as error:
            if not self._owner(name) or isinstance(error, PluginError):
                raise
            raise PluginError(f"{name} cannot be read: {describe_failure(error)}") from error
        return value

    def _owner(self, name: str) -> str | None:
        """Name the plugin to which a stored name belongs, unless it is the core's."""
        owner = name.rpartition("/")[0].rpartition("/")[0]
        return owner if any(plugin.name == owner for plugin in self._ruleset.plugins) else None

    def _unknown(self, name: str, expected: type) -> Exception:
        if name not in self._classes and (owner := self._owner(name)):
            return PluginError(
                f"plugin {owner!r} has no {quote(name)}: the save comes from another version of it"
            )
        return ValueError(f"{quote(name)} is no {expected.__name__} that these plugins know")

    def write_table(self, table: Table) -> dict[str, Any]:
        agenda = table.agenda
        memories = [{"seat": s, "value": self.write_value(m)} for s, m in table.memories.listed()]
        return {
            **self._write_fields(table),
            "options": dict(table.options),
            "agenda": list(map(self.write_value, agenda.steps)),
            "asked": [self.write_value(question.decision) for question in agenda.pending],
            "secret_round": list(map(self.write_value, agenda.secret_round)),
            "sealed": {str(seat): str(move) for seat, move in agenda.sealed.items()},
            "memory": sorted(memories, key=lambda each: (each["value"][_TYPE], str(each["seat"]))),
        }

    def read_table(self, data: Any) -> Table:
        """Read a table. The pending decisions come without their moves."""
        fields = dict(exactly(data, dict))
        fields.pop("dealing", None)
        if fields["mode"] not in self._ruleset.modes:
            raise ValueError(unknown("mode", fields["mode"], self._ruleset.modes))
        options = resolve_options(self._ruleset, fields["mode"], fields["options"])
        agenda = Agenda(
            self.structure(fields["agenda"], list[Step]),
            tuple(map(Question, self.structure(fields.pop("asked"), list[Decision]))),
            self.structure(fields.pop("secret_round"), tuple[Decision, ...]),
            {int(seat): _read_move(move, Move) for seat, move in fields.pop("sealed").items()},
        )
        memories = fields.pop("memory")
        fields |= {"ruleset": self._ruleset, "options": MappingProxyType(options), "agenda": agenda}
        table: Table = self._read_fields(fields | {"memories": Memories()}, Table)
        for each in memories:
            seat = None if each["seat"] is None else exactly(each["seat"], int)
            if seat not in (None, *range(len(table.sides))):
                raise ValueError(f"a memory belongs to seat {quote(seat)}, which does not exist")
            table.remember(self.read_value(each["value"], Memory), seat)
        return table


def _sparing(cls: type[Value]) -> dict[str, Any]:
    return {f.name: override(omit_if_default=True) for f in attrs.fields(cls) if is_detail(f)}


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)


def _enum_writer(kind: type[Enum]) -> Callable[[object], object]:
    """A plugin may have put `"1B"` where `Hit.SINGLE` belongs; the two are equal."""
    return lambda member: kind(member).value


def _is_frozenset(kind: Any) -> bool:
    return get_origin(kind) is frozenset


def _migrated(cls: type[Memory], name: str, fields: dict[str, Any]) -> dict[str, Any]:
    version = exactly(fields.pop(_VERSION), int)
    if version < 1:
        raise ValueError(f"{name} has no valid version")
    if version > cls.version:
        raise PluginError(f"{name} was saved by a newer version of its plugin: upgrade it")
    try:
        return fields if version == cls.version else cls.migrate(fields, version)
    except Exception as error:
        raise PluginError(f"{name} cannot be read: {describe_failure(error)}") from error


@made_once
def converter_for(ruleset: Ruleset) -> SaveConverter:
    return SaveConverter(ruleset)
