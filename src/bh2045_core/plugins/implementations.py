"""Finding a plugin's implementations of the hooks, and checking them against the specifications."""

import inspect
from collections.abc import Callable
from typing import Any

from bh2045_core import hookspecs
from bh2045_core.engine.plugin import PREFIX, Implementation, Plugin, implementations_in
from bh2045_core.engine.signatures import is_async, signature
from bh2045_core.exceptions import PluginError
from bh2045_core.words import unknown

SPECS = {name: signature(spec) for name, spec in vars(hookspecs).items() if name.startswith(PREFIX)}
HOOKS_OF_PLAY = tuple(name for name, spec in SPECS.items() if spec.parameters)
_PLUGIN_BY_PLUGIN = ("bh_free_agents", "bh_price", "bh_ranking", "bh_winner")


def hook_functions(source: object) -> list[Callable[..., Any]]:
    """List what is meant as a hook, rightly or wrongly."""
    found = implementations_in(source)
    return [each.function for each in found if each.hook in SPECS or callable(each.function)]


def implementations(plugin: Plugin) -> list[Implementation]:
    found: list[Implementation] = []
    for each in implementations_in(plugin.source, plugin.name):
        if each.hook in SPECS:
            if mistake := _mistake(each):
                raise PluginError(f"plugin {plugin.name!r}: {each.hook} {mistake}")
            # Within one plugin, pluggy turns `trylast` round.
            found.insert(0 if each.options.get("trylast") else len(found), each)
        elif callable(each.function) and not each.options.get("optionalhook"):
            raise PluginError(f"plugin {plugin.name!r} has an {unknown('hook', each.hook, SPECS)}")
    return found


def _mistake(each: Implementation) -> str | None:
    function, spec = each.function, SPECS[each.hook]
    if not inspect.isroutine(function) or not hasattr(function, "__code__"):
        return "must be a plain function or method"
    if is_async(function):
        return "cannot be async: nothing awaits a hook"
    for name, parameter in signature(function).parameters.items():
        gathers = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if name not in spec.parameters and parameter.default is parameter.empty and not gathers:
            return f"has no argument {name!r}: it offers ({', '.join(spec.parameters)})"
    yields = inspect.isgeneratorfunction(function)
    if each.wraps and each.hook not in HOOKS_OF_PLAY:
        return f"wraps {each.hook}; only hooks of play can be wrapped"
    if each.wraps and each.hook in _PLUGIN_BY_PLUGIN:
        return "cannot be a wrapper: each plugin's answer is taken by itself"
    if each.wraps and not yields:
        return "is marked as a wrapper, so it must be a generator function"
    if each.options.get("wrapper") and each.options.get("hookwrapper"):
        return "cannot be both a wrapper and a hookwrapper"
    if yields and spec.return_annotation is None and not each.wraps:
        return "cannot yield: queue steps with table.then"
    return None


def taking_all(each: Implementation) -> Callable[..., Any]:
    """Return a function that takes all of the hook's arguments in order, whichever this wants."""
    offered, function = list(SPECS[each.hook].parameters), each.function
    leading: list[int] = []
    named: dict[str, int] = {}
    for place, (name, parameter) in enumerate(signature(function).parameters.items()):
        if name not in offered:
            continue
        if place == len(leading) and parameter.kind != parameter.KEYWORD_ONLY:
            leading.append(offered.index(name))
        else:
            named[name] = offered.index(name)
    if leading == list(range(len(offered))):
        return function
    if not named:
        return lambda *args: function(*[args[n] for n in leading])
    return lambda *args: function(
        *[args[n] for n in leading], **{name: args[n] for name, n in named.items()}
    )
