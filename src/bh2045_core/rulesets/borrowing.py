"""Keywords without cards: finding the plugins that lend their words to a game."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.notation import sides_of
from bh2045_core.pieces.terms import Action
from bh2045_core.rulesets.abilities import Abilities
from bh2045_core.rulesets.catalog import Catalog
from bh2045_core.rulesets.entry_points import installed_name, official_names, package_for
from bh2045_core.rulesets.plugins import BASE, Plugin, load_installed
from bh2045_core.words import find, quote, squash


def with_dependencies(plugins: tuple[Plugin, ...], extra: Iterable[Plugin]) -> tuple[Plugin, ...]:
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


def _official_vocabularies() -> Iterator[tuple[Plugin, Catalog]]:
    for name in official_names():
        with suppress(PluginError):  # A broken expansion harms only the games that name it.
            plugin = load_installed(name)
            yield plugin, _vocabulary(plugin)


@lru_cache(maxsize=32)
def _vocabulary(plugin: Plugin) -> Catalog:
    return Catalog([plugin])


def find_lenders(cards: Iterable[Card], catalog: Catalog) -> list[Plugin]:
    """Find the official expansions that define words which these cards use and nobody else has."""
    actions = {side for card in cards for action in card.actions for side in sides_of(action)}
    keywords = [a.keyword for a in actions if not find(a.keyword, catalog.keywords, squash)]
    conditions = [
        a.condition
        for a in actions
        if a.condition and not find(a.condition, catalog.conditions, squash)
    ]
    if not keywords and not conditions:
        return []
    return [
        plugin
        for plugin, words in _official_vocabularies()
        if any(find(name, words.keywords, squash) for name in keywords)
        or any(find(name, words.conditions, squash) for name in conditions)
    ]


def doubt_action(action: Action, catalog: Catalog | None = None) -> str | None:
    """Say what is wrong with an action, given a game's words and the official expansions'."""
    catalogs = [*(words for _, words in _official_vocabularies()), catalog or _vocabulary(BASE)]
    keywords = {name: each for words in catalogs for name, each in words.keywords.items()}
    conditions = {name: each for words in catalogs for name, each in words.conditions.items()}
    try:
        Abilities(keywords, conditions)[action]
    except ValueError as error:
        return str(error)
    return None
