"""pluggy validates and orders the hooks; play calls plain tuples of functions, ten times faster."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, cast

import pluggy

from bh2045_core import hookspecs
from bh2045_core.exceptions import PluginError
from bh2045_core.rulesets.plugins import Plugin, describe_failure
from bh2045_core.words import unknown

Calls: TypeAlias = tuple[Callable[..., Any], ...]

_PREFIX = "bh_"
_HOOK_NAMES = [name for name in vars(hookspecs) if name.startswith(_PREFIX)]
_NOT_LENT = {"bh_cards", "bh_special_cards", "bh_modes", "bh_anchor", "bh_scenario_keys", "bh_bots"}
LENDER_MARK = " (keywords)"


class Hooks(NamedTuple):
    """For each hook of play, the functions to call with its arguments in order."""

    anchor: Calls
    before_first_card: Calls
    extra_moves: Calls
    pinch_hitters: Calls
    before_actions: Calls
    granted_actions: Calls
    batter_speed: Calls
    before_glove: Calls
    stop_defense: Calls
    after_glove: Calls
    gained_hits: Calls
    threats_placed: Calls
    after_turn: Calls
    before_extra_inning: Calls
    revenue_counted: Calls
    before_buying: Calls
    after_buying: Calls
    event: Calls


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
                raise PluginError(message) from error
        return items

    def freeze(self) -> Hooks:
        return Hooks(*(_calls(getattr(self.hook, _PREFIX + name)) for name in Hooks._fields))


def _calls(caller: pluggy.HookCaller) -> Calls:
    assert caller.spec is not None
    offered, impls = caller.spec.argnames, caller.get_hookimpls()[::-1]
    if any(impl.wrapper or impl.hookwrapper for impl in impls):
        return (_through_pluggy(caller, offered, caller.spec.opts["firstresult"]),)
    return tuple(_taking_all(impl, offered) for impl in impls)


def _taking_all(impl: pluggy.HookImpl, offered: tuple[str, ...]) -> Callable[..., Any]:
    """Let an implementation take fewer arguments than its hook offers, or in another order."""
    if impl.argnames == offered:
        return impl.function
    function, places = impl.function, [offered.index(name) for name in impl.argnames]
    return lambda *args: function(*[args[place] for place in places])


def _through_pluggy(
    caller: pluggy.HookCaller, offered: tuple[str, ...], first_result: bool
) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        result = caller(**dict(zip(offered, args, strict=True)))
        # Lazy, since the results of hooks that only notify are never read, and need not be lists.
        return result if first_result or not result else chain.from_iterable(result)

    return call
