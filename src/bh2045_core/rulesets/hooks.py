"""Registering plugins with pluggy, which checks their hooks."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from typing import Any, cast

import pluggy

from bh2045_core import hookspecs
from bh2045_core.exceptions import PluginError
from bh2045_core.rulesets.frozen_hooks import Hooks, Switchboard
from bh2045_core.rulesets.plugins import Plugin, describe_failure, line_of
from bh2045_core.words import unknown

_PREFIX = "bh_"
_HOOK_NAMES = [name for name in vars(hookspecs) if name.startswith(_PREFIX)]
_NOT_LENT = {"bh_cards", "bh_special_cards", "bh_modes", "bh_anchor", "bh_scenario_keys", "bh_bots"}
LENDER_MARK = " (keywords)"


def _slip(hook: str, function: object) -> str | None:
    """Find the mistakes in a hook that pluggy would overlook, or explain badly."""
    if not inspect.isroutine(function) or not hasattr(function, "__code__"):
        return "must be a plain function or method"
    spec = inspect.signature(getattr(hookspecs, hook))
    parameters = inspect.signature(function).parameters.values()
    for each in parameters:
        needed = each.default is each.empty and each.kind == each.POSITIONAL_OR_KEYWORD
        if needed and each.name not in spec.parameters:
            return f"has no argument {each.name!r}: it offers ({', '.join(spec.parameters)})"
    options = getattr(function, f"{hookspecs.PROJECT}_impl", {})
    wraps = options.get("wrapper") or options.get("hookwrapper")
    if inspect.isgeneratorfunction(function) and spec.return_annotation == "None" and not wraps:
        return "cannot yield: queue steps with table.then"
    return None


class Manager(pluggy.PluginManager):
    """The hooks of one set of plugins. Lenders give their keywords, but no cards or modes."""

    def __init__(self, plugins: Iterable[Plugin], lenders: Iterable[Plugin]) -> None:
        super().__init__(hookspecs.PROJECT)
        self.add_hookspecs(hookspecs)
        named = {plugin.name: plugin for plugin in plugins}
        named |= {lender.name + LENDER_MARK: lender for lender in lenders}
        for name in sorted(named, reverse=True):  # pluggy calls the last registered first.
            self._lending = name.endswith(LENDER_MARK)
            self._add(name, named[name])

    def _add(self, name: str, plugin: Plugin) -> None:
        for attribute in dir(plugin._hooks):
            if attribute in _HOOK_NAMES and (
                slip := _slip(attribute, getattr(plugin._hooks, attribute))
            ):
                raise PluginError(f"plugin {plugin.name!r}: {attribute} {slip}")
        try:
            self.register(plugin._hooks, name)
        except (pluggy.PluginValidationError, ValueError, AssertionError) as error:
            raise PluginError(f"plugin {plugin.name!r} does not fit the hooks: {error}") from error
        callers = self.get_hookcallers(plugin._hooks) or []
        for caller in callers:
            optional = all(impl.optionalhook for impl in caller.get_hookimpls())
            if not caller.has_spec() and not optional:
                problem = unknown("hook", caller.name, _HOOK_NAMES)
                raise PluginError(f"plugin {plugin.name!r} has an {problem}")
        if not callers and not self._lending:
            raise PluginError(f"plugin {plugin.name!r} has no hooks: their names start with bh_")

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        if self._lending and name in _NOT_LENT:
            return None
        options = super().parse_hookimpl_opts(plugin, name)
        if options is None and name.startswith(_PREFIX) and callable(getattr(plugin, name)):
            return cast("pluggy.HookimplOpts", {})  # pluggy fills in the defaults.
        return options

    def contributions(self, hook: str) -> list[tuple[str, Any]]:
        """Call a contribution hook, and return each item with the name of its plugin."""
        items = []
        for impl in reversed(getattr(self.hook, hook).get_hookimpls()):
            owner = impl.plugin_name.removesuffix(LENDER_MARK)
            if impl.wrapper or impl.hookwrapper:
                raise PluginError(
                    f"plugin {owner!r} wraps {hook}; only hooks of play can be wrapped"
                )
            try:
                items.append((owner, impl.function()))
            except Exception as error:
                message = f"plugin {owner!r} failed in {hook}: {describe_failure(error)}"
                message += line_of(error, getattr(impl.function, "__globals__", {}))
                raise PluginError(message) from error
        return items

    def freeze(self) -> Switchboard:
        names = [name for name in _HOOK_NAMES if hasattr(Hooks, name.removeprefix(_PREFIX))]
        return Switchboard([getattr(self.hook, name) for name in names])
