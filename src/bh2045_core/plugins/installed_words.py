"""Whether an id or keyword that a game lacks is that of some installed plugin."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from bh2045_core.engine.plugin import Plugin
from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.plugins.catalog import Catalog
from bh2045_core.plugins.entry_points import known_entries, official_names
from bh2045_core.plugins.finding import load_installed
from bh2045_core.words import find


class Words(NamedTuple):
    """A plugin's ids, in lower case, and its keywords."""

    cards: set[str]
    special_cards: set[str]
    keywords: list[str]


@lru_cache(maxsize=64)
def words_of(plugin: Plugin) -> Words:
    catalog = Catalog([plugin])
    return Words(
        set(map(str.casefold, catalog.collect("bh_cards", "card", Card))),
        set(map(str.casefold, catalog.collect("bh_special_cards", "card", SpecialCard))),
        list(catalog.keywords),
    )


def _installed() -> Iterator[Words]:
    """Each plugin is imported only when it is reached."""
    for name in sorted(known_entries(), key=lambda name: name not in official_names()):
        with suppress(PluginError):
            yield words_of(load_installed(name))


def is_installed_card(card_id: str, *, special_too: bool = True) -> bool:
    key = card_id.casefold()
    return any(key in w.cards or (special_too and key in w.special_cards) for w in _installed())


def is_installed_keyword(word: str) -> bool:
    return any(find(word, words.keywords) for words in _installed())
