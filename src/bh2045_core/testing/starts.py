"""The two places from which a test can start: a match's set-up, and a scenario's position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.game import Game, new_game
from bh2045_core.match.setup import check_setup, checked_mode
from bh2045_core.match.transcript import write_header
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.moves import Move
from bh2045_core.plugins.lookup import Expansions, resolve, ruleset
from bh2045_core.scenarios import parse_scenarios
from bh2045_core.scenarios.fields import SIDES
from bh2045_core.scenarios.writing import scenario_text
from bh2045_core.testing import dealing
from bh2045_core.testing.cases import move_lines
from bh2045_core.testing.describing import describe
from bh2045_core.testing.made_up_cards import made_up_as_comments
from bh2045_core.words import find

Moves = Iterable[tuple[int, Move]]


def _plugins(expansions: Expansions) -> tuple[Plugin, ...]:
    return resolve(expansions)


class _Printed:
    def text(self, moves: Moves = ()) -> str:
        raise NotImplementedError

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        """Let Hypothesis and IPython show the record or scenario, which can be run."""
        printer.text(f'"""\n{self.text().rstrip()}\n"""')


@attrs.frozen
class Setup(_Printed):
    """The arguments of `new_game`.

    Attributes:
        mode: The mode's name.
        expansions: The plugins.
        seed: Decides all chance.
        teams: One for each seat, or `None` to draw them all by lot.
        options: Those that are set.
        asked: The `options` and `expansions` that were asked for, which shrinking keeps.
    """

    mode: str = "standard"
    expansions: tuple[Plugin, ...] = attrs.field(default=(), converter=_plugins)
    seed: int = 0
    teams: tuple[str | Team | None, ...] | None = None
    options: Mapping[str, Any] = attrs.Factory(dict)
    asked: Mapping[str, Any] = attrs.field(factory=dict, kw_only=True, eq=False, repr=False)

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

        It keeps to the plugins' own defaults, and gives no team a card that they keep out.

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
        fixed = {
            name: value
            for name, value in fixed.items()
            if name not in rules.options or rules.options[name].applies_to(mode)
        }
        options = dealing.options(chance, rules, mode, fixed, reshape=reshape)
        settled = check_setup(rules, mode, 0, None, options).options
        options |= (fixed := {name: settled[name] for name in fixed})
        seed = chance.randrange(dealing.SEEDS)
        absent, size = dealing.kept_out(rules, mode, seed, options), settled["team_size"]
        teams = dealing.teams(chance, rules, rules.modes[mode], featuring, size, absent)
        return cls(mode, rules.plugins, seed, teams, options, asked={"options": fixed})

    def start(self) -> Game:
        """Return a new game."""
        return new_game(
            self.mode,
            expansions=self.expansions,
            seed=self.seed,
            teams=self.teams,
            options=self.options,
        )

    def text(self, moves: Moves = ()) -> str:
        """Write a record of this set-up and these seats' moves, without playing them."""
        rules = ruleset(self.expansions)
        checked = check_setup(rules, self.mode, self.seed, self.teams, self.options)
        # A plugin's default is left to the plugin, so that the record follows a change in it.
        left = tuple(f"option {name}:" for name in rules.option_defaults.keys() - self.options)
        header = [line for line in write_header(rules, checked) if not line.startswith(left)]
        return "\n".join([*made_up_as_comments(self.expansions), *header, "", move_lines(moves)])


@attrs.frozen
class Position(_Printed):
    """A moment in a two-sided mini-game, as a scenario describes it.

    Attributes:
        expansions: The plugins.
        keys: The scenario's keys, such as `turn`, `visitor` and `home`, with their values.
        asked: The part of those, and of the `expansions`, that was asked for. Shrinking keeps it.
    """

    expansions: tuple[Plugin, ...] = attrs.field(default=(), converter=_plugins)
    keys: Mapping[str, Any] = attrs.Factory(dict)
    asked: Mapping[str, Any] = attrs.field(factory=dict, kw_only=True, eq=False, repr=False)

    @classmethod
    def of(cls, game: Game) -> Position | None:
        """Describe a game that waits for a turn, a commitment, a buyer or the first On Deck choice.

        At any other time, or with three sides, it returns `None`.
        A scenario cannot say everything: the key of chance, riders and plugins' memories are lost.
        """
        keys = describe(game.table)
        return None if keys is None else cls(game.table.ruleset.plugins, keys)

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
        return "\n".join([*made_up_as_comments(self.expansions), scenario_text(keys)])
