"""Noticing and undoing what plugins write outside the game, such as in a module's globals."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType, NoneType, SimpleNamespace
from typing import Any

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.plugins.entry_points import official_names
from bh2045_core.plugins.lookup import Expansions, ruleset
from bh2045_core.plugins.modules import home_module, is_within, modules_of

_DEPTH = 6
_CONTAINERS = dict, list, set, deque
_PLAIN = int, float, str, tuple, frozenset, NoneType


class Globals:
    """A snapshot of every container that can be reached from the plugins' own code."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self._saved: dict[int, tuple[str, Any, Any]] = {}
        self._attributes: dict[tuple[type, str], tuple[str, object]] = {}
        for plugin in plugins:
            self._home = home_module(plugin)
            self._note(type(plugin.source), plugin.name, _DEPTH)
            for space in _namespaces(plugin):
                self._note(space, plugin.name, _DEPTH)

    def _note(self, value: Any, name: str, depth: int) -> None:
        if not depth or id(value) in self._saved:
            return
        if isinstance(value, _CONTAINERS) or type(value) is random.Random:
            self._saved[id(value)] = name, value, _snapshot(value)
        for key, part in self._parts(value):
            if not str(key).startswith("__"):
                if isinstance(value, type) and isinstance(part, _PLAIN):
                    self._attributes[value, str(key)] = f"{name}.{key}", part
                self._note(part, f"{name}.{key}" if depth == _DEPTH else name, depth - 1)

    def _parts(self, value: Any) -> list[tuple[object, Any]]:
        if isinstance(value, dict):
            return list(value.items())
        if isinstance(value, list | tuple | deque):
            return list(enumerate(value))
        owner = value if isinstance(value, type | FunctionType) else type(value)
        if owner is not SimpleNamespace and not is_within(owner.__module__, self._home):
            return []
        if isinstance(value, type):
            return list(vars(value).items())
        return list(
            enumerate([getattr(value, each, None) for each in ("__dict__", "__defaults__")])
        )

    def changed(self) -> list[str]:
        """Name what is no longer as it was."""
        names = []
        for name, container, was in self._saved.values():
            if not _same(container, was):
                names += [name] if "." in name else _rebound(name, container, was)
        for (owner, key), (name, was) in self._attributes.items():
            names += [name] * (vars(owner).get(key) is not was)
        return list(dict.fromkeys(names))

    def restore(self) -> None:
        """Put everything back in place, so that whoever holds a container sees it as it was."""
        for (owner, key), (_, was) in self._attributes.items():
            if vars(owner).get(key) is not was:
                setattr(owner, key, was)
        for _, container, was in self._saved.values():
            if isinstance(container, random.Random):
                container.setstate(was)
            elif isinstance(container, dict):
                for key in [key for key in container if key not in was]:
                    if not isinstance(container[key], ModuleType):  # An import cannot be undone.
                        del container[key]
                dict.update(container, was)
            else:
                container.clear()
                (container.update if isinstance(container, set) else container.extend)(was)


def with_lenders(rules: Ruleset) -> tuple[Plugin, ...]:
    return *rules.plugins, *rules.lenders


def _namespaces(plugin: Plugin) -> list[dict[str, Any]]:
    hooks = plugin.source
    if not isinstance(hooks, ModuleType):
        return [getattr(hooks, "__dict__", {})]
    inner = modules_of(hooks.__name__, hooks).values() if hasattr(hooks, "__path__") else ()
    return [vars(module) for module in (hooks, *inner)]


def _snapshot(container: Any) -> Any:
    if isinstance(container, random.Random):
        return container.getstate()
    return next(kind(container) for kind in _CONTAINERS if isinstance(container, kind))


def _same(container: Any, was: Any) -> bool:
    try:
        return bool(was == (_snapshot(container) if isinstance(was, tuple) else container))
    except Exception:  # Only a new item is compared, and an array will not be.
        return False


def _rebound(plugin: str, space: dict[str, Any], old: dict[str, Any]) -> list[str]:
    return [f"{plugin}.{key}" for key, value in space.items() if old.get(key, old) is not value]


@contextmanager
def isolated(expansions: Expansions) -> Iterator[None]:
    """Undo, on leaving, what these plugins have written to their globals or to `random`.

    A plugin that keeps state outside the game then fails in the same way each time, which a
    search needs if it is to shrink the failure.
    """
    rules, official = ruleset(expansions), official_names()
    # The expansions keep nothing there, as the umpire checks, and have the most to look through.
    others = [p for p in with_lenders(rules) if not (p.installed and p.name in official)]
    saved, state = Globals(others), random.getstate()
    try:
        yield
    finally:
        saved.restore()
        random.setstate(state)
