"""Finding the plugins that a file names. A file can never cause anything else to be loaded."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import FormatError, PluginError, PluginNotGiven, warn
from bh2045_core.files.plugin_files import with_rows
from bh2045_core.plugins.entry_points import (
    how_to_install,
    installed_entries,
    installed_name,
    known_entries,
)
from bh2045_core.plugins.finding import load_installed
from bh2045_core.plugins.lookup import PLUGIN_LIMIT, Expansions, resolve, ruleset
from bh2045_core.words import find, listed, printable, quote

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


def lists_as_played(
    stored: Mapping[str, Mapping[str, str]], offered: Expansions, *, may_differ: bool
) -> list[Plugin]:
    """Return the offered plugins, with each list cut down to the rows that the match had.

    Args:
        stored: The fingerprints of each list's rows.
        offered: The caller's plugins.
        may_differ: Whether the file is from a release that could misread a list.
    """
    plugins = []
    for plugin in resolve(offered):
        name = find(plugin.name, stored)
        is_list = name is not None and plugin.fingerprints
        plugins.append(_as_played(plugin, stored[name or ""], may_differ) if is_list else plugin)
    return plugins


def _as_played(plugin: Plugin, stored: Mapping[str, str], may_differ: bool) -> Plugin:
    then, now = (
        {k.upper(): v for k, v in marks.items()} for marks in (stored, plugin.fingerprints)
    )
    gone = [f"{card} is gone" for card in then if card not in now]
    other = [f"{card} has other values" for card in then if now.get(card, then[card]) != then[card]]
    new = [f"{card} is new, and is left out" for card in now if card not in then]
    if said := [*gone, *other, *new]:
        said[_MOST_NAMED:] = [f"{len(said) - _MOST_NAMED} more differ"] * (len(said) > _MOST_NAMED)
        how = "has changed, or is read otherwise," if may_differ else "has changed"
        message = printable(f"the list {plugin.name!r} {how} since this match: {listed(said)}.")
        if gone or (other and not may_differ):
            raise PluginError(f"{message} Open it with the list as it was.")
        warn(message)
    return with_rows(plugin, frozenset(then)) if new else plugin


def _remedy(name: str) -> str:
    nearest = get_close_matches(name[:100], installed_entries(), n=1, cutoff=0.8)
    typo = f", unless {nearest[0]!r} was meant" if nearest else ""
    return f"it is not installed{typo}; {how_to_install(name)}"
