"""The base of events, steps and plugin memory: small immutable records."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, ParamSpec, TypeVar, dataclass_transform

import attrs

P = ParamSpec("P")
V = TypeVar("V", bound="Value")

_CORE = __name__.partition(".")[0]
_SHARED_VALUES = 1 << 14
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


def quick(make: Callable[P, V], *, typed: bool = False) -> Callable[P, V]:
    """Cache a constructor. On a value's class this skips the metaclass, and is thrice as fast."""
    made = count(1)

    @lru_cache(maxsize=None, typed=typed)
    def shared(*args: Any, **kwargs: Any) -> V:
        if next(made) % _SHARED_VALUES == 0:
            shared.cache_clear()  # Starting afresh now and then is quicker than an LRU's upkeep.
        return make(*args, **kwargs)

    return shared  # type: ignore[return-value]


def _declared_fields(name: str, bases: tuple[type, ...], body: dict[str, Any]) -> dict[str, Any]:
    """Map each field of a new class to its default, and take the defaults out of its body."""
    if "__attrs_attrs__" in body:
        raise TypeError(f"{name} is frozen already: remove its decorator")
    fields = {k: v for base in bases[::-1] for k, v in getattr(base, "_defaults", {}).items()}
    for field, annotation in body.get("__annotations__", {}).items():
        if "ClassVar" in str(annotation):
            continue
        # As a field, `public: bool = False` would make a secret public.
        if any(isinstance(getattr(base, field, None), str | int) for base in bases):
            raise TypeError(f"{name}.{field} is a setting: assign it without an annotation")
        fields[field] = body.pop(field, attrs.NOTHING)
        if isinstance(fields[field], list | dict | set):
            raise TypeError(f"{name}.{field} has a mutable default: use a tuple")
    optional = [default is not attrs.NOTHING for default in fields.values()]
    if optional != sorted(optional):
        raise TypeError(f"{name}: the fields that have defaults must come last")
    return fields


def _init_on_first_use(self: "Value", /, *args: Any, **kwargs: Any) -> None:
    """Compile the class's own `__init__`, as attrs would have, and call it."""
    cls: Any = type(self)
    lines = [f"def __init__({', '.join(['self', *cls._defaults])}):", " pass"]
    lines += [f" _set_{field}(self, {field})" for field in cls._defaults]
    namespace = {f"_set_{field}": getattr(cls, field).__set__ for field in cls._defaults}
    exec("\n".join(lines), namespace)
    init = namespace["__init__"]
    init.__qualname__ = cls.__name__
    init.__defaults__ = tuple(each for each in cls._defaults.values() if each is not attrs.NOTHING)
    cls.__init__ = init
    init(self, *args, **kwargs)


@cache
def _attrs_fields(cls: Any) -> Any:
    fields = {field: attrs.field(default=default) for field, default in cls._defaults.items()}
    for base in cls.__mro__[::-1]:
        for field in fields.keys() & vars(base).get("__annotations__", {}):
            fields[field].type = base.__annotations__[field]
    return attrs.fields(attrs.make_class(cls.__name__, fields))


@dataclass_transform(frozen_default=True)
class _ValueType(type):
    """Gives each subclass slots for its fields, and hands out recently made values again.

    Matches make the same few thousand values over and over. Sharing them is faster than building
    them, lets a log cost one pointer an event, and refuses a mutable field, which cannot be hashed.

    To attrs and cattrs these are attrs classes, but their fields are described only on demand:
    decorating a hundred classes would take as long as importing attrs itself.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
        fields = _declared_fields(name, bases, body)
        values: list[Any] = [base for base in bases if isinstance(base, _ValueType)]
        body.setdefault("kind", _WORD_START.sub("-", name).strip("_").lower())
        body["__slots__"] = [f for f in fields if not any(f in b._defaults for b in values)]
        body["__init__"] = _init_on_first_use
        body["__match_args__"] = tuple(fields)
        body["_defaults"] = fields
        body["_identity"] = attrgetter("kind", *fields)
        made: Any = super().__new__(cls, name, bases, body)
        if made.__module__.partition(".")[0] != _CORE:
            made._vet_class()
        return made  # type: ignore[no-any-return]

    if not TYPE_CHECKING:
        __call__ = quick(type.__call__, typed=True)  # One game's `True` must not be another's 1.
        __attrs_attrs__ = property(_attrs_fields)


@dataclass_transform(frozen_default=True)
class UnsharedType(_ValueType):
    """For families of values that seldom recur, and would only crowd out those that do."""

    if not TYPE_CHECKING:
        __call__ = type.__call__


class Value(metaclass=_ValueType):
    """An immutable record. A subclass lists its fields with annotations, and needs no decorator.

    Fields hold numbers, text, cards, enums, other values, and tuples of those. `attrs.evolve`
    makes a changed copy.

    Attributes:
        kind: The name under which it is saved. The default is the class's name in kebab-case,
            so set it before you rename a class that people have in their saves.
    """

    kind: ClassVar[str]
    _defaults: ClassVar[dict[str, Any]]  # Every field, in order.
    _identity: ClassVar[Any]  # Gets the kind and all the fields of an instance.
    if TYPE_CHECKING:
        __attrs_attrs__: ClassVar[Any]

    @classmethod
    def _vet_class(cls) -> None:
        """Refuse the slips in a plugin's class that would otherwise show much later, or never."""

    def _fields(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in self._defaults}

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError

    __delattr__ = __setattr__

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
