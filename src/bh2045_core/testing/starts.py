"""The two places from which a test can start: a match's set-up, and a scenario's position."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.table import Table
from bh2045_core.game import Game, new_game
from bh2045_core.match.setup import check_setup, checked_mode
from bh2045_core.match.transcript import write_header
from bh2045_core.pieces.bases import letters
from bh2045_core.pieces.cards import Card, Team
from bh2045_core.pieces.moves import Move
from bh2045_core.plugins.lookup import Expansions, resolve, ruleset
from bh2045_core.scenarios import parse_scenarios
from bh2045_core.scenarios.fields import PILES, SIDES
from bh2045_core.testing import dealing
from bh2045_core.testing.cases import move_lines
from bh2045_core.words import find

Moves = Iterable[tuple[int, Move]]


def _plugins(expansions: Expansions) -> tuple[Plugin, ...]:
    return resolve(expansions)


@attrs.frozen
class Setup:
    """The arguments of `new_game`.

    Attributes:
        mode: The mode's name.
        expansions: The plugins.
        seed: Decides all chance.
        teams: One for each seat, or `None` to draw them all by lot.
        options: Those that are set.
    """

    mode: str = "standard"
    expansions: tuple[Plugin, ...] = attrs.field(default=(), converter=_plugins)
    seed: int = 0
    teams: tuple[str | Team | None, ...] | None = None
    options: Mapping[str, Any] = attrs.Factory(dict)

    @classmethod
    def deal(
        cls,
        chance: Random,
        expansions: Expansions = (),
        mode: str = "standard",
        *,
        options: Mapping[str, Any] | None = None,
        featuring: Sequence[str] = (),
        reshape: bool = False,
    ) -> Setup:
        """Make up a set-up with varied options, and teams that mostly hold the plugins' cards.

        Args:
            chance: Decides all of it.
            expansions: The plugins.
            mode: The mode.
            options: Options to fix, if the mode has them.
            featuring: The ids of cards that must be on the teams, as far as they fit.
            reshape: Whether the options that reshape a match, such as `turns` and `ties`, vary too.

        Raises:
            SetupError: The mode or an option is not valid.
        """
        rules = ruleset(expansions)
        mode = checked_mode(rules, mode)
        fixed = {find(name, rules.options) or name: v for name, v in (options or {}).items()}
        options = dealing.options(
            chance,
            rules,
            mode,
            {
                name: value
                for name, value in fixed.items()
                if name not in rules.options or rules.options[name].applies_to(mode)
            },
            reshape=reshape,
        )
        settled = check_setup(rules, mode, 0, None, options).options
        teams = dealing.teams(chance, rules, rules.modes[mode], featuring, settled)
        return cls(mode, rules.plugins, chance.randrange(dealing.SEEDS), teams, options)

    def start(self) -> Game:
        """Return a new game."""
        return new_game(**attrs.asdict(self, recurse=False))

    def text(self, moves: Moves = ()) -> str:
        """Write a record of this set-up and these seats' moves, without playing them."""
        rules = ruleset(self.expansions)
        checked = check_setup(rules, self.mode, self.seed, self.teams, self.options)
        return "\n".join([*write_header(rules, checked), "", move_lines(moves)])


@attrs.frozen
class Position:
    """A moment in a two-sided mini-game, as a scenario describes it.

    Attributes:
        expansions: The plugins.
        keys: The scenario's keys, such as `turn`, `visitor` and `home`, with their values.
    """

    expansions: tuple[Plugin, ...] = attrs.field(default=(), converter=_plugins)
    keys: Mapping[str, Any] = attrs.Factory(dict)

    @classmethod
    def of(cls, game: Game) -> Position | None:
        """Describe a game that waits for a turn, a commitment or the first On Deck choice.

        At any other time, or with three sides, it returns `None`.
        A scenario cannot say everything: the key of chance, riders and plugins' memories are lost.
        """
        table = game.table
        turn = _turn(table)
        if turn is None:
            return None
        rules = table.ruleset
        options = {
            name: value
            for name, value in table.options.items()
            if (value != rules.options[name].default or name in rules.option_defaults)
            and rules.options[name].applies_to("exhibition")
        }
        keys: dict[str, Any] = {"options": options, "turn": turn}
        keys |= {"free_agents": _ids(table.market.deck), "buy_row": _ids(table.market.row)}
        for name, seat in zip(SIDES, table.seats, strict=True):
            keys[name] = _side_keys(table, seat, turn) | dict(_special_keys(table, seat, True))
        return cls(rules.plugins, keys | dict(_special_keys(table, table.home, False)))

    def start(self) -> Game:
        """Return a new game at this position.

        Raises:
            FormatError: The position is impossible.
        """
        return parse_scenarios(self.text(), plugins=self.expansions)[0].start()

    def text(self, moves: Moves = ()) -> str:
        """Write a scenario with this position and these seats' moves.

        Keys called `name` and `expansions` take the place of the usual ones.
        """
        keys = {"name": "A position", "expansions": [plugin.name for plugin in self.expansions]}
        keys |= {**self.keys, "moves": [f"{SIDES[seat]}: {move}" for seat, move in moves]}
        return "\n".join(["[[scenario]]", *_assignments(keys), ""])


def _turn(table: Table) -> str | None:
    kinds = {question.decision.kind for question in table.agenda.pending}
    if len(table.seats) != 2 or not kinds:
        return None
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
    if turn in ("start", "extra"):  # Both come before a draw, and with no extra cards In Play.
        piles["dugout"] += piles["in_play"][:-turns]
        piles["in_play"] = piles["in_play"][-turns:]
    if turn in ("start", "extra") or side.automatic:
        drawn, held = piles["hand"] + piles["lineup"], 0 if turn == "start" else held
        piles["hand"], piles["lineup"] = drawn[:held], drawn[held:]
    return piles | {
        "on_deck": side.on_deck.id if side.on_deck else "",
        "runs": side.runs,
        "bases": letters(side.bases),
        "threats": [str(hit) for hit in side.threats],
    }


def _special_keys(table: Table, seat: int | None, per_side: bool) -> Iterator[tuple[str, str]]:
    """Find the special cards that a seat has in use, where a memory is named as a scenario key."""
    for owner, memory in table.memories.listed():
        key = table.ruleset.scenario_keys.get(memory.kind)
        if key and key.per_side == per_side and owner == seat:
            values = attrs.astuple(memory, recurse=False)
            yield from ((key.name, v) for v in values if v in table.ruleset.special_cards)


def _assignments(keys: Mapping[str, Any]) -> list[str]:
    """Write keys as TOML, less those that are empty."""
    return [
        f"{key if re.fullmatch(r'[A-Za-z0-9_-]+', key) else _toml(key)} = {_toml(value)}"
        for key, value in keys.items()
        if value not in ("", [], {}, None)
    ]


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_assignments(value))} }}"
    return json.dumps(value, ensure_ascii=False)
