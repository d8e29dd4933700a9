"""Laying out a scenario's position."""

import re
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Any

from bh2045_core.engine.chance import seeded
from bh2045_core.engine.integrity import count_cards, doubled_cards, every_card
from bh2045_core.engine.market import Market
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.game import Game
from bh2045_core.match.history import History
from bh2045_core.match.setup import Settings
from bh2045_core.pieces.cards import Card
from bh2045_core.pipeline.mini_game import MiniGame, seat_sides, steps_of
from bh2045_core.plugins.failures import blame
from bh2045_core.scenarios import fields
from bh2045_core.stages import EndMatch
from bh2045_core.words import counted, listed, quote

_FIRST_FILLER = 101
_TURN = re.compile(r"(visitor|home) *([1-9])")


def _turns_taken(turn: object, turns: int) -> int | None:
    """Count the turns before the position, with `None` for one before the draw."""
    word = " ".join(str(turn).lower().split())
    if word in ("start", "extra"):
        return None if word == "start" else 2 * turns
    if (match := _TURN.fullmatch(word)) and int(match[2]) <= turns:
        return 2 * (int(match[2]) - 1) + fields.seat(match[1])
    raise ValueError(
        f"turn: expected 'start', 'extra', or 'visitor 1' to 'home {turns}', not {quote(turn)}"
    )


def lay_out(ruleset: Ruleset, setup: Settings, data: Mapping[str, Any]) -> Table:
    """Build the table, with its steps queued. An impossible position raises `ValueError`."""
    turns = setup.options["turns"]
    taken = _turns_taken(data.get("turn", "visitor 1"), turns)
    deck, row = (fields.read(key, data.get(key, []), ruleset) for key in ("free_agents", "buy_row"))
    sides = [Side(seat, name.title()) for seat, name in enumerate(fields.SIDES)]
    chance = seeded(setup.seed or 0, "match")
    table = Table(ruleset, setup.mode, setup.options, chance, sides, Market(deck, [row]))
    mini_game = MiniGame("exhibition", (0, 1))
    seat_sides(table, mini_game)
    plugin_keys = [key for key in ruleset.scenario_keys.values() if key.per_side]
    given = [
        fields.keyed(data.get(name, {}), (*fields.SIDE_KEYS, *(k.name for k in plugin_keys)), name)
        for name in fields.SIDES
    ]
    for side in sides:
        _place(side, given[side.seat], ruleset)
    named = every_card(table)
    if doubled := [card.id for card in doubled_cards(table)]:
        raise ValueError(f"{listed(doubled)} is in two places")
    if banned := [card.id for card in named if card.id in table.banned]:
        raise ValueError(f"the option 'ban' keeps {listed(banned)} out of the match")
    fillers = (ruleset.cards[f"robot-{number}"] for number in count(_FIRST_FILLER))
    unused = (card for card in fillers if card not in named)
    for side in sides:
        _fill(side, taken, unused, setup.options)
    if taken == 2 * turns and sides[0].runs != sides[1].runs:
        raise ValueError("Extra Innings need a tied score")
    count_cards(table)
    for key in ruleset.scenario_keys.values():
        for seat, values in enumerate(given) if key.per_side else [(None, data)]:
            try:
                if key.name in values:
                    key.apply(table, seat, values[key.name])
            except ValueError as error:
                raise ValueError(f"{key.name}: {error}") from None
            except Exception as error:
                raise blame(error, table) from error
    table.then(*steps_of(mini_game, turns, taken), EndMatch())
    return table


def _place(side: Side, given: Mapping[str, Any], ruleset: Ruleset) -> None:
    for key in fields.SIDE_KEYS:
        if key in given:
            value = fields.read(key, given[key], ruleset, f"{fields.SIDES[side.seat]}.")
            setattr(side, key, next(iter(value), None) if key == "on_deck" else value)


def _fill(
    side: Side, taken: int | None, fillers: Iterator[Card], options: Mapping[str, Any]
) -> None:
    """Make up what the scenario leaves out with blank Robots, and check the rest."""
    name = fields.SIDES[side.seat]
    played = ((taken or 0) + 1 - side.seat) // 2
    held = 0 if taken is None else (options["hand_size"] or options["turns"]) - played

    def missing(key: str, present: int, size: int) -> list[Card]:
        if present > size:
            raise ValueError(f"{name} has {counted(present, 'card')} {key}, but room for {size}")
        return list(islice(fillers, size - present))

    side.hand += missing("in hand at this turn", len(side.hand), held)
    side.in_play[:0] = missing("In Play at this turn", len(side.in_play), played)
    side.lineup += missing("on its team", len(side.cards), options["team_size"])
    if side.on_deck and taken is None:
        raise ValueError(f"{name} cannot have a card On Deck before the draw")
    played_last = (
        taken is not None and 0 < taken < 2 * options["turns"] and (taken - 1) % 2 == side.seat
    )
    if side.threats and not played_last:
        raise ValueError(f"{name} cannot have threats: only a side that has just played does")
    side.cards_played = played
    side.has_placed = played_last
    if side.in_play:
        side.threat_speed = side.in_play[-1].speed
    side.tracker.hide(side.face_down)
    side.tracker.on_deck_batches = frozenset([side.tracker.batch_count])


def begin(table: Table) -> Game:
    """Run a copy of the laid-out table to its first decision."""
    table = table.copy()
    try:
        table.agenda.run(table)
    except Exception as error:
        raise blame(error, table) from error
    table.agenda.start_past(table.agenda.events)
    return Game(table, History.of(table))
