"""Checks a set of plugins against each other, and freezes them into a ruleset."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from types import MappingProxyType
from typing import Any

import attrs

from bh2045_core.exceptions import PluginError
from bh2045_core.model.cards import TEAM_SIZE, Card, SpecialCard
from bh2045_core.model.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.model.keywords import Condition, Keyword
from bh2045_core.model.terms import CARD_ID, Action
from bh2045_core.rulesets.abilities import Abilities
from bh2045_core.rulesets.hooks import Manager
from bh2045_core.rulesets.plugins import (
    BASE,
    Plugin,
    describe_failure,
    installed_name,
    load_installed,
    official_names,
    package_for,
)
from bh2045_core.rulesets.ruleset import CardsAndBlanks, Ruleset
from bh2045_core.words import find, problem_list, quote, squash


class _Catalog:
    """Collects contributions, and refuses two of one name."""

    def __init__(self, plugins: Iterable[Plugin], lenders: Iterable[Plugin] = ()) -> None:
        self.manager = Manager(plugins, lenders)
        self.owners: dict[tuple[str, str], str] = {}
        self.origins: dict[str, str] = {}
        self._claims: dict[tuple[str, str], str] = {}
        self.keywords = self.collect("bh_keywords", "keyword", Keyword)
        self.conditions = self.collect("bh_conditions", "condition", Condition)

    def collect(self, hook: str, what: str, kind: type) -> Mapping[str, Any]:
        found = {}
        for owner, items in self.manager.contributions(hook):
            for name, item in _named(owner, hook, kind, items):
                self._claim(what, name, owner)
                found[name] = item
            self.origins |= getattr(items, "origins", {})
        return MappingProxyType(dict(sorted(found.items())))

    def _claim(self, what: str, name: str, owner: str) -> None:
        # Names that a user could not tell apart when typing are the same name.
        key = what, name.casefold() if what == "card" else squash(name)
        if first := self._claims.get(key):
            if first == owner:
                raise PluginError(f"plugin {owner!r} has the {what} {quote(name)} twice")
            raise PluginError(
                f"plugins {first!r} and {owner!r} both claim the {what} {quote(name)}"
            )
        self._claims[key] = self.owners[what, name] = owner


def _named(owner: str, hook: str, kind: type, returned: Any) -> Iterator[tuple[str, Any]]:
    """Check what a contribution hook returned, and give each item with its name."""
    if kind is object and isinstance(returned, Mapping):
        yield from returned.items()
        return
    try:
        items = [returned] if isinstance(returned, kind) else list(returned or ())
    except Exception as error:
        raise PluginError(
            f"plugin {owner!r} failed in {hook}: {describe_failure(error)}"
        ) from error
    for item in items:
        if item is None:
            continue
        name = getattr(item, "id", None) or getattr(item, "name", None)
        if not isinstance(item, kind) or not isinstance(name, str) or not name:
            wanted = "a dict of bots" if kind is object else f"a named {kind.__name__}"
            raise PluginError(f"plugin {owner!r}: {hook} returned {quote(item)}, not {wanted}")
        if kind is Option and owner != BASE.name and "." not in name:
            raise PluginError(f"plugin {owner!r} must call its option '{owner}.{name}'")
        if kind in (Card, SpecialCard) and not CARD_ID.fullmatch(name):
            raise PluginError(f"plugin {owner!r}: {quote(name)} cannot be typed as a card id")
        yield name, item


@lru_cache(maxsize=128)
def build(plugins: tuple[Plugin, ...]) -> Ruleset:
    """Build the ruleset of the base game and these plugins, which are in order of name."""
    everyone = (BASE, *plugins)
    names = [plugin.name for plugin in everyone]
    for name in names:
        if names.count(name) > 1:
            raise PluginError(f"two different plugins are called {name!r}: rename one's file")
    lenders = _with_dependencies(plugins, ())
    catalog = _Catalog(everyone, lenders)
    printed = catalog.collect("bh_cards", "card", Card)
    if found := _find_lenders(printed.values(), catalog):
        lenders = _with_dependencies(plugins, found)
        catalog = _Catalog(everyone, lenders)
        printed = catalog.collect("bh_cards", "card", Card)
    abilities = Abilities(catalog.keywords, catalog.conditions)
    cards = _finish_cards(printed, abilities, catalog)
    return Ruleset(
        plugins=plugins,
        cards=MappingProxyType(cards),
        special_cards=catalog.collect("bh_special_cards", "card", SpecialCard),
        teams=_starter_teams(cards, catalog),
        keywords=catalog.keywords,
        conditions=catalog.conditions,
        modes=catalog.collect("bh_modes", "mode", Mode),
        options=catalog.collect("bh_options", "option", Option),
        scenario_keys=catalog.collect("bh_scenario_keys", "scenario key", ScenarioKey),
        invariants=catalog.collect("bh_invariants", "invariant", Invariant),
        bots=catalog.collect("bh_bots", "bot", object),
        owners=MappingProxyType(catalog.owners),
        lenders=lenders,
        cards_and_blanks=CardsAndBlanks(cards),
        free_agents=tuple(card for card in cards.values() if card.cost is not None),
        abilities=abilities,
        cards_with_riders=frozenset(
            card
            for card in cards.values()
            if any(abilities[action].keyword.timing == "rider" for action in card.actions)
        ),
        switchboard=catalog.manager.freeze(),
        trusted=all(plugin._trusted for plugin in (*plugins, *lenders)),
    )


def _with_dependencies(plugins: tuple[Plugin, ...], extra: Iterable[Plugin]) -> tuple[Plugin, ...]:
    """List the plugins that lend keywords to these, directly or not."""
    known = [*plugins, *(lender for lender in extra if lender not in plugins)]
    for borrower in known:  # The list grows as lenders turn up.
        for wanted in map(str, borrower.borrows):
            if name := installed_name(wanted):
                if (lender := load_installed(name)) not in known:
                    known.append(lender)
            elif not any(plugin.name == wanted for plugin in plugins):
                raise PluginError(
                    f"plugin {borrower.name!r} borrows keywords from {quote(wanted)}, "
                    f"which is not installed: install {package_for(wanted)}"
                )
    return tuple(known[len(plugins) :])


def _official_vocabularies() -> Iterator[tuple[Plugin, _Catalog]]:
    for name in official_names():
        with suppress(PluginError):  # A broken expansion harms only the games that name it.
            plugin = load_installed(name)
            yield plugin, _vocabulary(plugin)


@lru_cache(maxsize=32)
def _vocabulary(plugin: Plugin) -> _Catalog:
    return _Catalog([plugin])


def _find_lenders(cards: Iterable[Card], catalog: _Catalog) -> list[Plugin]:
    """Find the official expansions that define words which these cards use and nobody else has."""
    actions = {action for card in cards for action in card.actions}
    keywords = [a.keyword for a in actions if not find(a.keyword, catalog.keywords)]
    conditions = [
        a.condition for a in actions if a.condition and not find(a.condition, catalog.conditions)
    ]
    if not keywords and not conditions:
        return []
    return [
        plugin
        for plugin, words in _official_vocabularies()
        if any(find(name, words.keywords) for name in keywords)
        or any(find(name, words.conditions) for name in conditions)
    ]


def doubt_action(action: Action, catalog: _Catalog | None = None) -> str | None:
    """Say what is wrong with an action, given a game's words and the official expansions'."""
    catalogs = [*(words for _, words in _official_vocabularies()), catalog or _vocabulary(BASE)]
    keywords = {name: each for words in catalogs for name, each in words.keywords.items()}
    conditions = {name: each for words in catalogs for name, each in words.conditions.items()}
    try:
        Abilities(keywords, conditions)[action]
    except ValueError as error:
        return str(error)
    return None


def _finish_cards(
    printed: Mapping[str, Card], abilities: Abilities, catalog: _Catalog
) -> dict[str, Card]:
    """Spell each card's actions as their keywords do, and give it its text."""
    cards, problems = {}, []
    for card in printed.values():
        actions = []
        for action in card.actions:
            try:
                actions.append(abilities[action].action)
            except ValueError as error:
                why = doubt_action(action, catalog) or error
                problems.append(f"{_origin(card, catalog, 'action')}: {why}")
        text = abilities.card_text(tuple(actions))
        cards[card.id] = attrs.evolve(card, actions=actions, text=text) if actions else card
    if problems:
        raise PluginError(problem_list(problems))
    return cards


def _origin(card: Card, catalog: _Catalog, column: str) -> str:
    who = f"card {card.id} of plugin {catalog.owners['card', card.id]!r}"
    row = catalog.origins.get(card.id)
    return f"{row}, column {column} ({who})" if row else who


def _starter_teams(cards: Mapping[str, Card], catalog: _Catalog) -> Mapping[str, tuple[Card, ...]]:
    teams: dict[tuple[str, str], list[Card]] = {}
    for card in cards.values():
        if card.cost is None:
            teams.setdefault((squash(card.team), catalog.owners["card", card.id]), []).append(card)
    problems = [
        f"{_origin(card, catalog, 'cost')}: a Free Agent needs a cost; cards without one must "
        f"make a starter team of {TEAM_SIZE}, and {quote(card.team)} has {len(team)}"
        for team in teams.values()
        for card in team
        if len(team) != TEAM_SIZE or not card.team
    ]
    if problems:
        raise PluginError(problem_list(problems))
    for (_, owner), team in teams.items():
        catalog._claim("team", team[0].team, owner)
    return MappingProxyType({team[0].team: tuple(team) for _, team in sorted(teams.items())})
