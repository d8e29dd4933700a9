"""A digest of all that decides an experiment's matches, under which they can be stored.

Only the project's own code is vouched for. Anybody else's may read any module, file or setting.
"""

import sys
import time
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import psutil

import bh2045_core as bh
from bh2045.lab.experiment import Experiment
from bh2045.lab.matches import is_built_in

_STARTED = min(time.time(), psutil.Process().create_time())
_DATA_HOOKS = frozenset({"bh_cards", "bh_corrections"})


def fingerprint(experiment: Experiment, code: str) -> str | None:
    """Return the digest, or `None` if any code but the project's takes part in the matches."""
    rules, ruleset = experiment.rules, experiment.rules.ruleset
    if not (is_built_in(experiment.bot) and _runs_only_our_code(ruleset)):
        return None
    options = sorted((name, repr(value)) for name, value in rules.options.items())
    cards = list(map(bh.unstructure, [*ruleset.cards.values(), *ruleset.special_cards.values()]))
    plugins = [plugin.name for plugin in rules.plugins]
    facts = code, rules.mode, options, experiment.bot, experiment.seed, cards, plugins
    return sha256(ascii(facts).encode()).hexdigest()


def code_digest() -> str | None:
    """Sum up Python, the engine, the expansions, and the toolkit with its bots' weights.

    It is `None` once any of those files has changed, since this process may run it as it was.
    """
    digest = sha256(sys.version.encode())
    try:
        for file in _files(bh.__name__, "bh2045", *sorted(_expansions().values())):
            digest.update(sha256(file.read_bytes()).digest())
            if max(file.stat().st_mtime, file.stat().st_ctime) > _STARTED:
                return None
    except OSError:
        return None
    return digest.hexdigest()


@cache
def _expansions() -> dict[str, str]:
    """Map the name of each published expansion to its package."""
    official = {plugin.name for plugin in bh.installed_plugins() if plugin.official}
    entries = (entry for entry in entry_points(group="bh2045") if entry.name in official)
    return {entry.name: entry.module.partition(".")[0] for entry in entries}


def _runs_only_our_code(ruleset: bh.Ruleset) -> bool:
    others = [plugin for plugin in ruleset.plugins if not plugin.installed]
    ours = {"base", *_expansions()} - {plugin.name for plugin in others}
    acting = {p.name for p in ruleset.plugins if not _DATA_HOOKS.issuperset(p.hooks)}
    words = {"keyword": ruleset.keywords, "condition": ruleset.conditions}
    lending = {ruleset.owner(what, name) for what, names in words.items() for name in names}
    return acting | lending <= ours


def _files(*packages: str) -> Iterator[Path]:
    for package in packages:
        spec = find_spec(package)
        folders = spec and spec.submodule_search_locations
        if not folders or not all(Path(folder).is_dir() for folder in folders):
            raise FileNotFoundError(package)  # As when it is imported from an archive.
        files = (file for folder in folders for file in sorted(Path(folder).rglob("*")))
        yield from (file for file in files if file.is_file() and "__pycache__" not in file.parts)
