"""Searching cards, and drawing a page of them. It is done in a worker."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import bh2045_core as bh
from bh2045.drawing import card_svg
from bh2045.drawing.sheets import sheets_svg
from bh2045.web.catalogue import expansion_entry
from bh2045.web.lists import list_title
from bh2045.web.models import FoundCard, FoundCards
from bh2045.web.requests import Search
from bh2045.web.shelf import Shelf, rules_if_any, rules_of
from bh2045.web.workshop.examining import needed_by

_PAGE = 24


class _Entry(NamedTuple):
    card: bh.Card | bh.SpecialCard
    source: str
    is_official: bool

    @property
    def can_be_banned(self) -> bool:
        return isinstance(self.card, bh.SpecialCard) or self.card.cost is not None

    @property
    def words(self) -> str:
        card = self.card
        if isinstance(card, bh.SpecialCard):
            facts = [card.kind]
        else:
            role = "starter" if card.cost is None else f"free agent cost {card.cost} ${card.cost}"
            icon = "PH pinch hit" * card.pinch_hit
            facts = [card.team, card.type, card.speed, *card.hits, role, icon]
        return " ".join([str(card), card.text, self.source, *facts]).casefold()


def search_all(search: Search, shelf: Shelf, own: Sequence[bh.Plugin]) -> FoundCards:
    """Search every card as it is printed, whether or not one match could have them all."""
    shelf.shut_out_others()
    added = [*own, *(shelf.plugins[name] for name in shelf.given if name not in shelf.official)]
    entries: list[_Entry] = []
    for plugin in added:
        adds_cards = {"bh_cards", "bh_special_cards"}.intersection(plugin.hooks)
        if adds_cards and (rules := rules_if_any([*needed_by([plugin], shelf), plugin])):
            entries += _entries(rules, shelf, plugin.name)
    entries += _entries(bh.ruleset(shelf.official), shelf)
    return _page(search, entries, everywhere=True)


def search_bans(search: Search, shelf: Shelf, plugins: Sequence[bh.Plugin]) -> FoundCards:
    shelf.shut_out_others()
    entries = [each for each in _entries(rules_of(plugins), shelf) if each.can_be_banned]
    return _page(search, entries, everywhere=False)


def _entries(rules: bh.Ruleset, shelf: Shelf, only: str | None = None) -> Iterator[_Entry]:
    titles = {name: expansion_entry(p, False, False).title for name, p in shelf.plugins.items()}
    titles["base"] = "Base game"
    players = sorted(
        rules.cards.values(), key=lambda c: (c.cost is None, rules.owner("card", c.id) != "base")
    )
    cards: list[bh.Card | bh.SpecialCard] = [*players, *rules.special_cards.values()]
    for card in cards:
        owner = rules.owner("card", card.id) or "base"
        if only in (None, owner):
            yield _Entry(
                card, titles.get(owner, list_title(owner)), owner in ("base", *shelf.official)
            )


def _page(search: Search, entries: Sequence[_Entry], *, everywhere: bool) -> FoundCards:
    """Only an official card's ban suits any match, since it is passed over where need be."""
    words = search.words.casefold().split()
    found = [
        each
        for each in entries
        if search.card in (None, each.card.id) and all(word in each.words for word in words)
    ]
    return FoundCards(
        total=len(found),
        cards=[
            FoundCard(
                card=bh.unstructure(each.card),
                svg=card_svg(each.card),
                source=each.source,
                can_be_banned=each.can_be_banned and (each.is_official or not everywhere),
            )
            for each in found[search.skip : search.skip + _PAGE]
        ],
    )


def sheets(plugins: Sequence[bh.Plugin], ids: Sequence[str]) -> list[str]:
    rules = rules_of(plugins)
    return sheets_svg([rules.cards[each] for each in ids])
