"""The ways in which a case can be made a little simpler."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, TypeVar

import attrs

import bh2045_core as bh
from bh2045_core.testing import Case, Position, Setup

T = TypeVar("T")

_EARLY_TURNS = ("visitor 1", "home 1", "visitor 2", "home 2")
_FEW = 3
_SIDES = ("visitor", "home")


def simpler_cases(case: Case) -> Iterator[Case]:
    start, moves = case
    assert isinstance(start, Setup | Position)
    if isinstance(start, Position):
        yield from (Case(attrs.evolve(start, keys=keys), moves) for keys in _simpler(start.keys))
        yield from _without_pinch_hit(start, moves)
        yield from _one_card_alone(start)
    else:
        yield from (Case(setup, moves) for setup in _simpler_setups(start))
    for plugins in _without_each(list(start.expansions)):
        yield Case(attrs.evolve(start, expansions=plugins), moves)
    yield from (Case(start, tuple(fewer)) for fewer in _shorter(list(moves)))


def _without_pinch_hit(start: Position, moves: tuple[tuple[int, bh.Move], ...]) -> Iterator[Case]:
    """Hand a pinch hitter to its side, to be played like any card."""
    for place, (seat, move) in enumerate(moves):
        side = start.keys.get(_SIDES[seat], {})
        pile = move.args[-1].replace("-", "_") if move.verb == "pinch-hit" else ""
        if side.get(pile) and move.args[0] in side.get("hand", ()):
            card, *rest = side[pile] if pile == "lineup" else [side[pile]]
            hand = [card if each == move.args[0] else each for each in side["hand"]]
            keys = {**start.keys, _SIDES[seat]: {**side, "hand": hand, pile: rest}}
            direct = (*moves[:place], (seat, bh.Move("play", (card,))), *moves[place + 1 :])
            yield Case(attrs.evolve(start, keys=keys), direct)


def _one_card_alone(start: Position) -> Iterator[Case]:
    """Play each card that Extra Innings would draw on an ordinary turn, with nothing else."""
    if start.keys.get("turn") != "extra":
        return
    shared = {key: value for key, value in start.keys.items() if key not in _SIDES}
    for seat, name in enumerate(_SIDES):
        side = start.keys.get(name, {})
        for card in side.get("lineup", ()):
            keys = {
                **shared,
                "turn": f"{name} 2",
                name: {**_without(side, "lineup"), "hand": [card]},
            }
            yield Case(attrs.evolve(start, keys=keys), ((seat, bh.Move("play", (card,))),))


def _simpler_setups(setup: Setup) -> Iterator[Setup]:
    for options in _without_each(list(setup.options.items())):
        yield attrs.evolve(setup, options=dict(options))
    if setup.teams:
        yield attrs.evolve(setup, teams=None)
        bare = [attrs.evolve(t, minors=()) if isinstance(t, bh.Team) else t for t in setup.teams]
        yield attrs.evolve(setup, teams=tuple(bare))


def _simpler(keys: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield a scenario's keys with one part dropped or made plainer, the large parts first."""
    for key, value in keys.items():
        yield _without(keys, key)
        yield from ({**keys, key: plainer} for plainer in _plainer(key, value))
    if keys.get("turn") == "extra":  # The score must stay tied.
        sides = [name for name in _SIDES if name in keys]
        yield {**keys, **{name: _without(keys[name], "runs") for name in sides}}
        if any(keys[name].get("runs", 0) > 1 for name in sides):
            yield {**keys, **{name: {**keys[name], "runs": 1} for name in sides}}


def _without(keys: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in keys.items() if name != key}


def _plainer(key: str, value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping):
        yield from _simpler(value)
    elif isinstance(value, list):
        yield from _shorter(value)
    elif key == "bases":
        yield from (f"{value[:n]}-{value[n + 1 :]}" for n in range(3) if value[n] != "-")
    elif key == "runs" and value > 1:
        yield from (1, value - 1)
    elif key == "turn":
        yield from takewhile(lambda turn: turn != value, _EARLY_TURNS)


def _shorter(items: list[T]) -> Iterator[list[T]]:
    if len(items) > _FEW:
        yield from (items[: len(items) // 2], items[len(items) // 2 :])
    yield from _without_each(items)


def _without_each(items: list[T]) -> Iterator[list[T]]:
    return (items[:place] + items[place + 1 :] for place in range(len(items)))
