"""Cards as people tell them apart: by a few letters, and by how they play."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import attrs

import bh2045_core as bh

AnyCard: TypeAlias = bh.Card | bh.SpecialCard


def how_it_plays(card: AnyCard) -> object:
    if isinstance(card, bh.SpecialCard):
        return card
    return card.type, card.speed, card.cost, card.revenue, card.pinch_hit, card.hits, card.actions


def facts(card: AnyCard) -> str:
    """Say enough of a card to tell one Rookie from another."""
    if isinstance(card, bh.SpecialCard):
        return card.text
    titles = re.findall(r"(?:^|\. (?:Or )?)([^.:]+):", card.text)
    parts = [f"{card.type.title()}, {card.speed}", " ".join(card.hits), *titles]
    return ", ".join(filter(None, [*parts, f"${card.revenue}", "PH" * card.pinch_hit]))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def is_found_by(typed: str, text: str) -> bool:
    """Whether each typed word starts another word of the text."""
    left = words_of(text)
    for word in sorted(words_of(typed), key=len, reverse=True):
        if (found := next((each for each in left if each.startswith(word)), None)) is None:
            return False
        left.remove(found)
    return bool(words_of(typed))


def ids_in(value: object, ruleset: bh.Ruleset) -> Iterator[str]:
    """Yield the id of each card that an event or a move names."""
    if isinstance(value, bh.Card | bh.SpecialCard):
        yield value.id
    elif isinstance(value, str):
        yield from [value] * (value in ruleset.cards or value in ruleset.special_cards)
    elif isinstance(value, bh.Value):
        yield from ids_in(attrs.astuple(value, recurse=False), ruleset)
    elif isinstance(value, tuple):
        yield from (card for part in value for card in ids_in(part, ruleset))


def whereabouts(card: AnyCard, view: bh.View, names: list[str]) -> str | None:
    """Say where a card is known to be."""
    places: dict[str, Iterable[object]] = {}
    for side, name in zip(view.sides, names, strict=True):
        places |= {
            f"is In Play for {name}": side.in_play,
            f"is in the Dugout of {name}": side.dugout,
            f"is in the Minors of {name}": side.minors,
            f"has been set aside by {name}": side.aside,
            f"is in the hand of {name}": side.hand,
            f"is On Deck for {name}": [side.on_deck],
            f"is in the Lineup of {name}": side.lineup,
        }
    places |= {
        "is in the Buy Row": [each for row in (*view.buy_rows, view.reserved) for each in row],
        "is at the bottom of the deck": view.deck_bottom,
        "is out of the game": view.box,
    }
    places |= {f"lies elsewhere among the cards of {names[s.seat]}": s.team for s in view.sides}
    return next((place for place, cards in places.items() if card in cards), None)
