"""Uploaded card lists. Each is stored as tidy CSV, which every release reads alike."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import bh2045_core as bh

_SCRATCH = "bh2045-list-"
_SCRATCH_FOLDER = re.compile(rf"(?:\w:)?[/\\][^\s'\"]*{_SCRATCH}\w+[/\\]")


@contextmanager
def _as_file(name: str, data: bytes) -> Iterator[Path]:
    """Its ending is always `.csv`, so it is never run. A workbook opens all the same."""
    with TemporaryDirectory(prefix=_SCRATCH) as folder:
        (path := Path(folder, f"{name}.csv")).write_bytes(data)
        yield path


def read_list(name: str, data: bytes) -> bh.Plugin:
    with _as_file(name, data) as path:
        return bh.load_plugin(path)


list_plugin = lru_cache(maxsize=64)(read_list)


def tidied(name: str, data: bytes, *, salvage: bool = False) -> bytes:
    with _as_file(name, data) as path:
        return bh.tidy_list(path, salvage=salvage).encode()


def salvaged(name: str, data: bytes) -> bytes:
    """Tidy a list that an earlier release took. One that is damaged must stop no other."""
    try:
        return tidied(name, data, salvage=True)
    except bh.FormatError:
        return data


def without_folders(message: object) -> str:
    """Call an upload by its name alone."""
    return _SCRATCH_FOLDER.sub("", str(message))


def list_title(name: str) -> str:
    """Write a list's name as people would."""
    return name.replace("_", " ")
