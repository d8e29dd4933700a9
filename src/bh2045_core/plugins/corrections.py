"""Changing the values of cards that other plugins, or the base game, supply."""

from collections.abc import Mapping
from typing import Any

import attrs

from bh2045_core.pieces.cards import Card
from bh2045_core.plugins.catalog import Catalog
from bh2045_core.plugins.installed_words import is_installed_card
from bh2045_core.words import quote, unknown

_FIELDS = [f.name for f in attrs.fields(Card) if f.name not in ("id", "text", "title")]


def corrected(printed: Mapping[str, Card], catalog: Catalog) -> dict[str, Card]:
    """Return the cards with every plugin's corrections made."""
    cards, ids = dict(printed), {card_id.casefold(): card_id for card_id in printed}
    authors: dict[tuple[str, str], str] = {}
    for owner, corrections in catalog.mappings("bh_corrections"):
        for typed, values in corrections.items():
            where = getattr(corrections, "origins", {}).get(typed) or f"plugin {owner!r}"
            try:
                if card_id := ids.get(str(typed).casefold()):
                    cards[card_id] = _correct(cards[card_id], values, where, authors)
                    catalog.owners["correction", card_id] = owner
                    catalog.origins[card_id] = where
                elif not is_installed_card(str(typed), special_too=False):
                    raise ValueError(f"it corrects an {unknown('player card', typed, printed)}")
            except (AttributeError, TypeError, ValueError) as error:
                catalog.problems.append(f"{where}: {error}")
    return cards


def _correct(card: Card, values: Any, where: str, authors: dict[tuple[str, str], str]) -> Card:
    if not isinstance(values, Mapping):
        raise TypeError(f"{card.id} needs a dict of new values, not {quote(values)}")
    for field, value in values.items():
        if field not in _FIELDS:
            raise ValueError(f"{card.id} has an {unknown('value', field, _FIELDS)}")
        new = attrs.evolve(card, **{field: value})
        if (new.cost is None) != (card.cost is None):
            raise ValueError(
                f"{card.id} must stay a starter or a Free Agent, so it cannot gain or lose a cost"
            )
        if (card.id, field) in authors and new is not card:
            raise ValueError(
                f"it and {authors[card.id, field]} correct the {field} of {card.id} differently"
            )
        if new.actions != card.actions:
            new = attrs.evolve(new, title="")
        card, authors[card.id, field] = new, where
    return card
