"""Finding the plugins that a file names. A file can never cause anything else to be loaded."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from bh2045_core.exceptions import FormatError, PluginError, PluginNotGiven, warn
from bh2045_core.rulesets.entry_points import (
    installed_entries,
    installed_name,
    known_entries,
    package_for,
)
from bh2045_core.rulesets.lookup import Expansions, resolve, ruleset
from bh2045_core.rulesets.plugins import load_installed
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.words import find, listed, printable, quote

PLUGIN_LIMIT = 200
_MOST_NAMED = 10


def ruleset_for(
    installed: Iterable[str],
    supplied: Iterable[str],
    offered: Expansions,
    *,
    may_import: bool = True,
) -> Ruleset:
    """Build the ruleset of some installed plugins and some that the caller must supply."""
    at_hand = {plugin.name: plugin for plugin in resolve(offered)}
    wanted = dict.fromkeys([*((n, True) for n in installed), *((n, False) for n in supplied)])
    if len(wanted) > PLUGIN_LIMIT:
        raise FormatError(f"it names more plugins than the limit of {PLUGIN_LIMIT}")
    plugins = []
    for name, was_installed in wanted:
        given = find(name, at_hand)
        found = find(name, known_entries()) if given else installed_name(name)
        if given and not (was_installed and found and may_import):
            plugins.append(at_hand[given])
        elif found and may_import:
            plugins.append(load_installed(found))
        elif was_installed and may_import:
            raise PluginError(f"this match needs the plugin {quote(name)}: {_remedy(name)}")
        else:
            raise PluginNotGiven(
                f"this match needs the plugin {quote(name)}: pass it in `plugins`", name
            )
    return ruleset(plugins)


def check_lists(
    stored: Mapping[str, Mapping[str, str]], offered: Expansions, *, is_save: bool
) -> None:
    """See that each card list still says what it said when the match was played."""
    for plugin in resolve(offered):
        name = find(plugin.name, stored)
        if name is None or not plugin._marks:
            continue
        then, now = ({k.upper(): v for k, v in m.items()} for m in (stored[name], plugin._marks))
        differences = {
            "is gone": [card for card in then if card not in now],
            "has other values": [card for card in then if now.get(card, then[card]) != then[card]],
            "is new": [card for card in now if card not in then],
        }
        said = [f"{card} {how}" for how, cards in differences.items() for card in cards]
        if not said:
            continue
        said[_MOST_NAMED:] = [f"{len(said) - _MOST_NAMED} more differ"] * (len(said) > _MOST_NAMED)
        message = printable(
            f"the list {plugin.name!r} has changed since this match: {listed(said)}"
        )
        # A snapshot can do without a new card, but no replay can: the deck would be another.
        if not is_save or "bh_cards" not in plugin.hooks or then.items() - now.items():
            raise PluginError(f"{message}. Open it with the list as it was.")
        warn(f"{message}. The match goes on without what is new, and cannot be undone.")


def _remedy(name: str) -> str:
    nearest = get_close_matches(name[:100], installed_entries(), n=1, cutoff=0.8)
    typo = f", unless {nearest[0]!r} was meant" if nearest else ""
    return f"install {package_for(name)}{typo}"
