"""From what a caller names to a ruleset."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import TypeAlias

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import Error, SetupError
from bh2045_core.pieces.cards import Card
from bh2045_core.plugins.building import build
from bh2045_core.plugins.caching import made_once
from bh2045_core.plugins.entry_points import installed_entries, official_names
from bh2045_core.plugins.finding import load_installed, named_plugin, object_plugin
from bh2045_core.words import quote

Expansions: TypeAlias = str | Plugin | Iterable[object]
"""`"all"`, or installed plugins' names and plugin objects, in any order."""

PLUGIN_LIMIT = 200


class _ByIdentity:
    """Makes any object a cache key."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.value is self.value


@made_once
def _wrapped(key: _ByIdentity) -> Plugin:
    return object_plugin(key.value)


def resolve(expansions: Expansions) -> tuple[Plugin, ...]:
    """Turn names and objects into plugins, each once and in order of name."""
    if isinstance(expansions, str | Plugin):
        expansions = [expansions]
    if not isinstance(expansions, Iterable):
        raise SetupError(f'expansions must be "all" or a list, not {quote(expansions)}')
    plugins: list[Plugin] = []
    for each in expansions:
        if isinstance(each, Plugin):
            plugins.append(each)
        elif not isinstance(each, str):
            plugins.append(_wrapped(_ByIdentity(each)))
        elif each.strip().lower() == "all":
            plugins += map(load_installed, official_names())
        else:
            plugins.append(named_plugin(each))
    return tuple(sorted(dict.fromkeys(plugins), key=attrgetter("name")))


def ruleset(expansions: Expansions = ()) -> Ruleset:
    """Return the rules of the base game with these expansions.

    Raises:
        SetupError: An expansion is unknown.
        PluginError: A plugin fails to load, clashes with another or lacks a dependency.
    """
    if len(plugins := resolve(expansions)) > PLUGIN_LIMIT:
        raise SetupError(f"there are more plugins than the limit of {PLUGIN_LIMIT}")
    return build(plugins)


def cards(expansions: Expansions = ()) -> Mapping[str, Card]:
    """Return the player cards of the base game and these expansions, by id.

    >>> print(cards()["FA-067"].text)
    Glove: Cancel one threat of your choice.
    """
    return ruleset(expansions).cards


@attrs.frozen
class InstalledPlugin:
    """A plugin that is installed.

    Attributes:
        name: What `expansions` calls it.
        version: Its package's version.
        official: Whether `"all"` includes it.
        error: Why it cannot be used, or `None` if it can.
    """

    name: str
    version: str
    official: bool
    error: str | None


def installed_plugins() -> list[InstalledPlugin]:
    """List the installed plugins. This imports each, to find those that fail."""
    found = []
    for name, (entry, *_) in installed_entries().items():
        problem = None
        try:
            ruleset([name])
        except Error as error:
            problem = str(error)
        version = entry.dist.version if entry.dist else "unknown"
        found.append(InstalledPlugin(name, version, name in official_names(), problem))
    return found
