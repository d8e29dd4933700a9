"""Plugins that are loaded from a path, with nothing to install."""

import json
import os
import re
import sys
import weakref
from hashlib import sha256
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from threading import RLock
from types import ModuleType, SimpleNamespace

from bh2045_core.engine.plugin import Plugin
from bh2045_core.exceptions import FormatError, PluginError, warn
from bh2045_core.files.lists.card_lists import CorrectionList, parse_list, salvage_list, write_list
from bh2045_core.files.text import decode, read_bytes
from bh2045_core.pieces.cards import Card
from bh2045_core.plugins.caching import made_once
from bh2045_core.plugins.finding import describe_failure, line_of
from bh2045_core.plugins.implementations import hook_functions
from bh2045_core.plugins.modules import forget_module, retire_modules
from bh2045_core.words import printable

FILE_MODULES = "bh2045_file_"
_CARD_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
_FINGERPRINTED = ("name", "type", "cost", "revenue", "speed", "pinch_hit", "hits", "actions")
_IMPORTING = RLock()  # Two folders may hold packages of one name.


def load_plugin(path: str | os.PathLike[str]) -> Plugin:
    """Load a card list, a `.py` file, or the folder of a package or its project.

    A list of cards or corrections is a `.csv`, `.xlsx` or `.ods` file. The plugin is named after
    the file or package. Python plugins run with your program's full rights, so load only those
    that you trust. A pickled file carries its text with it; a pickled package needs the same path
    on the other side.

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
            f"{shown}: a plugin is a .py file, a .csv, .xlsx or .ods card list, or a folder"
        )
    if file.suffix.lower() == ".py":
        return _load_source(str(file.resolve()), read_bytes(file))
    plugin = load_card_list(shown, read_bytes(file), None)
    for warning in plugin.warnings:
        warn(warning)
    return plugin


def read_cards(path: str | os.PathLike[str]) -> list[Card]:
    """Read a card list from a CSV file or a workbook, for `bh_cards` to return.

    Raises:
        FormatError: With every mistake in the file, each by row and column.
    """
    cards = parse_list(read_bytes(path), shown := printable(str(path)), warn)
    if isinstance(cards, CorrectionList):
        raise FormatError(f"{shown} corrects cards, and adds none: give it to load_plugin")
    return cards


def tidy_list(path: str | os.PathLike[str], *, salvage: bool = False) -> str:
    """Rewrite a card list or correction list as plain CSV, which every later release reads alike.

    Args:
        path: The list, in any format.
        salvage: Whether to read past its mistakes: bad cells are blank, and bad rows left out.

    Raises:
        FormatError: It has mistakes; with `salvage`, only if it is no list at all.
    """
    data, name = read_bytes(path), printable(str(path))
    cards = salvage_list(data, name) if salvage else parse_list(data, name, warn)
    return write_list(cards)


def _name(stem: str) -> str:
    return re.sub(r"\W+", "_", stem).removeprefix("bh2045_") or "plugin"


def with_rows(plugin: Plugin, ids: frozenset[str]) -> Plugin:
    """Return a card list's plugin with only these ids, which are in capitals."""
    path, data, _ = plugin.recipe[1]
    return load_card_list(path, data, ids)


@made_once
def load_card_list(path: str, data: bytes, ids: frozenset[str] | None) -> Plugin:
    warnings: list[str] = []
    rows = parse_list(data, path, warnings.append, ids)
    hook = "bh_corrections" if isinstance(rows, CorrectionList) else "bh_cards"
    hooks = SimpleNamespace(repeatable=True, **{hook: lambda: rows})
    recipe = load_card_list, (path, data, ids)
    return Plugin(
        _name(Path(path).stem), hooks, recipe, False, tuple(warnings), _fingerprints(rows)
    )


def _fingerprints(rows: list[Card] | CorrectionList) -> dict[str, str]:
    """Sum up what each row says in a few letters, however the file spells it."""
    by_id = (
        rows
        if isinstance(rows, dict)
        else {c.id: {n: getattr(c, n) for n in _FINGERPRINTED} for c in rows}
    )
    said = {card: json.dumps(values, sort_keys=True) for card, values in sorted(by_id.items())}
    return {card: sha256(text.encode()).hexdigest()[:6] for card, text in said.items()}


@made_once
def _load_source(path: str, data: bytes) -> Plugin:
    name = _name(Path(path).stem)
    # The module's name is the same in every process, and never that of an importable module.
    module = ModuleType(f"{FILE_MODULES}{name}_{sha256(os.fsencode(path) + data).hexdigest()[:12]}")
    module.__file__ = path
    source = decode(data, path) if b"\0" in data else data  # Python itself reads no UTF-16.
    _execute(module, source, name)
    plugin = Plugin(name, module, (_load_source, (path, data)))
    weakref.finalize(plugin, forget_module, module).atexit = False
    return plugin


def _execute(module: ModuleType, source: str | bytes, name: str) -> None:
    sys.modules[module.__name__] = module
    try:  # Its assertions are kept even under `-O`, since invariants are made of them.
        exec(
            compile(source, module.__file__ or name, "exec", dont_inherit=True, optimize=0),
            vars(module),
        )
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
        if file.suffix in (".py", ".csv", ".xlsx", ".ods") and file.is_file():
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
