"""Which modules hold the core's code, and which a plugin's."""

import sys
from types import ModuleType

from bh2045_core.engine.plugin import Plugin

CORE = __name__.partition(".")[0]
_RETIRED = "_bh_retired_modules"


def is_within(module: str, package: str) -> bool:
    return module.startswith(package) and module[len(package) :][:1] in ("", ".")


def home_module(plugin: Plugin) -> str:
    """Name the module, or the top of the package, that holds a plugin's code."""
    hooks = plugin.source
    return hooks.__name__ if isinstance(hooks, ModuleType) else type(hooks).__module__


def modules_of(package: str, hooks: object = None) -> dict[str, ModuleType]:
    """Return a package's imported modules, or those that it had when its `hooks` were retired."""
    modules = getattr(hooks, _RETIRED, None) or sys.modules.copy()  # A thread may be importing.
    return {name: module for name, module in modules.items() if module and is_within(name, package)}


def retire_modules(package: str) -> None:
    """Make way for a new import of a package. Games that use the old one can still be saved."""
    modules = modules_of(package)
    for name, module in modules.items():
        setattr(module, _RETIRED, modules)
        del sys.modules[name]


def forget_module(module: ModuleType) -> None:
    """Let go of a file's module, once nothing uses its plugin."""
    if sys.modules.get(module.__name__) is module:
        sys.modules.pop(module.__name__, None)
