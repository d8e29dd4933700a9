"""Describing a table in a scenario's keys."""

from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from bh2045_core.engine.table import Table
from bh2045_core.pieces.bases import letters
from bh2045_core.pieces.cards import Card
from bh2045_core.pipeline.standings import wins
from bh2045_core.scenarios.fields import PILES, SIDES

_WORLD_SERIES_GAMES = 7


def describe(table: Table) -> dict[str, Any] | None:
    """Return the keys, or `None` if no scenario can start at such a moment."""
    if (turn := _turn(table)) is None:
        return None
    keys: dict[str, Any] = {"options": dict(_options(table)), "turn": turn}
    keys |= {"free_agents": _ids(table.market.deck), "buy_row": _ids(table.market.row)}
    for name, seat in zip(SIDES, table.seats, strict=True):
        keys[name] = _side_keys(table, seat, turn) | dict(_plugins_keys(table, seat, True))
        if table.mode != "exhibition":
            keys[name]["wins"] = _series_score(table)[seat]
    return keys | dict(_plugins_keys(table, table.home, False))


def _options(table: Table) -> Iterator[tuple[str, object]]:
    rules = table.ruleset
    mode = "exhibition" if table.mode == "exhibition" else "standard"
    for name, value in table.options.items():
        defaults = rules.option_defaults.get(name, {"": rules.options[name].default})
        if set(defaults.values()) != {value} and rules.options[name].applies_to(mode):
            yield name, value


def _series_score(table: Table) -> dict[int, int]:
    """A longer match's score is lowered on both sides, to fit a series that is still open."""
    won = wins(table.results, table.seats)
    excess = max(won.values()) - (table.options.get("series") or _WORLD_SERIES_GAMES) // 2
    return {seat: max(count - max(excess, 0), 0) for seat, count in won.items()}


def _turn(table: Table) -> str | None:
    kinds = {question.decision.kind for question in table.agenda.pending}
    if len(table.seats) != 2 or not kinds:
        return None
    if any(side.in_buy_round for side in table.sides):
        return "buy"
    if kinds == {"commitment"} and not any(table.sides[seat].threats for seat in table.seats):
        return "extra"
    seat = table.agenda.pending[0].decision.seat
    if kinds == {"on-deck"} and seat != table.home:
        return "start"
    if kinds == {"turn"}:
        return f"{SIDES[seat == table.home]} {table.sides[seat].cards_played + 1}"
    return None


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]


def _side_keys(table: Table, seat: int, turn: str) -> dict[str, Any]:
    side = table.sides[seat]
    piles = {pile: _ids(getattr(side, pile)) for pile in PILES}
    turns = table.options["turns"]
    held = (table.options["hand_size"] or turns) - min(side.cards_played, turns)
    if turn in ("start", "extra", "buy"):  # A scenario has no extra cards In Play.
        piles["dugout"] += piles["in_play"][:-turns]
        piles["in_play"] = piles["in_play"][-turns:]
    if turn == "buy":
        return piles | {"runs": side.runs * bool(table.stage), "revenue": side.revenue}
    if turn in ("start", "extra") or side.automatic:
        drawn, held = piles["hand"] + piles["lineup"], 0 if turn == "start" else held
        piles["hand"], piles["lineup"] = drawn[:held], drawn[held:]
    return piles | {
        "on_deck": side.on_deck.id if side.on_deck else "",
        "runs": side.runs,
        "bases": letters(side.bases),
        "threats": [str(hit) for hit in side.threats],
    }


def _plugins_keys(table: Table, seat: int | None, per_side: bool) -> Iterator[tuple[str, object]]:
    """Where a memory is named as a scenario key, give it the special card or the only value."""
    for owner, memory in table.memories.listed():
        key = table.ruleset.scenario_keys.get(memory.kind)
        if key and key.per_side == per_side and owner == seat:
            values = attrs.astuple(memory, recurse=False)
            cards = [value for value in values if value in table.ruleset.special_cards]
            if len(found := cards or values) == 1 and isinstance(found[0], int | str):
                yield key.name, found[0]
