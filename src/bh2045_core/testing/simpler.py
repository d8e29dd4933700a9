"""The ways in which a case can be made a little simpler."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, TypeVar

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.pieces.cards import Team, blank_card
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.lookup import ruleset
from bh2045_core.scenarios.fields import SIDES
from bh2045_core.testing.cases import Case
from bh2045_core.testing.starts import Position, Setup

T = TypeVar("T")

_TURNS = [f"{side} {number}" for number in range(1, 10) for side in SIDES]
_COUNTS = ("runs", "wins", "revenue")
_RUNS = range(1, 6)
_OF_A_MINI_GAME = ("runs", "hand", "on_deck", "bases", "threats")
_ENOUGH_REVENUE = 20
_FEW = 3


def simpler_cases(case: Case) -> Iterator[Case]:
    """Yield the ways that keep what the start was asked to have."""
    for simpler in _simpler_cases(case):
        start = simpler.start
        assert isinstance(start, Setup | Position)
        keys = start.keys if isinstance(start, Position) else {"options": start.options}
        if _has({**keys, "expansions": [each.name for each in start.expansions]}, start.asked):
            yield simpler


def _has(value: Any, asked: Any) -> bool:
    if isinstance(asked, Mapping):
        return all(_has((value or {}).get(key), part) for key, part in asked.items())
    return set(asked) <= set(value or ()) if isinstance(asked, list) else bool(value == asked)


def named_cards(case: Case) -> set[str]:
    """Find the ids of the player and special cards that a case names."""
    rules, start = ruleset(case.start.expansions), case.start
    words = {word for _, move in case.moves for word in move.args}
    words.update(_words(start.keys if isinstance(start, Position) else ()))
    return {word for word in words if word in rules.cards or word in rules.special_cards}


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _words(part)


def _simpler_cases(case: Case) -> Iterator[Case]:
    start, moves = case
    assert isinstance(start, Setup | Position)
    if isinstance(start, Position):
        yield from _at_the_buy_round(start, moves)
        yield from (Case(attrs.evolve(start, keys=keys), moves) for keys in _simpler(start.keys))
        yield from _without_pinch_hit(start, moves)
        yield from _one_card_alone(start)
        yield from _with_plainer_moves(start, moves)
        yield from _with_a_plainer_card(start, moves)
    else:
        yield from (Case(setup, moves) for setup in _simpler_setups(start))
    for plugins in _fewer_plugins(case):
        yield Case(attrs.evolve(start, expansions=plugins), moves)
    yield from (Case(start, tuple(fewer)) for fewer in _shorter(list(moves)))


def _fewer_plugins(case: Case) -> Iterator[list[Plugin]]:
    """A ruleset is slow to build, so all the expansions that seem idle go at once."""
    plugins = list(case.start.expansions)
    owners = {ruleset(plugins).owner("card", card) for card in named_cards(case)}
    needed = [each for each in plugins if each.name in owners or not each.installed]
    if len(needed) < len(plugins) - 1:
        yield needed
    yield from _without_each(plugins)


def _at_the_buy_round(start: Position, moves: tuple[tuple[int, Move], ...]) -> Iterator[Case]:
    """Skip the end of a mini-game, or else its score, and give it to each side in turn."""
    is_over = start.keys.get("turn") == "buy"
    if is_over and not any(start.keys.get(name, {}).get("runs") for name in SIDES):
        return
    for dropped in (_OF_A_MINI_GAME, _OF_A_MINI_GAME[1:])[: 2 - is_over]:
        for winner in SIDES:
            keys = {**start.keys, "turn": "buy"}
            for name in SIDES:
                side, won = _without(keys.get(name, {}), *dropped), int(name == winner)
                wins = side.get("wins", 0)
                keys[name] = side | {"wins": max(wins, won) if is_over else wins + won}
            yield Case(attrs.evolve(start, keys=keys), moves)


def _with_a_plainer_card(start: Position, moves: tuple[tuple[int, Move], ...]) -> Iterator[Case]:
    """Let a blank stand in for a card on a team, or one of the base game's for an expansion's."""
    rules, named = ruleset(start.expansions), named_cards(Case(start, moves))
    used, in_market = set(_words(start.keys)), set(_words(_without(start.keys, *SIDES)))
    spare = [c for c in rules.free_agents if rules.owner("card", c.id) == BASE.name]
    for card in (rules.cards[id] for id in sorted(named & rules.cards.keys())):
        blanks = (f"{card.type}-{number}" for number in range(1, len(used) + 2))
        others = [] if card.id in in_market else [next(id for id in blanks if id not in used)]
        if rules.owner("card", card.id) != BASE.name:
            free = [c for c in spare if c.id not in used]
            others += [c.id for c in free if c.hits == card.hits][:1]
            others += [c.id for c in free if (c.type, c.cost) == (card.type, card.cost)][:1]
        for other in others:
            renamed = [(s, Move(m.verb, _renamed(m.args, card.id, other))) for s, m in moves]
            keys = _renamed(start.keys, card.id, other)
            yield Case(attrs.evolve(start, keys=keys), tuple(renamed))


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, Mapping):
        return {key: _renamed(part, old, new) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_renamed(part, old, new) for part in value)
    return new if value == old else value


def _without_pinch_hit(start: Position, moves: tuple[tuple[int, Move], ...]) -> Iterator[Case]:
    """Hand a pinch hitter to its side, to be played like any card."""
    for place, (seat, move) in enumerate(moves):
        side = start.keys.get(SIDES[seat], {})
        pile = move.args[-1].replace("-", "_") if move.verb == "pinch-hit" else ""
        if side.get(pile) and move.args[0] in side.get("hand", ()):
            card, *rest = side[pile] if pile == "lineup" else [side[pile]]
            hand = [card if each == move.args[0] else each for each in side["hand"]]
            keys = {**start.keys, SIDES[seat]: {**side, "hand": hand, pile: rest}}
            direct = (*moves[:place], (seat, Move("play", (card,))), *moves[place + 1 :])
            yield Case(attrs.evolve(start, keys=keys), direct)


def _one_card_alone(start: Position) -> Iterator[Case]:
    """Play a card that might be turned up on an ordinary turn instead, with little else."""
    shared = _without(start.keys, *SIDES)
    for seat, (name, other) in enumerate((SIDES, SIDES[::-1])):
        side = start.keys.get(name, {})
        unseen = [side.get("on_deck"), *side.get("lineup", ()), *side.get("dugout", ())]
        for card in [card for card in unseen if card and not blank_card(card)][:_FEW]:
            own = {
                **_without(side, "lineup", "on_deck", "dugout", "in_play", "threats"),
                "hand": [card],
            }
            keys = {**shared, "turn": f"{name} 2", name: own}
            for rival in ({}, {other: {"threats": ["1B", "2B", "HR"]}}):
                yield Case(attrs.evolve(start, keys=keys | rival), ((seat, Move("play", (card,))),))


def _with_plainer_moves(start: Position, moves: tuple[tuple[int, Move], ...]) -> Iterator[Case]:
    for place, (seat, move) in enumerate(moves):
        if move.verb in ("save", "on-deck", "buy"):
            yield Case(start, (*moves[:place], (seat, PASS), *moves[place + 1 :]))
    if moves and start.keys.get("turn") != "extra":
        sides = {n: _without(start.keys.get(n, {}), "threats", "hand", "runs") for n in SIDES}
        yield Case(attrs.evolve(start, keys={**start.keys, **sides, "turn": "extra"}), ())


def _simpler_setups(setup: Setup) -> Iterator[Setup]:
    for options in _without_each(list(setup.options.items())):
        yield attrs.evolve(setup, options=dict(options))
    if setup.teams:
        yield attrs.evolve(setup, teams=None)
        bare = [attrs.evolve(t, minors=()) if isinstance(t, Team) else t for t in setup.teams]
        yield attrs.evolve(setup, teams=tuple(bare))


def _simpler(keys: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield a scenario's keys with one part dropped or made plainer, the large parts first."""
    if any(value in ("", [], {}) for value in keys.values()):
        yield {key: value for key, value in keys.items() if value not in ("", [], {})}
    for key, value in keys.items():
        yield _without(keys, key)
        yield from ({**keys, key: plainer} for plainer in _plainer(key, value))
    sides = [name for name in SIDES if name in keys]
    for name in sides:  # Runs that are about to come in may as well be on the board.
        if (still := _without(keys[name], "threats", "bases", "hand")) != keys[name]:
            yield from ({**keys, name: still | {"runs": still.get("runs", 0) + n}} for n in _RUNS)
        if keys.get("turn") == "buy" and keys[name].get("in_play"):
            yield {**keys, name: _without(keys[name], "in_play") | {"revenue": _ENOUGH_REVENUE}}
    for key in ("runs", "wins"):  # A lead or a tie may be what matters.
        common = min([keys[name].get(key, 0) for name in sides]) if len(sides) == 2 else 0
        for step in sorted({common, common - 1} - {0, -1}, reverse=True):
            yield {**keys, **{n: {**keys[n], key: keys[n][key] - step} for n in sides}}


def _without(keys: Mapping[str, Any], *dropped: str) -> dict[str, Any]:
    return {name: value for name, value in keys.items() if name not in dropped}


def _plainer(key: str, value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping):
        yield from _simpler(value)
    elif isinstance(value, list):
        yield from _shorter(value)
    elif key == "bases":
        yield from (f"{value[:n]}-{value[n + 1 :]}" for n in range(3) if value[n] != "-")
    elif key in _COUNTS:
        yield from sorted({min(1, value), value // 2, max(value - 1, 0)} - {value})
    elif key == "turn":
        yield from takewhile(lambda turn: turn != value, _TURNS[: None if value in _TURNS else 4])


def _shorter(items: list[T]) -> Iterator[list[T]]:
    if len(items) > _FEW:
        yield from (items[: len(items) // 2], items[len(items) // 2 :])
    yield from _without_each(items)


def _without_each(items: list[T]) -> Iterator[list[T]]:
    return (items[:place] + items[place + 1 :] for place in range(len(items)))
