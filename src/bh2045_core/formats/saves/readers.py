"""Structure hooks that are stricter than those of cattrs, and quicker for what fills a save."""

from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from itertools import repeat
from types import NoneType
from typing import Any, TypeAlias, TypeVar, get_args, get_origin

from cattrs import Converter
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory
from cattrs.strategies import configure_union_passthrough

from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.bases import RunnerPath
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move, parse_move
from bh2045_core.pieces.terms import CardType, Hit, Speed
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.words import listed, quote, unknown

T = TypeVar("T")
Reader: TypeAlias = Callable[[Any, Any], Any]

_CARD_PILES = list[Card], tuple[Card, ...]


def exactly(value: object, wanted: type[T]) -> T:
    """cattrs would turn `None` into `"None"` and `"3"` into 3; a save must hold the real thing."""
    if type(value) is not wanted:
        # The value itself may be a secret.
        raise ValueError(f"expected {wanted.__name__}, not {type(value).__name__}")
    return value


def read_move(text: object, _: object = Move) -> Move:
    if not exactly(text, str).strip():
        raise ValueError("a move is empty")
    return parse_move(str(text))


def is_type(wanted: object) -> Callable[[Any], bool]:
    return lambda kind: bool(kind == wanted)


def register_readers(converter: Converter, ruleset: Ruleset) -> None:
    configure_union_passthrough(bool | int | str | None, converter)
    for primitive in (bool, int, str):
        converter.register_structure_hook(primitive, _read_primitive)
    converter.register_structure_hook_factory(_is_open_tuple, _tuple_reader)
    converter.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
    converter.register_structure_hook_func(is_type(Move), read_move)
    converter.register_structure_hook_func(_CARD_PILES.__contains__, _pile_reader(ruleset))
    _register_names(converter, Card, {**ruleset.cards}, lambda name: _odd_card(ruleset, name))
    for term in (CardType, Hit, Speed):
        _register_names(converter, term, {member.value: member for member in term}, term)
    converter.register_structure_hook_func(is_type(RunnerPath), _path_reader(converter))


def _read_primitive(value: object, wanted: type[T]) -> T:
    if type(value) is wanted:
        return value
    if issubclass(wanted, Enum):  # An enum of text or numbers is sent here too.
        return wanted(value)
    return exactly(value, wanted)


def _register_names(
    converter: Converter, kind: Any, by_name: dict[str, Any], read_other: Callable[[Any], object]
) -> None:
    """Read a type, alone or optional, by a look-up. `read_other` is slow, and names a mistake."""

    def reader(known: dict[Any, Any]) -> Reader:
        def read(name: Any, _: object) -> object:
            try:
                return known[name]
            except (KeyError, TypeError):
                return read_other(name)

        return read

    converter.register_structure_hook(kind, reader(by_name))
    converter.register_structure_hook(kind | NoneType, reader({**by_name, None: None}))


def _odd_card(ruleset: Ruleset, card_id: object) -> Card:
    """Find a scenario's blank card, or say why there is no such card."""
    try:
        return ruleset._cards[exactly(card_id, str)]
    except KeyError:
        if lists := [repr(each.name) for each in ruleset.plugins if each._marks]:
            problem = f"the save has the card {quote(card_id)}, which is not in {listed(lists)}"
            raise PluginError(f"{problem}: has the list changed since this match?") from None
        raise ValueError(unknown("card", card_id, ruleset.cards)) from None


def _pile_reader(ruleset: Ruleset) -> Reader:
    card_for = {**ruleset.cards}.__getitem__

    def read(ids: Any, pile: Any) -> Any:
        try:
            return pile.__origin__(map(card_for, ids))
        except (KeyError, TypeError):
            return pile.__origin__([_odd_card(ruleset, each) for each in ids])

    return read


def _is_open_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[1:] == (...,)


def _tuple_reader(kind: Any, converter: Converter) -> Reader:
    """cattrs would look up the hook for the items anew for every tuple."""
    member = get_args(kind)[0]
    hook = cache(lambda: converter.get_structure_hook(member))  # Not yet: it may hold this type.
    return lambda items, _: tuple(map(hook(), items, repeat(member)))


def _path_reader(converter: Converter) -> Reader:
    """Every hit has its runners' paths, and there are only a few dozen."""
    read = converter.get_structure_hook(RunnerPath, cache_result=False)
    known = lru_cache(typed=True)(lambda **fields: read(fields, RunnerPath))
    return lambda data, _: known(**data)
