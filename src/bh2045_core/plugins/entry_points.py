"""Finding the installed plugins, without importing any."""

import re
import warnings
from functools import cache
from importlib.metadata import Distribution, EntryPoint, distributions
from typing import NamedTuple

from bh2045_core.words import find, printable, squash

_GROUP = "bh2045"
_OFFICIAL_GROUP = "bh2045.official"


class _Installed(NamedTuple):
    entries: dict[str, list[EntryPoint]]
    official: tuple[str, ...]


@cache
def _scan() -> _Installed:
    packages: dict[str, list[EntryPoint]] = {}
    for package in distributions():
        if ours := _entries_of(package):
            packages.setdefault(squash(package.name), ours)  # The first on the path counts.
    every = sorted((e for ours in packages.values() for e in ours), key=lambda e: e.name)
    entries: dict[str, list[EntryPoint]] = {}
    for entry in every:
        if entry.group == _GROUP:
            entries.setdefault(entry.name, []).append(entry)
    official = {entry.name for entry in every if entry.group == _OFFICIAL_GROUP}
    return _Installed(entries, tuple(sorted(official & entries.keys())))


def _entries_of(package: Distribution) -> list[EntryPoint]:
    """Read one package by itself, so that a damaged one cannot hide the others."""
    text = ""
    try:
        text = package.read_text("entry_points.txt") or ""
        if _GROUP in text and package.name:
            return [e for e in package.entry_points if e.group in (_GROUP, _OFFICIAL_GROUP)]
    except Exception as error:
        if f"[{_GROUP}]" in text:
            where = printable(str(package.locate_file("")))
            warnings.warn(f"a damaged bh2045 plugin in {where} is ignored: {error}", stacklevel=1)
    return []


def known_entries() -> dict[str, list[EntryPoint]]:
    """List what was installed at the last look."""
    return _scan().entries


def installed_entries() -> dict[str, list[EntryPoint]]:
    """List what is installed now."""
    _scan.cache_clear()
    return known_entries()


def official_names() -> tuple[str, ...]:
    """Name the plugins that `all` stands for."""
    return _scan().official


def installed_name(name: str) -> str | None:
    """Spell a name as it is installed, looking again in case it was installed just now."""
    return find(name, known_entries()) or find(name, installed_entries())


def how_to_install(name: str) -> str:
    """Never say to install a package by its name: on a public index, anybody could own that."""
    folder = re.sub(r"\W+", "_", name[:60].lower())
    return (
        f"if it is the official bh2045-{folder.replace('_', '-')}, run "
        f'python -m pip install "git+$REPO#subdirectory=plugins/{folder}", '
        "with REPO set to the project's repository; get any other from its author"
    )
