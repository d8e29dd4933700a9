"""The words and cards that any game can have: those of the base game and the official plugins."""

from difflib import get_close_matches
from functools import cached_property

from bh2045_core.engine.abilities import Abilities
from bh2045_core.pieces.terms import Action
from bh2045_core.plugins.borrowing import official_catalogs
from bh2045_core.plugins.catalog import Catalog
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.installed_words import is_installed_card, words_of
from bh2045_core.words import quote, squash, unknown


class Vocabulary:
    """Judges a list before it is in a game. With a catalog, it knows that game's words too."""

    def __init__(self, catalog: Catalog | None = None) -> None:
        self._catalog = catalog

    @cached_property
    def _abilities(self) -> Abilities:
        catalogs = [*(each for _, each in official_catalogs()), self._catalog or Catalog([BASE])]
        return Abilities(
            {name: each for words in catalogs for name, each in words.keywords.items()},
            {name: each for words in catalogs for name, each in words.conditions.items()},
        )

    def action_problem(self, action: Action) -> str | None:
        try:
            self._abilities[action]
        except ValueError as error:
            return str(error)
        return None

    def id_problem(self, card_id: str, corrects: bool) -> str | None:
        if card_id.casefold() in words_of(BASE).cards:
            return None if corrects else f"the id {quote(card_id)} is taken by the base game"
        if corrects and not is_installed_card(card_id, special_too=False):
            ids = map(str.upper, words_of(BASE).cards)
            return f"it corrects an {unknown('player card', card_id, ids)}"
        return None

    def is_near_keyword(self, word: str) -> bool:
        keywords = list(map(squash, self._abilities.keywords))
        return len(word) < 40 and bool(get_close_matches(squash(word), keywords, cutoff=0.75))
