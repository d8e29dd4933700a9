"""The base of events, steps and plugin memory: small immutable records."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, ParamSpec, TypeVar, cast, dataclass_transform

import attrs

P = ParamSpec("P")
V = TypeVar("V", bound="Value")

_CORE = __name__.partition(".")[0]
_SHARED_VALUES = 1 << 15
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_made = count(1)


@cache
def _shared(cls: type, /, *args: Any, **kwargs: Any) -> Any:
    if next(_made) % _SHARED_VALUES == 0:
        _shared.cache_clear()  # Starting afresh now and then is quicker than an LRU's bookkeeping.
    return type.__call__(cls, *args, **kwargs)


def _vet_settings(name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> None:
    """An annotation would make a setting a field, and `public: bool = False` a public secret."""
    for field, annotation in namespace.get("__annotations__", {}).items():
        is_setting = any(isinstance(getattr(base, field, None), str | int) for base in bases)
        if is_setting and "ClassVar" not in str(annotation):
            raise TypeError(f"{name}.{field} is a setting: assign it without an annotation")


@dataclass_transform(frozen_default=True)
class _ValueType(type):
    """Makes each subclass a frozen attrs class, and hands out recently made values again.

    Matches make the same few thousand values over and over. Sharing them is faster than building
    them, lets a log cost one pointer an event, and refuses a mutable field, which cannot be hashed.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> type:
        if "__attrs_attrs__" in namespace:  # attrs is rebuilding the class with slots.
            return super().__new__(cls, name, bases, namespace)
        _vet_settings(name, bases, namespace)
        namespace.setdefault("kind", _WORD_START.sub("-", name).strip("_").lower())
        # `Value` has the other methods once for all; generating them would double the import time.
        freeze = attrs.frozen(eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
        made: Any = freeze(super().__new__(cls, name, bases, namespace))
        made._identity = attrgetter("kind", *(field.name for field in made.__attrs_attrs__))
        if made.__module__.partition(".")[0] != _CORE:
            made._vet_class()
        return cast(type, made)

    if not TYPE_CHECKING:
        __call__ = _shared


@dataclass_transform(frozen_default=True)
class UnsharedType(_ValueType):
    """For families of values that seldom recur, and would only crowd out those that do."""

    if not TYPE_CHECKING:
        __call__ = type.__call__


class Value(metaclass=_ValueType):
    """An immutable record. A subclass lists its fields with annotations, and needs no decorator.

    Fields hold numbers, text, cards, enums, other values, and tuples of those.

    Attributes:
        kind: The name under which it is saved. The default is the class's name in kebab-case,
            so set it before you rename a class that people have in their saves.
    """

    kind: ClassVar[str]
    __attrs_attrs__: ClassVar[Any]
    _identity: ClassVar[Any]  # Gets the kind and all the fields of an instance.

    @classmethod
    def _vet_class(cls) -> None:
        """Refuse the slips in a plugin's class that would otherwise show much later, or never."""
        for field in cls.__attrs_attrs__:
            if isinstance(field.default, list | dict | set):
                raise TypeError(f"{cls.__name__}.{field.name} has a mutable default: use a tuple")

    def _fields(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in self.__attrs_attrs__}

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(other) is type(self) and self._identity(self) == self._identity(other)

    def __hash__(self) -> int:
        return hash(self._identity(self))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(self._fields().values())


def quick(cls: Callable[P, V]) -> Callable[P, V]:
    """Make a constructor that skips the metaclass, and so takes a third of the time."""
    return cast("Callable[P, V]", lru_cache(maxsize=1 << 13)(cls))
