"""Checks a set of plugins against each other, and freezes them into a ruleset."""

from collections.abc import Mapping
from types import MappingProxyType

import attrs

from bh2045_core.exceptions import PluginError
from bh2045_core.extending.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.pieces.cards import TEAM_SIZE, Card, SpecialCard
from bh2045_core.rulesets.abilities import Abilities
from bh2045_core.rulesets.borrowing import doubt_action, find_lenders, with_dependencies
from bh2045_core.rulesets.caching import made_once
from bh2045_core.rulesets.catalog import Catalog
from bh2045_core.rulesets.dispatch import Switchboard
from bh2045_core.rulesets.plugins import BASE, Plugin
from bh2045_core.rulesets.ruleset import CardsAndBlanks, Ruleset
from bh2045_core.words import problem_list, quote, squash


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
    printed = catalog.collect("bh_cards", "card", Card)
    if found := find_lenders(printed.values(), catalog):
        lenders = with_dependencies(plugins, found)
        catalog = Catalog(everyone, lenders)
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
        implementations=tuple(catalog.implementations),
        switchboard=Switchboard(catalog.implementations),
        repeatable=all(plugin.repeatable for plugin in (*plugins, *lenders)),
    )


def _finish_cards(
    printed: Mapping[str, Card], abilities: Abilities, catalog: Catalog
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


def _origin(card: Card, catalog: Catalog, column: str) -> str:
    who = f"card {card.id} of plugin {catalog.owners['card', card.id]!r}"
    row = catalog.origins.get(card.id)
    return f"{row}, column {column} ({who})" if row else who


def _starter_teams(cards: Mapping[str, Card], catalog: Catalog) -> Mapping[str, tuple[Card, ...]]:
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
        catalog.claim("team", team[0].team, owner)
    return MappingProxyType({team[0].team: tuple(team) for _, team in sorted(teams.items())})
