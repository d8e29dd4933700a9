"""The stable names under which steps, events and memories are saved."""

import sys
from collections.abc import Iterator
from types import ModuleType, SimpleNamespace
from typing import get_type_hints

import attrs

from bh2045_core.engine.memory import Memory
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.steps import Step
from bh2045_core.events.base import Event
from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.values import Value
from bh2045_core.plugins.modules import CORE, home_module, is_within, modules_of

_FAMILIES = {Event: "event", Step: "step", Memory: "memory", Value: "value"}


def stored_classes(ruleset: Ruleset) -> dict[str, type[Value]]:
    """Name every class that may be saved: `event/bought`, or `my_plugin/step/choose-harm`."""
    sources: list[tuple[str, str, object]] = [("", CORE, None)]
    for plugin in (*ruleset.plugins, *ruleset.lenders):
        sources.append((f"{plugin.name}/", home_module(plugin), plugin.source))
    classes: dict[str, type[Value]] = {}
    for prefix, module, hooks in sources:
        for cls in _classes_in(module, hooks):
            homes = [home for _, home, _ in sources if is_within(cls.__module__, home)]
            if homes and module not in homes:
                continue  # It is only imported here, and keeps its own plugin's name.
            family = next(name for base, name in _FAMILIES.items() if issubclass(cls, base))
            name = f"{prefix}{family}/{cls.kind}"
            if classes.setdefault(name, cls) is not cls:
                raise PluginError(f"two classes would be saved as {name!r}: give one another kind")
    return classes


def _classes_in(package: str, hooks: object) -> Iterator[type[Value]]:
    """Find the classes at the top level of a plugin's modules, or of its object's class."""
    spaces = [vars(module) for module in modules_of(package, hooks).values()]
    if hooks is not None:
        spaces += [getattr(hooks, "__dict__", {})]
        spaces += [] if isinstance(hooks, ModuleType) else [dict(vars(type(hooks)))]
    for space in spaces:
        for value in list(space.values()):
            is_value = isinstance(value, type) and issubclass(value, Value)
            if is_value and (package != CORE or is_within(value.__module__, CORE)):
                yield value


def resolved(cls: type[Value]) -> type[Value]:
    """Look up a class's annotations. The core's classes need be imported only for type checking."""
    try:
        return attrs.resolve_types(cls)
    except NameError:
        core, fields = sys.modules[CORE], attrs.fields(cls)
        names = {"bh": core, CORE: core, **{name: getattr(core, name) for name in core.__all__}}
        declared = SimpleNamespace(__annotations__={field.name: field.type for field in fields})
        hints = get_type_hints(declared, names | vars(sys.modules[cls.__module__]))
        for field in fields:
            object.__setattr__(field, "type", hints[field.name])  # As `resolve_types` does.
        return cls
