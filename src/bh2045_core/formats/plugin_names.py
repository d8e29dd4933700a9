"""Finding the plugins that a file names. A file can never cause anything else to be loaded."""

from collections.abc import Iterable
from difflib import get_close_matches

from bh2045_core.exceptions import PluginError, PluginNotGiven
from bh2045_core.rulesets.entry_points import installed_entries, installed_name, package_for
from bh2045_core.rulesets.lookup import Expansions, resolve, ruleset
from bh2045_core.rulesets.plugins import load_installed
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.words import find, quote


def ruleset_for(installed: Iterable[str], supplied: Iterable[str], offered: Expansions) -> Ruleset:
    """Build the ruleset of some installed plugins and some that the caller must supply."""
    at_hand = {plugin.name: plugin for plugin in resolve(offered)}
    plugins = []
    for name, was_installed in (*((n, True) for n in installed), *((n, False) for n in supplied)):
        given, found = find(name, at_hand), installed_name(name)
        if given and not (was_installed and found):
            plugins.append(at_hand[given])
        elif found:
            plugins.append(load_installed(found))
        elif was_installed:
            raise PluginError(f"this match needs the plugin {quote(name)}: {_remedy(name)}")
        else:
            raise PluginNotGiven(
                f"this match needs the plugin {quote(name)}: pass it in `plugins`", name
            )
    return ruleset(plugins)


def _remedy(name: str) -> str:
    nearest = get_close_matches(name[:100], installed_entries(), n=1, cutoff=0.8)
    typo = f", unless {nearest[0]!r} was meant" if nearest else ""
    return f"install {package_for(name)}{typo}"
