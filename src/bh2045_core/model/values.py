"""The base of events, steps and plugin memory: small immutable records."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

import attrs

_SHARED_VALUES = 1 << 14
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


@dataclass_transform(frozen_default=True)
class _ValueType(type):
    """Makes each subclass a frozen attrs class, and hands out recently made values again.

    Matches make the same few thousand values over and over. Sharing them is faster than building
    them, lets a log cost one pointer an event, and refuses a mutable field, which cannot be hashed.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> type:
        if "__attrs_attrs__" in namespace:  # attrs is rebuilding the class with slots.
            return super().__new__(cls, name, bases, namespace)
        namespace.setdefault("kind", _WORD_START.sub("-", name).strip("_").lower())
        # `Value` has the other methods once for all; generating them would double the import time.
        freeze = attrs.frozen(eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
        return freeze(super().__new__(cls, name, bases, namespace))

    if not TYPE_CHECKING:
        __call__ = lru_cache(maxsize=_SHARED_VALUES)(type.__call__)


class Value(metaclass=_ValueType):
    """An immutable record. A subclass lists its fields with annotations, and needs no decorator.

    Fields hold numbers, text, cards, enums, other values, and tuples of those.

    Attributes:
        kind: The name under which it is saved. The default is the class's name in kebab-case,
            so set it before you rename a class that people have in their saves.
    """

    kind: ClassVar[str]
    __attrs_attrs__: ClassVar[Any]

    def _fields(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in self.__attrs_attrs__}

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.kind, *self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(self._fields().values())
