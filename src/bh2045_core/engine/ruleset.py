"""The frozen rules of one set of plugins."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from types import SimpleNamespace
from typing import Any

import attrs

from bh2045_core.engine.abilities import Abilities
from bh2045_core.engine.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.engine.plugin import Implementation, Plugin
from bh2045_core.pieces.cards import Card, SpecialCard, blank_card
from bh2045_core.pieces.notation import sides_of
from bh2045_core.pieces.terms import Action
from bh2045_core.words import find, unknown


class CardsAndBlanks(dict[str, Card]):
    """Cards by id, and the blank cards of scenarios."""

    __slots__ = ()

    def __missing__(self, card_id: str) -> Card:
        card = blank_card(card_id)
        if card is None:
            raise KeyError(card_id)
        return card


@attrs.frozen(eq=False, repr=False)
class Ruleset:
    """All that the base game and a set of plugins contribute. It is shared and never changes.

    Attributes:
        plugins: The plugins that were named, in order of name.
        cards: The player cards, by id. A scenario's blank cards are found, but not listed.
        special_cards: The other cards, by id.
        teams: The starter teams' cards, by team name.
        keywords: By name, borrowed ones included.
        conditions: Those that can follow `if`, by name.
        modes: By name.
        options: By name.
        scenario_keys: By name.
        invariants: The plugins' own, by name.
        bots: The plugins' own, by name.
    """

    plugins: tuple[Plugin, ...]
    cards: Mapping[str, Card]
    special_cards: Mapping[str, SpecialCard]
    teams: Mapping[str, tuple[Card, ...]]
    keywords: Mapping[str, Keyword]
    conditions: Mapping[str, Condition]
    modes: Mapping[str, Mode]
    options: Mapping[str, Option]
    scenario_keys: Mapping[str, ScenarioKey]
    invariants: Mapping[str, Invariant]
    bots: Mapping[str, Callable[..., Any]]
    option_defaults: dict[str, dict[str, Any]]  # For an option, what each plugin asks for.
    stages: Mapping[str, Callable[..., object]]
    missing_returns: Collection[str]  # A complaint about each hook that lacks its `return`.
    _owners: Mapping[tuple[str, str], str]
    lenders: tuple[Plugin, ...]
    free_agents: tuple[Card, ...]
    abilities: Abilities
    implementations: tuple[Implementation, ...]
    hooks: SimpleNamespace  # For each hook of play, less its `bh_`, the functions to call.
    repeatable: bool

    def owner(self, what: str, name: str) -> str | None:
        """Name the plugin, or `base`, behind a `card`, `keyword`, `condition` or `mode`.

        For `correction` and a card's id, it names a plugin that has corrected that card.
        """
        return self._owners.get((what, name))

    def sides(self, action: Action) -> tuple[Action, ...]:
        """Return the sides of a choice such as `glove or leadoff 2B`, or any other action alone."""
        return sides_of(action)

    def banned_by(self, ban: str) -> list[str]:
        # A keyword stands for every Free Agent that has it.
        words = ban.split()
        if keywords := {word for word in words if word in self.keywords}:
            words = [word for word in words if word not in keywords]
            for card in self.free_agents:
                if any(s.keyword in keywords for each in card.actions for s in sides_of(each)):
                    words.append(card.id)
        return words

    def find_card(self, card_id: str) -> Card | SpecialCard | None:
        """Return the player, special or blank card with this id, if there is one."""
        return self.cards.get(card_id) or self.special_cards.get(card_id) or blank_card(card_id)

    def special_card(self, card_id: object, kind: str) -> SpecialCard:
        """Return the special card of this kind whose id or name a user typed, in any letter case.

        Raises:
            ValueError: There is none; the message offers the nearest.
        """
        cards = {card.id: card for card in self.special_cards.values() if card.kind == kind}
        if found := find(card_id, cards):
            return cards[found]
        named = [card for card in cards.values() if find(card_id, [card.name])]
        if len(named) != 1:
            raise ValueError(unknown(kind, card_id, cards))
        return named[0]

    def __repr__(self) -> str:
        return f"<Ruleset {', '.join(plugin.name for plugin in self.plugins) or 'base'}>"
