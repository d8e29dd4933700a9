"""Finding a plugin's implementations of the hooks, and checking them against the specifications."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from bh2045_core import hookspecs
from bh2045_core.exceptions import PluginError
from bh2045_core.extending.signatures import is_async, signature
from bh2045_core.words import unknown

PREFIX = "bh_"
SPECS = {name: signature(spec) for name, spec in vars(hookspecs).items() if name.startswith(PREFIX)}
HOOKS_OF_PLAY = tuple(name for name, spec in SPECS.items() if spec.parameters)

_MARK = f"{hookspecs.PROJECT}_impl"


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


def hook_functions(hooks: object) -> Iterator[tuple[str, Any, Mapping[str, Any]]]:
    """Yield each attribute that is named or marked as a hook, with its value and options."""
    for name in dir(hooks):
        if isinstance(inspect.getattr_static(hooks, name, None), property):
            continue
        value = getattr(hooks, name, None)
        options = getattr(value, _MARK, None) if inspect.isroutine(value) else None
        if isinstance(options, dict):
            yield name, value, options
        elif name in SPECS or (name.startswith(PREFIX) and callable(value)):
            yield name, value, {}


def implementations(plugin: str, hooks: object) -> list[Implementation]:
    found: list[Implementation] = []
    for name, function, options in hook_functions(hooks):
        each = Implementation(options.get("specname") or name, plugin, function, options)
        if each.hook in SPECS:
            if slip := _slip(each):
                raise PluginError(f"plugin {plugin!r}: {name} {slip}")
            # Within one plugin, pluggy turns `trylast` round.
            found.insert(0 if options.get("trylast") else len(found), each)
        elif not options.get("optionalhook"):
            raise PluginError(f"plugin {plugin!r} has an {unknown('hook', each.hook, SPECS)}")
    return found


def _slip(each: Implementation) -> str | None:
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
    if each.wraps and each.hook == "bh_price":
        return "cannot be a wrapper: each plugin gets the price as the earlier ones left it"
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
