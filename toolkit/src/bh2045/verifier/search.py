"""Choosing the matches to play: their modes, plugins, teams and moves.

Only real matches count as evidence. A made-up position could break a promise that holds in every
game that can be played, so positions are used only to shrink what a match has shown.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.verifier.tally import BASE, Tally
from bh2045.verifier.watchdog import Hung, Watchdog
from bh2045_core import testing

MAX_EFFORT = 10_000
SHORTEST_MODE = "exhibition"

_FEATURED = 6
# Each mode's share of the moves. Many short matches try more teams and special cards.
_SHARES = {SHORTEST_MODE: 3}
_SHARE_OF_A_NEW_MODE = 4
_WITH_COMPANIONS = 3  # One match in this many, in each mode.
_LEAST_WORK = 10  # A match without a move costs something too, or a mode of such would never end.


def check_effort(effort: float) -> None:
    if not (math.isfinite(effort) and 0 < effort <= MAX_EFFORT):
        raise bh.SetupError(f"the effort must be above 0 and {MAX_EFFORT:,} at most, not {effort}")


@cache
def _expansions() -> dict[str, bh.Plugin]:
    """Load the official expansions that are installed, and work."""
    names = [each.name for each in bh.installed_plugins() if each.official and not each.error]
    return {name: bh.ruleset(name).plugins[0] for name in names}


class Search:
    """Deals matches in turn to each mode, steered to what has been tried least.

    Attributes:
        rules: Those of the named plugins, which are in every match.
        own: The plugins under test: the house rules among those, or else all of them.
        companions: The other installed expansions, which some matches have.
        refusals: Why the named plugins cannot be loaded with an expansion, by its name.
        stacks_teams: Whether teams may be made up, so that the plugins' cards get played.
        work: How many moves have been counted.
        work_in: The same, by mode.
    """

    def __init__(
        self,
        expansions: str | Iterable[object],
        seed: int,
        modes: Iterable[str] | None,
        options: Mapping[str, Any],
        alone: bool,
    ) -> None:
        self.rules = rules = bh.ruleset(expansions)
        house_rules = [plugin for plugin in rules.plugins if plugin not in _expansions().values()]
        self.own = house_rules or list(rules.plugins)
        self.refusals: dict[str, str] = {}
        self.companions = [] if alone or not self.own else self._loadable()
        self.chance, self.player = Random(seed), testing.Player(seed)
        self.tally = Tally(rules, self.own)
        self.options, self.stacks_teams, self.work = options, True, 0
        self.work_in = Counter[str]()
        asked = [modes] if isinstance(modes, str) else modes or rules.modes
        spelt = dict.fromkeys(self.deal(mode).mode for mode in asked)
        self.modes = sorted(spelt, key=self._share, reverse=True)
        for option in filter(None, (rules.options.get(name.lower()) for name in options)):
            if not any(map(option.applies_to, spelt)):
                raise bh.SetupError(f"the option {option.name!r} is for none of these modes")

    def _loadable(self) -> list[bh.Plugin]:
        named = self.rules.plugins
        others = [p for name, p in _expansions().items() if name not in {p.name for p in named}]
        if not _refusal([*named, *others]):
            return others
        refusals = {each.name: why for each in others if (why := _refusal([*named, each]))}
        # A copy of an expansion stands in for it, and cannot meet those that borrow from it.
        if not any(plugin.name in _expansions() and not plugin.installed for plugin in named):
            self.refusals = refusals
        return [each for each in others if each.name not in refusals]

    def apart(self) -> "Search":
        """Return one that goes on from here, with counts of its own."""
        other = copy(self)
        other.tally, other.work_in = Tally(self.rules, self.own), Counter()
        return other

    def causes(self) -> list[testing.Cause]:
        """List the parts of the rule, less those that the modes and options given put aside."""
        rules, fixed = self.rules, self.fixed_options()

        def has_a_part(cause: testing.Cause) -> bool:
            assert cause.plugin
            if cause.name == "bh_modes":
                return any(rules.owner("mode", mode) == cause.plugin.name for mode in self.modes)
            if cause.name == "bh_option_defaults":
                wishes = rules.option_defaults.items()
                names = [name for name, by_plugin in wishes if cause.plugin.name in by_plugin]
                return not names or any(self._is_open(name, fixed) for name in names)
            return True

        found = (cause for plugin in self.own for cause in testing.Cause.all_of(plugin, rules))
        return list(filter(has_a_part, found))

    def _is_open(self, option: str, fixed: Sequence[str]) -> bool:
        return option not in fixed and any(map(self.rules.options[option].applies_to, self.modes))

    def fixed_options(self) -> list[str]:
        """Spell the names of the options that were given."""
        asked = (self.deal(mode).asked.get("options", ()) for mode in self.modes)
        return list(dict.fromkeys(name for names in asked for name in names))

    def _share(self, mode: str) -> int:
        is_new = self.rules.owner("mode", mode) != BASE
        return _SHARE_OF_A_NEW_MODE if is_new else _SHARES.get(mode, 1)

    @property
    def has_played_every_mode(self) -> bool:
        return all(self.work_in[mode] for mode in self.modes)

    def next_mode(self) -> str:
        return min(self.modes, key=lambda mode: self.work_in[mode] / self._share(mode))

    def next_companions(self, mode: str) -> Sequence[bh.Plugin]:
        """Each mode's first match is without them, so that a rule's own faults come first."""
        return self.companions if self.tally.modes[mode] % _WITH_COMPANIONS == 1 else ()

    def deal(self, mode: str, companions: Sequence[bh.Plugin] = ()) -> testing.Setup:
        plugins = [*self.rules.plugins, *companions]
        # Among other plugins' cards, the rule's own would seldom be dealt.
        is_crowded = len(plugins) > len(self.own)
        featuring = self.tally.neglected()[: _FEATURED * self.chance.randrange(is_crowded, 2)]
        try:
            with Watchdog():
                setup = testing.Setup.deal(
                    self.chance,
                    plugins,
                    mode,
                    options=self.options,
                    featuring=featuring,
                    reshape=True,
                )
        except Hung:
            return testing.Setup(mode, plugins)  # Playing it will say where.
        return setup if self.stacks_teams else attrs.evolve(setup, teams=None)

    def fresh_setups(
        self, modes: Iterable[str], companions: Sequence[bh.Plugin]
    ) -> Iterator[testing.Setup]:
        return (self.deal(mode, companions) for mode in cycle(modes))

    def companions_in(self, start: testing.Start) -> list[bh.Plugin]:
        return [plugin for plugin in start.expansions if plugin not in self.rules.plugins]

    def count(self, game: bh.Game, moves: int) -> None:
        self.tally.count(game)
        self.tally.totals["moves"] += moves
        self.spend(game.table.mode, moves)

    def spend(self, mode: str, moves: int) -> None:
        self.work_in[mode] += max(moves, _LEAST_WORK)
        self.work += max(moves, _LEAST_WORK)


def plain(setup: testing.Setup) -> testing.Setup:
    """Keep only the seed, and the options that were asked for."""
    return attrs.evolve(setup, options=setup.asked.get("options", {}), teams=None)


def _refusal(expansions: list[object]) -> str | None:
    try:
        bh.ruleset(expansions)
    except bh.Error as error:
        return str(error)
    return None
