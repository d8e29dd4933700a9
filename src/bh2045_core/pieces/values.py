"""The base of events, steps and plugin memory: frozen attrs classes that need no decorator."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

import attrs

_CORE = __name__.partition(".")[0]
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_DETAIL = "bh2045-detail"

T = TypeVar("T")


def detail(default: T) -> T:
    """Declare a field that earlier releases lacked.

    It is not compared, so an event out of an older save equals the one that a replay gives.
    """
    return attrs.field(default=default, eq=False, metadata={_DETAIL: True})


def is_detail(field: "attrs.Attribute[Any]") -> bool:
    return _DETAIL in field.metadata


def is_from_core(kind: type) -> bool:
    return kind.__module__.partition(".")[0] == _CORE


@lru_cache(maxsize=1 << 10)
def fields_getter(kind: "type[Value]") -> Callable[["Value"], object]:
    """Return what gets all the fields that `__init__` sets, compared or not."""
    given = [f.name for f in attrs.fields(kind) if f.init or f.default is not attrs.NOTHING]
    return attrgetter(*given or ["kind"])


def _immutable(value: "Value", _field: object, _held: object) -> None:
    """Copies of a game share their values, so a list in one would change in all of them."""
    try:
        hash(fields_getter(type(value))(value))
    except TypeError:
        raise TypeError(
            f"a {type(value).__name__} holds something unhashable: "
            "events, steps and memories hold tuples, never lists, sets or dicts"
        ) from None


def _check_field(cls: type, field: "attrs.Attribute[Any]") -> None:
    # As a field, `public: bool = False` would make a secret public.
    if any(isinstance(getattr(base, field.name, None), str | int) for base in cls.__bases__):
        raise TypeError(
            f"{cls.__name__}.{field.name} is a setting: assign it without an annotation"
        )
    if isinstance(field.default, list | dict | set) and not field.converter:
        raise TypeError(f"{cls.__name__}.{field.name} has a mutable default: use a tuple")


def _arrange(cls: type, fields: "list[attrs.Attribute[Any]]") -> "list[attrs.Attribute[Any]]":
    """Check the fields, and keep an inherited one in its place if it is listed again."""
    bases = [base for base in reversed(cls.__bases__) if attrs.has(base)]
    order = [f.name for base in bases for f in attrs.fields(base)]
    order += [field.name for field in fields]
    fields = sorted(fields, key=lambda field: order.index(field.name))
    optional = [f.default is not attrs.NOTHING for f in fields if f.init and not f.kw_only]
    if optional != sorted(optional):
        raise TypeError(f"{cls.__name__}: the fields that have defaults must come last")
    for field in fields:
        _check_field(cls, field)
    if fields and not fields[0].inherited:  # type: ignore[attr-defined]
        # Validators run once every field is set, so one of them can look at all.
        own = fields[0].validator
        guard = attrs.validators.and_(_immutable, own) if own else _immutable
        fields[0] = fields[0].evolve(validator=guard)
    return fields


@dataclass_transform(frozen_default=True, field_specifiers=(attrs.field,))
class _ValueType(type):
    """Applies `attrs.frozen`, which makes the class a second time in order to give it slots."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **kwargs: Any
    ) -> type:
        if "_is_finished" in body:
            raise TypeError(f"{name} is frozen already: remove its decorator")
        body.setdefault("kind", _WORD_START.sub("-", name).strip("_").lower())
        made: Any = super().__new__(cls, name, bases, body, **kwargs)
        if "__attrs_attrs__" not in body:
            made = attrs.frozen(
                made, auto_attribs=True, weakref_slot=False, field_transformer=_arrange
            )
        return made  # type: ignore[no-any-return]

    def __init__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **_: Any) -> None:
        if "__attrs_attrs__" not in body:
            cls._is_finished = True


class Value(metaclass=_ValueType):
    """A frozen attrs class. A subclass lists its fields with annotations, and needs no decorator.

    Fields hold numbers, text, cards, enums, other values, and tuples of those. `attrs.field`,
    `attrs.evolve` and the rest of attrs work as usual.

    Attributes:
        kind: The name under which it is saved. The default is the class's name in kebab-case,
            so set it before you rename a class that people have in their saves.
    """

    kind: ClassVar[str]
    if TYPE_CHECKING:
        __attrs_attrs__: ClassVar[Any]
