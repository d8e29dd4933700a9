"""Laying out a scenario's position."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, islice
from typing import Any, NamedTuple

from bh2045_core.engine.chance import Chance, seeded
from bh2045_core.engine.integrity import count_cards, doubled_cards, every_card
from bh2045_core.engine.market import Market
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.game import Game
from bh2045_core.match.history import History
from bh2045_core.match.setup import Settings
from bh2045_core.pieces.cards import Card
from bh2045_core.pipeline.buy_round import CLEAR_TABLE, buy_round
from bh2045_core.pipeline.mini_game import MiniGame, seat_sides, steps_of
from bh2045_core.plugins.failures import blame
from bh2045_core.scenarios import fields
from bh2045_core.scenarios.series import add_results, steps_after
from bh2045_core.words import counted, listed, quote

_FIRST_BLANK = 101
_TURN = re.compile(r"(visitor|home) *([1-9])")
_SIDE_KEYS = (*fields.SIDE_KEYS, "team", "wins", "revenue")


class Layout(NamedTuple):
    """A table with its steps queued, and the keys for want of which it has blanks or no deck."""

    table: Table
    lacking: tuple[str, ...]


def _turns_taken(turn: str, turns: int) -> int | None:
    """Count the turns before the position, with `None` for one before the draw."""
    if turn in ("start", "extra", "buy"):
        return None if turn == "start" else 2 * turns
    if (match := _TURN.fullmatch(turn)) and int(match[2]) <= turns:
        return 2 * (int(match[2]) - 1) + fields.seat(match[1])
    valid = f"'start', 'extra', 'buy', or 'visitor 1' to 'home {turns}'"
    raise ValueError(f"turn: expected {valid}, not {quote(turn)}")


def lay_out(
    ruleset: Ruleset, setup: Settings, data: Mapping[str, Any], real_cards: int | None = None
) -> Layout:
    """Build the position, or raise `ValueError`. `real_cards` is as for `Scenario.start`."""
    turns, turn = (
        setup.options["turns"],
        " ".join(str(data.get("turn", "visitor 1")).lower().split()),
    )
    taken = _turns_taken(turn, turns)
    deck, row = (fields.read(key, data.get(key, []), ruleset) for key in ("free_agents", "buy_row"))
    sides = [Side(seat, name.title()) for seat, name in enumerate(fields.SIDES)]
    chance = seeded(setup.seed or 0, "match")
    table = Table(ruleset, setup.mode, setup.options, chance, sides, Market(deck, [row]))
    mini_game = MiniGame("exhibition" if setup.mode == "exhibition" else "series", (0, 1))
    seat_sides(table, mini_game)
    plugin_keys = [key.name for key in ruleset.scenario_keys.values() if key.per_side]
    given = [fields.keyed(data.get(n, {}), (*_SIDE_KEYS, *plugin_keys), n) for n in fields.SIDES]
    own = [_place(side, given[side.seat], ruleset, plugin_keys) for side in sides]
    if doubled := [card.id for card in doubled_cards(table)]:
        raise ValueError(f"{listed(doubled)} is in two places")
    if banned := [card.id for card in every_card(table) if card.id in table.banned]:
        raise ValueError(f"the option 'ban' keeps {listed(banned)} out of the match")
    if turn == "buy" and any(side.hand or side.on_deck or any(side.bases) for side in sides):
        raise ValueError("in a Buy Round, nobody has a hand, a card On Deck or a runner")
    if turn != "buy" and any("revenue" in each for each in own):
        raise ValueError("revenue needs turn = 'buy'")

    lot = seeded(setup.seed or 0, f"filling {real_cards}")
    teams = [each.get("team") for each in own]
    lacking = _fill_table(table, turn, teams, "free_agents" in data, lot, real_cards is not None)
    if turn == "extra" and sides[0].runs != sides[1].runs:
        raise ValueError("Extra Innings need a tied score")
    count_cards(table)
    if setup.mode != "exhibition":
        add_results(table, [each.get("wins", 0) for each in own], is_buying=turn == "buy")
    _apply_plugins_keys(table, data, given)
    steps = _buy_round(table, own) if turn == "buy" else steps_of(mini_game, turns, taken)
    table.then(*steps, *steps_after(table))
    return Layout(table, lacking)


def _apply_plugins_keys(
    table: Table, data: Mapping[str, Any], given: Sequence[Mapping[str, Any]]
) -> None:
    for key in table.ruleset.scenario_keys.values():
        for seat, values in enumerate(given) if key.per_side else [(None, data)]:
            try:
                if key.name in values:
                    key.apply(table, seat, values[key.name])
            except ValueError as error:
                raise ValueError(f"{key.name}: {error}") from None
            except Exception as error:
                raise blame(error, table) from error


def _buy_round(table: Table, own: Sequence[Mapping[str, Any]]) -> tuple[Step, ...]:
    """Before any game, it is an opening one."""
    for side, keys in zip(table.sides, own, strict=True):
        if "revenue" in keys:
            side.bonus_revenue = keys["revenue"] - sum(card.revenue for card in side.in_play)
    if not table.results:
        table.stage = table.home = None
    return buy_round(int(bool(table.results) and table.results[-1].winner == 0)), CLEAR_TABLE


def _fill_table(
    table: Table, turn: str, teams: Sequence[str | None], has_deck: bool, lot: Chance, is_real: bool
) -> tuple[str, ...]:
    """Fill each side from its starter team and then from the Free Agents, or else with blanks."""
    rules, named, banned = table.ruleset, set(every_card(table)), table.banned
    numbered = (rules.cards[f"robot-{number}"] for number in count(_FIRST_BLANK))
    blanks = (card for card in numbered if card not in named)
    free = [card for card in rules.free_agents if card not in named and card.id not in banned]
    agents, lacking = iter(lot.shuffled(free, "agents")), []
    for side, team in zip(table.sides, teams, strict=True):
        placed = {*side.cards, *side.minors, *table.market.deck, *table.market.row}
        starters = [card for card in rules.teams.get(team or "", ()) if card not in placed]
        spare = iter(lot.shuffled(starters, "starters"))
        if not team and len(side.cards) < table.options["team_size"]:
            lacking.append(f"{fields.SIDES[side.seat]}.team")
        _fill(side, turn, chain(spare, agents if team or is_real else (), blanks), table.options)
        side.name = team or side.name
        side.minors += spare  # They have made room for the Free Agents that are named.
    if not has_deck and (any(teams) or is_real):
        table.market.deck += agents
    return (*lacking, *["free_agents"] * (not has_deck and not any(teams)))


def _place(
    side: Side, given: Mapping[str, Any], ruleset: Ruleset, plugin_keys: Sequence[str]
) -> dict[str, Any]:
    """Lay out what is named of a side, and return all that its keys say."""
    where = f"{fields.SIDES[side.seat]}."
    keys = [key for key in given if key in fields.SIDE_KEYS or key not in plugin_keys]
    values = {key: fields.read(key, given[key], ruleset, where) for key in keys}
    for key in values.keys() & fields.SIDE_KEYS:
        setattr(side, key, next(iter(values[key]), None) if key == "on_deck" else values[key])
    return values


def _fill(side: Side, turn: str, fillers: Iterator[Card], options: Mapping[str, Any]) -> None:
    """Make up what the scenario leaves out, and check the rest."""
    name, taken = fields.SIDES[side.seat], _turns_taken(turn, options["turns"])
    played = ((taken or 0) + 1 - side.seat) // 2
    held = 0 if turn in ("start", "buy") else (options["hand_size"] or options["turns"]) - played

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
