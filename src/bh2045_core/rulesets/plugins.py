"""Plugins, and how installed ones are found."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

import attrs

from bh2045_core import base_game
from bh2045_core.exceptions import PluginError, SetupError
from bh2045_core.words import find, printable, quote, unknown

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_GROUP = "bh2045"
_OFFICIAL_GROUP = "bh2045.official"


@attrs.frozen(repr=False, eq=False, getstate_setstate=False)
class Plugin:
    """A loaded plugin. It can be pickled to another process.

    Attributes:
        name: What games, saves and errors call it.
        installed: Whether its name alone is enough to find it.
    """

    name: str
    _hooks: object
    _recipe: tuple[Callable[..., Plugin], tuple[Any, ...]]  # How to make it in another process.
    installed: bool = False
    _trusted: bool = False  # Whether replaying its moves is sure to give the same game.

    @property
    def borrows(self) -> tuple[str, ...]:
        """The installed plugins whose keywords it uses, from its own `borrows`."""
        names = getattr(self._hooks, "borrows", ())
        if not isinstance(names, str | list | tuple):
            raise PluginError(f"plugin {self.name!r}: borrows must be a list of plugins' names")
        return (names,) if isinstance(names, str) else tuple(names)

    def __repr__(self) -> str:
        return f"<Plugin {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe


def base_plugin() -> Plugin:
    return BASE


BASE = Plugin("base", base_game, (base_plugin, ()), installed=True, trusted=True)


def describe_failure(error: BaseException) -> str:
    return "\n".join(map(printable, f"{type(error).__name__}: {error}".split("\n")))


def line_of(error: BaseException, namespace: dict[str, Any]) -> str:
    """Say where in a plugin's module an error arose, if it did."""
    from traceback import walk_tb

    frames = [(f, line) for f, line in walk_tb(error.__traceback__) if f.f_globals is namespace]
    if not frames:
        return ""
    return f" ({printable(frames[-1][0].f_code.co_filename)}, line {frames[-1][1]})"


@cache
def _entry_points() -> tuple[dict[str, list[EntryPoint]], tuple[str, ...]]:
    """Find the installed plugins and the official names, importing none of them."""
    from importlib.metadata import entry_points  # Slow, and the base game needs none.

    everything = entry_points()
    found: dict[str, list[EntryPoint]] = {}
    for entry in everything.select(group=_GROUP):
        found.setdefault(entry.name, []).append(entry)
    official = everything.select(group=_OFFICIAL_GROUP).names & found.keys()
    return dict(sorted(found.items())), tuple(sorted(official))


def official_names() -> tuple[str, ...]:
    return _entry_points()[1]


def installed_entries() -> dict[str, list[EntryPoint]]:
    """List what is installed now."""
    _entry_points.cache_clear()
    return _entry_points()[0]


def installed_name(name: str) -> str | None:
    """Spell a name as it is installed, looking again in case it was installed just now."""
    return find(name, _entry_points()[0]) or find(name, installed_entries())


def package_for(name: str) -> str:
    return f"bh2045-{printable(name[:60]).replace('_', '-')}"


def named_plugin(name: str) -> Plugin:
    """Load the installed plugin that a user named."""
    if found := installed_name(name):
        return load_installed(found)
    if name.lower().endswith((".py", ".csv")):
        raise SetupError(f"{quote(name)} is a file: pass bh.load_plugin(path) in its place")
    message = unknown("expansion", name, _entry_points()[0])
    raise SetupError(f"{message}; if it is spelt right, install {package_for(name)}")


@cache
def load_installed(name: str) -> Plugin:
    entries = _entry_points()[0].get(name)
    if not entries:
        raise PluginError(f"plugin {quote(name)} is not installed: install {package_for(name)}")
    if len(entries) > 1:
        packages = " and ".join(entry.dist.name if entry.dist else "?" for entry in entries)
        raise PluginError(f"{packages} both install a plugin called {name!r}")
    try:
        hooks = entries[0].load()
    except (Exception, SystemExit) as error:
        raise PluginError(f"plugin {name!r} failed to load: {describe_failure(error)}") from error
    trusted = name in official_names()
    return Plugin(name, hooks, (load_installed, (name,)), installed=True, trusted=trusted)


@cache
def module_plugin(module_name: str) -> Plugin:
    return object_plugin(import_module(module_name))


def object_plugin(hooks: object) -> Plugin:
    """Wrap a module or other object that has hook functions."""
    if isinstance(hooks, ModuleType):
        for name, entries in _entry_points()[0].items():
            if any(entry.value == hooks.__name__ for entry in entries):
                return load_installed(name)
        name = hooks.__name__.rpartition(".")[2].removeprefix("bh2045_")
        return Plugin(name, hooks, (module_plugin, (hooks.__name__,)))
    if isinstance(hooks, type):
        raise SetupError(f"{hooks.__name__} is a class: pass an instance of it as the plugin")
    if not any(attribute.startswith("bh_") for attribute in dir(hooks)):
        raise SetupError(
            f"{quote(hooks)} is no expansion: give a name, the result of bh.load_plugin(path), "
            "or an object with bh_ hook functions"
        )
    name = str(getattr(hooks, "name", type(hooks).__name__))
    return Plugin(printable(name), hooks, (object_plugin, (hooks,)))
