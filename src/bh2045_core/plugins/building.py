"""Checks a set of plugins against each other, and freezes them into a ruleset."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import attrs

from bh2045_core.engine.abilities import Abilities, KeywordsAndChoices
from bh2045_core.engine.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import CardsAndBlanks, Ruleset
from bh2045_core.engine.signatures import is_async
from bh2045_core.exceptions import PluginError, SetupError
from bh2045_core.pieces.cards import Card, SpecialCard, starter_problem
from bh2045_core.pipeline.replaceable import STAGES
from bh2045_core.plugins.borrowing import find_lenders, with_dependencies
from bh2045_core.plugins.caching import made_once
from bh2045_core.plugins.catalog import Catalog
from bh2045_core.plugins.corrections import corrected
from bh2045_core.plugins.dispatch import hooks_of_play
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.options import checked_option
from bh2045_core.plugins.vocabulary import Vocabulary
from bh2045_core.words import find, squash, unknown


@made_once
def build(plugins: tuple[Plugin, ...]) -> Ruleset:
    """Build the ruleset of the base game and these plugins, which are in order of name."""
    everyone = (BASE, *plugins)
    names = [plugin.name for plugin in everyone]
    for name in names:
        if names.count(name) > 1:
            raise PluginError(f"two different plugins are called {name!r}: rename one's file")
    lenders = with_dependencies(plugins, ())
    catalog = Catalog(everyone, lenders)
    printed = corrected(catalog.collect("bh_cards", "card", Card), catalog)
    if found := find_lenders(printed.values(), catalog):
        lenders = with_dependencies(plugins, found)
        catalog = Catalog(everyone, lenders)
        printed = corrected(catalog.collect("bh_cards", "card", Card), catalog)
    abilities = Abilities(catalog.keywords, catalog.conditions)
    cards = _finish_cards(printed, abilities, catalog)
    teams = _starter_teams(cards, catalog)
    catalog.raise_problems()
    rules = Ruleset(
        plugins=plugins,
        cards=MappingProxyType(CardsAndBlanks(cards)),
        special_cards=catalog.collect("bh_special_cards", "card", SpecialCard),
        teams=teams,
        keywords=MappingProxyType(KeywordsAndChoices(catalog.keywords)),
        conditions=catalog.conditions,
        modes=catalog.collect("bh_modes", "mode", Mode),
        options=catalog.collect("bh_options", "option", Option),
        scenario_keys=catalog.collect("bh_scenario_keys", "scenario key", ScenarioKey),
        invariants=catalog.collect("bh_invariants", "invariant", Invariant),
        bots=catalog.collect("bh_bots", "bot", object),
        option_defaults={},
        stages=_stages(catalog),
        missing_returns=catalog.missing_returns,
        owners=MappingProxyType(catalog.owners),
        lenders=lenders,
        free_agents=tuple(card for card in cards.values() if card.cost is not None),
        abilities=abilities,
        implementations=tuple(catalog.implementations),
        hooks=hooks_of_play(catalog.implementations),
        repeatable=all(plugin.repeatable for plugin in (*plugins, *lenders)),
    )
    catalog.raise_problems()
    _add_defaults(rules, catalog)
    return rules


def _stages(catalog: Catalog) -> dict[str, Callable[..., object]]:
    stages = {}
    for owner, replacements in catalog.mappings("bh_stages"):
        for typed, function in replacements.items():
            if (name := find(typed, STAGES)) is None:
                raise PluginError(f"plugin {owner!r} replaces an {unknown('stage', typed, STAGES)}")
            if not callable(function) or is_async(function):
                raise PluginError(f"plugin {owner!r}: the stage {name!r} needs a plain function")
            if first := catalog.owners.get(("stage", name)):
                raise PluginError(
                    f"plugins {first!r} and {owner!r} both claim the stage {name!r}: "
                    "to add to a stage, use bh_before_stage or bh_after_stage"
                )
            catalog.claim("stage", name, owner)
            stages[name] = function
    return stages


def _add_defaults(rules: Ruleset, catalog: Catalog) -> None:
    for owner, defaults in catalog.mappings("bh_option_defaults"):
        for typed, given in defaults.items():
            try:
                name, value = checked_option(rules, None, typed, given)
            except SetupError as error:
                raise PluginError(f"plugin {owner!r}, in bh_option_defaults: {error}") from None
            rules.option_defaults.setdefault(name, {})[owner] = value


def _finish_cards(
    printed: Mapping[str, Card], abilities: Abilities, catalog: Catalog
) -> dict[str, Card]:
    """Spell each card's actions as their keywords do, and give it its text."""
    cards, known = {}, Vocabulary(catalog)
    for card in printed.values():
        actions = []
        for action in card.actions:
            try:
                actions.append(abilities[action].action)
            except ValueError as error:
                why = known.action_problem(action) or error
                catalog.problems.append(f"{_origin(card, catalog, 'action')}: {why}")
        text = abilities.card_text(tuple(actions), card.title)
        cards[card.id] = attrs.evolve(card, actions=actions, text=text) if actions else card
    return cards


def _origin(card: Card, catalog: Catalog, column: str) -> str:
    who = f"card {card.id} of plugin {catalog.owners['card', card.id]!r}"
    row = catalog.origins.get(card.id)
    return f"{row}, column {column} ({who})" if row else who


def _starter_teams(cards: Mapping[str, Card], catalog: Catalog) -> Mapping[str, tuple[Card, ...]]:
    teams: dict[tuple[str, str], list[Card]] = {}
    for card in cards.values():
        if card.cost is None:
            teams.setdefault((squash(card.team), catalog.owners["card", card.id]), []).append(card)
    for (_, owner), team in teams.items():
        if problem := starter_problem(team[0].team, len(team)):
            catalog.problems += [f"{_origin(card, catalog, 'cost')}: {problem}" for card in team]
        else:
            catalog.claim("team", team[0].team, owner)
    return MappingProxyType({team[0].team: tuple(team) for _, team in sorted(teams.items())})
