"""What does a rule change? The same seeds are played with it and without it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, starmap
from math import inf
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import attrs

import bh2045_core as bh
from bh2045.lab.experiment import Experiment, Trial
from bh2045.lab.ledgers import Ledger
from bh2045.lab.matches import ONE_GAME, Player, Rules
from bh2045.lab.measures import ratio
from bh2045.lab.outcomes import Outcome
from bh2045.lab.peers import author, house_rules
from bh2045.lab.rates import Estimate
from bh2045.lab.tryouts import CARD_HOOKS

MATCHES_A_DEAL = 4
"""How many plain matches go with each deal. A comparison of whole series has only one."""

Parts: TypeAlias = list[tuple[float, int]]

_SERIES_MODE = "standard"
_NO_RULES = CARD_HOOKS | {"bh_bots", "bh_invariants", "bh_scenario_keys"}


class Change(NamedTuple):
    """One figure, with and without a rule. Each has a 95% interval.

    Attributes:
        mode: The mode that was played.
        figure: `runs` is for a mini-game, all sides together. `extra_innings` and `home_wins` are
            shares of the two-sided mini-games, with a tie as half a win. `series_length` counts
            those of the last stage.
        matches: How many seeds were played both ways.
        without_rule: The figure without the rule.
        with_rule: The figure with it.
        difference: What the rule adds. Its interval allows for the number of figures.
    """

    mode: str
    figure: str
    matches: int
    without_rule: Estimate
    with_rule: Estimate
    difference: Estimate


class Figure(NamedTuple):
    """A total divided by a total. `parts` gives what one match adds to each."""

    title: str
    counts: str
    is_share: bool
    parts: Callable[[Outcome], tuple[float, int]]


def _series_length(match: Outcome) -> tuple[int, int]:
    return sum(result.stage == match.results[-1].stage for result in match.results), 1


def _runs(match: Outcome) -> tuple[int, int]:
    return sum(sum(result.runs) for result in match.results), len(match.results)


FIGURES = {
    "runs": Figure("Runs", "runs", False, _runs),
    "extra_innings": Figure(
        "Extra Innings", "Extra Innings", True, attrgetter("extra_innings", "two_sided_games")
    ),
    "home_wins": Figure(
        "Home wins", "wins for Home", True, attrgetter("home_wins", "two_sided_games")
    ),
    "series_length": Figure("Series length", "games in a series", False, _series_length),
}


class Comparison:
    """Plays with and without whatever the run adds that is no card.

    An exhibition has neither Buy Rounds nor a series, so Standard is compared as well.

    Attributes:
        rule: The plugins and options that are compared. There may be none.
        ledgers: The matches of each mode, without the rule and with it.
    """

    def __init__(self, plain: Ledger, given: Rules, *, wanted: bool, cached: bool) -> None:
        self.rule: tuple[str, ...] = ()
        self.ledgers: list[tuple[Ledger, Ledger]] = []
        experiment = plain.experiment
        rules, bot = experiment.rules, experiment.bot
        plugins = _rule_plugins(given, bot) if wanted else []
        usual = attrs.evolve(rules, options={}).without(plugins, bot)
        if not (wanted and usual and (plugins or rules.options)):
            return
        self.rule = (*(p.name for p in plugins), *starmap(_setting, rules.options.items()))

        def ledger(rules: Rules) -> Ledger:
            return Ledger(Experiment(rules, bot, experiment.seed), cached=cached)

        self.ledgers.append((ledger(usual), plain))
        if rules.mode == ONE_GAME:
            with suppress(bh.SetupError):  # An option may be for exhibitions alone.
                pair = [Rules.check(_SERIES_MODE, r.plugins, r.options) for r in (usual, rules)]
                self.ledgers.append((ledger(pair[0]), ledger(pair[1])))

    def trials(self, start: int, stop: int) -> Iterator[tuple[Ledger, Trial]]:
        for pair in self.ledgers:
            each = MATCHES_A_DEAL if pair[0].experiment.rules.mode == ONE_GAME else 1
            for number in range(start * each, stop * each):
                yield from ((ledger, Trial(None, number)) for ledger in pair)

    def changes(self) -> list[Change]:
        measured = [figure for pair in self.ledgers for figure in _measured(*pair)]
        return [_change(*figure, len(measured)) for figure in measured]


def _setting(name: str, value: object) -> str:
    words = value if isinstance(value, list | tuple) else [value]
    return f"{name}={' '.join(map(str, words)).strip()}"


def _measured(usual: Ledger, changed: Ledger) -> Iterator[tuple[str, str, Parts, Parts]]:
    """Yield each figure that the mode has, from the seeds that were finished both ways."""
    mode = usual.experiment.rules.mode
    both = zip(usual.series(None, count()), changed.series(None, count()), strict=False)
    pairs = [(a, b) for (_, a), (_, b) in both if isinstance(a, Outcome) and isinstance(b, Outcome)]
    for name, figure in FIGURES.items():
        before, after = ([figure.parts(pair[side]) for pair in pairs] for side in (0, 1))
        is_known = all(any(below for _, below in parts) for parts in (before, after))
        if is_known and (name, mode) != ("series_length", ONE_GAME):
            yield mode, name, before, after


def _change(mode: str, name: str, before: Parts, after: Parts, comparisons: int) -> Change:
    most = 1.0 if FIGURES[name].is_share else inf
    # Totals that happen to agree are doubted by two mini-games' worth, as in Wilson's interval.
    slack = 2 / sum(below for _, below in before)
    without_rule, with_rule = (ratio(parts)._replace(slack=slack) for parts in (before, after))
    return Change(
        mode,
        name,
        len(before),
        without_rule.estimate(within=(0.0, most)),
        with_rule.estimate(within=(0.0, most)),
        with_rule.less(without_rule).estimate(comparisons, (-most, most)),
    )


def _rule_plugins(rules: Rules, bot: Player) -> list[bh.Plugin]:
    """Find the house rules that add no card, and that nothing else needs.

    Expansions are the setting for house rules and options. Alone, those of coaches or parks
    are the rule.
    """
    ruleset, bare = rules.ruleset, attrs.evolve(rules, options={})
    authors = {author(card, ruleset) for card in ruleset.cards.values()}
    candidates = house_rules(ruleset)
    if not candidates and not rules.options and authors == {"base"}:
        candidates = list(rules.plugins)
    return [
        plugin
        for plugin in candidates
        if plugin.name not in authors
        and not _NO_RULES.issuperset(plugin.hooks)
        and bare.without([plugin], bot)
    ]
