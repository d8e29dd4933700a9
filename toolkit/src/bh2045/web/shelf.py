"""The plugins that this server offers. A browser can add nothing but card lists."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path, PureWindowsPath

import bh2045_core as bh
from bh2045.spelling import squash
from bh2045.web import limits
from bh2045.web.changes import Fingerprint, fingerprint
from bh2045.web.lists import without_folders
from bh2045.web.plugin_files import PluginFiles
from bh2045.web.refusals import Refusal, log, sentence

Loader = Callable[[], Sequence[str | bh.Plugin]]
"""Loads what one word of `--with` names."""


class Shelf:
    """The official expansions, and whatever `--with` adds.

    Attributes:
        official: The names of the former.
        given: The names of the latter.
        chosen: The names of those that a match has unless it says otherwise.
        plugins: All of them, by name.
        card_ids: Those of the cards that the latter add.
    """

    def __init__(self, given: Iterable[Loader], files: PluginFiles) -> None:
        official = bh.ruleset("all").plugins
        sources: dict[bh.Plugin, set[Path]] = {}
        for load in given:
            with files.copying() as met:
                for each in load():
                    for plugin in (
                        [each] if isinstance(each, bh.Plugin) else bh.ruleset(each).plugins
                    ):
                        sources.setdefault(plugin, met)
        added = list(sources)
        self.plugins: dict[str, bh.Plugin] = {}
        for plugin in (*official, *added):
            if self.plugins.setdefault(plugin.name, plugin) is not plugin:
                raise bh.SetupError(f"two plugins are called {plugin.name!r}: rename one")
        self.official = [plugin.name for plugin in official]
        self.given = [plugin.name for plugin in added]
        with files.copying():  # A plugin may read its cards only when rules are made of it.
            self.chosen = self.given if _combine(added) else []
            self._fingerprints = {
                plugin.name: fingerprint(plugin, sources[plugin], _simplest_rules(plugin, added))
                for plugin in added
                if plugin not in official
            }
        self.card_ids = {id for each in self._fingerprints.values() for id in each.cards}
        self._modules = {each.module for each in entry_points(group="bh2045")} & set(sys.modules)
        self.shut_out_others()

    def shut_out_others(self) -> None:
        """Stop this process from importing any other installed plugin.

        The engine would import each, to look for a card that an uploaded list corrects.
        """
        for entry in entry_points(group="bh2045"):
            if entry.module not in self._modules:
                sys.modules.setdefault(entry.module, None)  # type: ignore[arg-type]

    def select(self, names: Sequence[str] | None) -> list[bh.Plugin]:
        wanted = self.chosen if names is None else names
        spelt = {squash(name): [name] for name in self.plugins} | {"all": self.official}
        for name in wanted:
            if squash(name) not in spelt:
                offered = ", ".join(self.plugins)
                raise Refusal("bad-input", f"This server has no {name[:60]!r}. It has {offered}.")
        found = dict.fromkeys(each for name in wanted for each in spelt[squash(name)])
        return [self.plugins[name] for name in found]

    def lack(self, names: Iterable[str]) -> str | None:
        """Say which of a stored match's plugins is missing, if any is."""
        return next((missing_plugin(name) for name in names if name not in self.plugins), None)

    def fingerprints_of(self, names: Iterable[str]) -> dict[str, Fingerprint]:
        """Give those of the plugins that are not official."""
        return {name: self._fingerprints[name] for name in names if name in self._fingerprints}

    def list_name(self, file_name: str) -> str:
        """Name an uploaded list after its file, as `--with` would, but never as another plugin."""
        stem = PureWindowsPath(file_name).stem[: limits.LIST_NAME]  # It knows both kinds of slash.
        name = re.sub(r"\W+", "_", stem).removeprefix("bh2045_") or "cards"
        taken = {"all", "base", *map(squash, self.plugins)}
        return f"{name}_list" if squash(name) in taken else name


def _combine(plugins: Sequence[bh.Plugin]) -> bool:
    """Whether one match can have all these plugins. Each must work alone or with one other."""
    try:
        bh.ruleset(plugins)
    except bh.Error as error:
        if not all(any(rules_if_any([one, other]) for other in plugins) for one in plugins):
            raise
        log.warning("no plugin is chosen at first, since no match can have them all: %s", error)
        return False
    return True


def _simplest_rules(plugin: bh.Plugin, others: Sequence[bh.Plugin]) -> bh.Ruleset:
    """Leave out what can be, so that another plugin's corrections do not count as this one's."""
    tries = (rules_if_any([plugin, other]) for other in (plugin, *others))
    return next(filter(None, tries), None) or bh.ruleset(others)


def rules_if_any(plugins: Sequence[bh.Plugin]) -> bh.Ruleset | None:
    with suppress(bh.Error):
        return bh.ruleset(plugins)
    return None


def rules_of(plugins: Sequence[bh.Plugin]) -> bh.Ruleset:
    try:
        return bh.ruleset(plugins)
    except bh.Error as error:
        raise Refusal("bad-input", sentence(without_folders(error))) from None


def missing_plugin(name: str) -> str:
    return f"This match needs the plugin {name[:60]!r}. Start the server again with it in --with."
