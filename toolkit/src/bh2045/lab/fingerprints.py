"""A digest of all that decides an experiment's matches, under which they can be stored."""

import os
import site
import sys
import sysconfig
import time
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path

import bh2045_core as bh
from bh2045.lab.experiment import Experiment
from bh2045.lab.matches import is_built_in
from bh2045.lab.peers import house_rules

_STARTED = time.time()
_OURS = "bh2045"  # Every module of the project starts so, and so do those of plugins' files.
_MAIN = ("__main__", "__mp_main__")


class _Unknowable(Exception):
    """Something that decides the matches is in no file."""


def fingerprint(experiment: Experiment) -> str | None:
    """Return the digest, or `None` if a change to the bot or a plugin could go unnoticed."""
    rules, bot = experiment.rules, experiment.bot
    # Another's bot may read its weights from anywhere.
    if not is_built_in(bot):
        return None
    options = sorted((name, repr(value)) for name, value in rules.options.items())
    cards = [card.__reduce__()[1] for card in rules.ruleset.cards.values()]
    plugins = [(plugin.name, plugin.__reduce__()[1]) for plugin in rules.plugins]
    facts = sys.version, rules.mode, options, bot, experiment.seed, cards, plugins
    digest = sha256(repr(facts).encode(errors="backslashreplace"))
    try:
        for file in sorted(set(_files(rules.ruleset))):
            if file.stat().st_mtime > _STARTED:
                return None  # This process may be running the file as it was before.
            digest.update(sha256(file.read_bytes()).digest())
    except (OSError, _Unknowable):
        return None
    return digest.hexdigest()


def _files(ruleset: bh.Ruleset) -> Iterator[Path]:
    """List the code and data of the engine, the toolkit with its bots' weights, and the plugins."""
    installed = {entry.name: entry.module for entry in entry_points(group="bh2045")}
    # Any installed plugin may lend its keywords to another.
    for module in bh.__name__, __name__, *(sys.modules.keys() & installed.values()):
        yield from _package_files(module)
    for plugin in ruleset.plugins:
        match plugin.__reduce__()[1]:  # What another process would make it from.
            case (str(), bytes()):  # A file, whose text is in the digest already.
                pass
            case (str(name),) if plugin.installed:
                yield from _package_files(installed.get(name, name))
            case (str(name),) if name in sys.modules:
                yield from _package_files(name)
            case (str(folder),):
                yield from _folder_files(Path(folder))
            case _:
                raise _Unknowable
    if any(set(plugin.hooks) - {"bh_cards", "bh_corrections"} for plugin in house_rules(ruleset)):
        yield from _users_modules()


def _package_files(module: str) -> Iterator[Path]:
    top = sys.modules.get(module.partition(".")[0])
    if folders := getattr(top, "__path__", None):
        for folder in folders:
            yield from _folder_files(Path(folder))
    elif file := getattr(top, "__file__", None):
        yield Path(file)
    else:
        raise _Unknowable


def _folder_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _users_modules() -> Iterator[Path]:
    """List what a plugin may have imported, apart from Python's own and installed libraries."""
    libraries = sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()
    for name, module in sys.modules.copy().items():
        file = vars(module).get("__file__") if hasattr(module, "__dict__") else None
        is_ours = name.startswith(_OURS) or name in _MAIN
        if isinstance(file, str) and not is_ours and not file.startswith(libraries):
            yield Path(file)
