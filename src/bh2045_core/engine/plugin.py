"""A plugin, and the functions that it offers."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

import attrs

from bh2045_core.exceptions import PluginError
from bh2045_core.words import printable

PROJECT = "bh2045"
PREFIX = "bh_"


class Implementation(NamedTuple):
    """One plugin's function for one hook, with the options of its `hookimpl`."""

    hook: str
    plugin: str
    function: Callable[..., Any]
    options: Mapping[str, Any]

    @property
    def wraps(self) -> bool:
        return bool(self.options.get("wrapper") or self.options.get("hookwrapper"))

    @property
    def priority(self) -> tuple[int, str]:
        first, last = (bool(self.options.get(each)) for each in ("tryfirst", "trylast"))
        return last - first, self.plugin


def implementations_in(source: object, plugin: str = "") -> Iterator[Implementation]:
    """Yield each attribute that is named or marked as a hook, unchecked."""
    for name in dir(source):
        if isinstance(inspect.getattr_static(source, name, None), property):
            continue
        value: Any = getattr(source, name, None)
        options = getattr(value, f"{PROJECT}_impl", None) if inspect.isroutine(value) else None
        if isinstance(options, dict):
            yield Implementation(options.get("specname") or name, plugin, value, options)
        elif name.startswith(PREFIX):
            yield Implementation(name, plugin, value, {})


@attrs.frozen(repr=False, eq=False, getstate_setstate=False)
class Plugin:
    """A loaded plugin. It can be pickled to another process.

    Attributes:
        name: What games, saves and errors call it.
        installed: Whether its name alone is enough to find it.
    """

    name: str
    source: object  # The module or object that has its hooks.
    recipe: tuple[Callable[..., Plugin], tuple[Any, ...]]  # How to make it in another process.
    installed: bool = False
    warnings: tuple[str, ...] = ()  # What to warn of, whenever a card list is loaded.
    fingerprints: Mapping[str, str] = attrs.Factory(dict)  # A digest of each row of a card list.

    @property
    def text(self) -> str:
        """The first line of its docstring, if it has one."""
        docstring = None if type(self.source) is SimpleNamespace else self.source.__doc__
        return printable((docstring or "").strip().partition("\n")[0])

    @property
    def borrows(self) -> tuple[str, ...]:
        """The installed plugins whose keywords it uses, from its own `borrows`."""
        names = getattr(self.source, "borrows", ())
        if not isinstance(names, str | list | tuple):
            raise PluginError(f"plugin {self.name!r}: borrows must be a list of plugins' names")
        return (names,) if isinstance(names, str) else tuple(names)

    @property
    def repeatable(self) -> bool:
        """Whether it promises that its code depends on the table alone, by its own `repeatable`."""
        return getattr(self.source, "repeatable", False) is True

    @cached_property
    def hooks(self) -> tuple[str, ...]:
        """The names of the hooks that it implements."""
        found = implementations_in(self.source, self.name)
        return tuple(sorted({each.hook for each in found if callable(each.function)}))

    def __repr__(self) -> str:
        return f"<Plugin {self.name}>"

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(repr(self))  # Hypothesis would list its fields, with all of its source.

    def __reduce__(self) -> tuple[Any, ...]:
        return self.recipe
