"""Keywords without cards: finding the plugins that lend their words to a game."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from bh2045_core.engine.plugin import Plugin
from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.notation import sides_of
from bh2045_core.plugins.catalog import Catalog
from bh2045_core.plugins.entry_points import how_to_install, installed_name, official_names
from bh2045_core.plugins.finding import load_installed
from bh2045_core.words import find, quote, squash


def with_dependencies(plugins: tuple[Plugin, ...], extra: Iterable[Plugin]) -> tuple[Plugin, ...]:
    """List the plugins that lend keywords to these, directly or not."""
    known = [*plugins, *(lender for lender in extra if lender not in plugins)]
    for borrower in known:  # The list grows as lenders turn up.
        for wanted in map(str, borrower.borrows):
            if name := installed_name(wanted):
                if not any(each.installed and each.name == name for each in known):
                    known.append(load_installed(name))
            elif not any(plugin.name == wanted for plugin in plugins):
                raise PluginError(
                    f"plugin {borrower.name!r} borrows keywords from {quote(wanted)}, "
                    f"which is not installed: {how_to_install(wanted)}"
                )
    return tuple(known[len(plugins) :])


def official_catalogs() -> Iterator[tuple[Plugin, Catalog]]:
    for name in official_names():
        with suppress(PluginError):  # A broken expansion harms only the games that name it.
            plugin = load_installed(name)
            yield plugin, _catalog(plugin)


@lru_cache(maxsize=32)
def _catalog(plugin: Plugin) -> Catalog:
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
        for plugin, words in official_catalogs()
        if any(find(name, words.keywords, squash) for name in keywords)
        or any(find(name, words.conditions, squash) for name in conditions)
    ]
