"""Plugins, from a name, a module or any other object."""

from __future__ import annotations

from importlib import import_module
from traceback import walk_tb
from types import ModuleType
from typing import Any

from bh2045_core import base_game
from bh2045_core.engine.plugin import Plugin
from bh2045_core.exceptions import PluginError, SetupError
from bh2045_core.plugins.caching import made_once
from bh2045_core.plugins.entry_points import how_to_install, installed_name, known_entries
from bh2045_core.plugins.implementations import hook_functions
from bh2045_core.words import printable, quote, unknown


def base_plugin() -> Plugin:
    return BASE


BASE = Plugin("base", base_game, (base_plugin, ()), installed=True)


def describe_failure(error: BaseException) -> str:
    return "\n".join(map(printable, f"{type(error).__name__}: {error}".split("\n")))


def line_of(error: BaseException, namespace: dict[str, Any]) -> str:
    """Say where in a plugin's module an error arose, if it did."""
    frames = [(f, line) for f, line in walk_tb(error.__traceback__) if f.f_globals is namespace]
    if not frames:
        return ""
    return f" ({printable(frames[-1][0].f_code.co_filename)}, line {frames[-1][1]})"


def named_plugin(name: str) -> Plugin:
    """Load the installed plugin that a user named."""
    if found := installed_name(name):
        return load_installed(found)
    if name.lower().endswith((".py", ".csv", ".xlsx", ".ods")):
        raise SetupError(f"{quote(name)} is a file: pass bh.load_plugin(path) in its place")
    message = unknown("expansion", name, known_entries())
    raise SetupError(
        f"{message}; if it is spelt right, it is not installed: {how_to_install(name)}"
    )


@made_once
def load_installed(name: str) -> Plugin:
    entries = known_entries().get(name)
    if not entries:
        raise PluginError(f"plugin {quote(name)} is not installed: {how_to_install(name)}")
    if len(entries) > 1:
        packages = " and ".join(entry.dist.name if entry.dist else "?" for entry in entries)
        raise PluginError(f"{packages} both install a plugin called {name!r}")
    try:
        hooks = entries[0].load()
    except (Exception, SystemExit) as error:
        raise PluginError(f"plugin {name!r} failed to load: {describe_failure(error)}") from error
    return Plugin(name, hooks, (load_installed, (name,)), installed=True)


@made_once
def module_plugin(module_name: str) -> Plugin:
    return object_plugin(import_module(module_name))


def object_plugin(hooks: object) -> Plugin:
    """Wrap a module or other object that has hook functions."""
    if isinstance(hooks, ModuleType):
        for name, entries in known_entries().items():
            if any(entry.value == hooks.__name__ for entry in entries):
                return load_installed(name)
        name = hooks.__name__.rpartition(".")[2].removeprefix("bh2045_")
        return Plugin(name, hooks, (module_plugin, (hooks.__name__,)))
    if isinstance(hooks, type):
        raise SetupError(f"{hooks.__name__} is a class: pass an instance of it as the plugin")
    if not any(hook_functions(hooks)):
        raise SetupError(
            f"{quote(hooks)} is no expansion: give a name, the result of bh.load_plugin(path), "
            "or an object with bh_ hook functions"
        )
    name = str(getattr(hooks, "name", type(hooks).__name__))
    return Plugin(printable(name), hooks, (object_plugin, (hooks,)))
