"""Plugins that are loaded from a path, with nothing to install."""

import os
import re
import sys
import weakref
from hashlib import sha256
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from threading import RLock
from types import ModuleType, SimpleNamespace

from bh2045_core.exceptions import FormatError, PluginError
from bh2045_core.reading.card_lists import parse_cards
from bh2045_core.reading.text_files import decode, read_bytes
from bh2045_core.rulesets.borrowing import doubt_action
from bh2045_core.rulesets.caching import made_once
from bh2045_core.rulesets.implementations import hook_functions
from bh2045_core.rulesets.plugin_modules import forget_module, retire_modules
from bh2045_core.rulesets.plugins import Plugin, describe_failure, line_of
from bh2045_core.words import printable

_CARD_LISTS = (".csv", ".tsv", ".txt")
_IMPORTING = RLock()  # Two folders may hold packages of one name.


def load_plugin(path: str | os.PathLike[str]) -> Plugin:
    """Load a `.csv` card list, a `.py` file, or the folder of a package or its project.

    The plugin is named after the file or package. Python plugins run with your program's full
    rights, so load only those that you trust. A pickled file carries its text with it; a pickled
    package needs the same path on the other side.

    Raises:
        FormatError: A card list has mistakes.
        PluginError: The path holds no plugin, or its code fails.
    """
    # Unlike their twins in pathlib, the functions of os.path raise for no bad path.
    file = Path(os.path.expanduser(path))  # noqa: PTH111
    shown = printable(str(path))
    if not os.path.exists(file):  # noqa: PTH110
        raise PluginError(f"{shown}: there is no such file or folder")
    if file.is_dir():
        return _load_package(str(_find_package(file.resolve(), shown)))
    if file.name == "__init__.py":
        return _load_package(str(file.resolve().parent))
    if file.suffix.lower() not in (".py", *_CARD_LISTS):
        raise PluginError(
            f"{shown}: a plugin is a .py file, a .csv card list or a package's folder"
        )
    if file.suffix.lower() == ".py":
        return _load_source(str(file.resolve()), read_bytes(file))
    return _load_card_list(shown, read_bytes(file))


def _name(stem: str) -> str:
    return re.sub(r"\W+", "_", stem).removeprefix("bh2045_") or "plugin"


@made_once
def _load_card_list(path: str, data: bytes) -> Plugin:
    cards = parse_cards(decode(data, path), path, doubt_action)
    hooks = SimpleNamespace(bh_cards=lambda: cards, repeatable=True)
    return Plugin(_name(Path(path).stem), hooks, (_load_card_list, (path, data)))


@made_once
def _load_source(path: str, data: bytes) -> Plugin:
    name = _name(Path(path).stem)
    # The module's name is the same in every process, and never that of an importable module.
    module = ModuleType(f"bh2045_file_{name}_{sha256(os.fsencode(path) + data).hexdigest()[:12]}")
    module.__file__ = path
    source = decode(data, path) if b"\0" in data else data  # Python itself reads no UTF-16.
    _execute(module, source, name)
    plugin = Plugin(name, module, (_load_source, (path, data)))
    weakref.finalize(plugin, forget_module, module).atexit = False
    return plugin


def _execute(module: ModuleType, source: str | bytes, name: str) -> None:
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, module.__file__ or name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        if isinstance(error, FormatError):
            raise
        message = f"plugin {name!r} failed to load: {describe_failure(error)}"
        message += line_of(error, vars(module))
        raise PluginError(message) from error


def _find_package(folder: Path, shown: str) -> Path:
    if (folder / "__init__.py").is_file():
        return folder
    for pattern in ("src/*/__init__.py", "*/__init__.py"):
        packages = [file.parent for file in folder.glob(pattern) if file.parent.name != "tests"]
        if len(packages) == 1:
            return packages[0]
    raise PluginError(f"{shown}: the folder must be a package, or hold exactly one")


def _load_package(folder: str) -> Plugin:
    digest = sha256()
    for file in sorted(Path(folder).rglob("*")):
        if file.suffix in (".py", ".csv") and file.is_file():
            digest.update(read_bytes(file))
    with _IMPORTING:
        return _import_package(folder, digest.hexdigest())


@made_once
def _import_package(folder: str, _contents: str) -> Plugin:
    """Import a package under its own name, so that it can import its own modules."""
    package, entry = Path(folder).name, Path(folder, "__init__.py")
    name = _name(package)
    old = sys.modules.get(package)
    if old and not any(hook_functions(old)):
        raise PluginError(f"plugin {name!r} has the name of another module: rename its package")
    retire_modules(package)
    spec = spec_from_file_location(package, entry, submodule_search_locations=[folder])
    assert spec is not None
    module = module_from_spec(spec)
    _execute(module, read_bytes(entry), name)
    return Plugin(name, module, (_load_package, (folder,)))
