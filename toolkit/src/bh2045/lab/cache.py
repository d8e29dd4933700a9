"""Finished matches on disk. A cache that is damaged or cannot be written only costs time."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

import bh2045_core as bh
from bh2045.lab.experiment import Trial
from bh2045.lab.outcomes import Outcome

_SUFFIX = ".matches"
_MOST_FILES = 40


def load(key: str) -> dict[Trial, Outcome]:
    """Return the matches that are stored under a fingerprint, if they are whole."""
    try:
        seal, _, body = _file(key).read_bytes().partition(b"\n")
    except OSError:
        return {}
    if seal.decode(errors="replace") != _seal(key, body):
        return {}
    with suppress(OSError):
        os.utime(_file(key))  # The files that have been unused the longest are removed first.
    return {Trial(*trial): _outcome(fields) for trial, fields in json.loads(body)}


def store(key: str, outcomes: Mapping[Trial, Outcome]) -> None:
    """Add matches to those stored. The file is replaced in one step, so runs may overlap."""
    body = json.dumps(list({**load(key), **outcomes}.items()), separators=(",", ":"))
    file = _file(key)
    with suppress(OSError, bh.Error):
        file.parent.mkdir(parents=True, exist_ok=True)
        bh.write_text(file, f"{_seal(key, body.encode())}\n{body}")
        by_age = sorted(file.parent.glob("[0-9a-f]" * len(key) + _SUFFIX), key=os.path.getmtime)
        for old in by_age[:-_MOST_FILES]:
            old.unlink()


def _file(key: str) -> Path:
    folder = os.environ.get("BH2045_CACHE") or user_cache_path("bh2045", appauthor=False)
    return Path(os.path.expanduser(folder), "balance", key + _SUFFIX)  # noqa: PTH111


def _seal(key: str, body: bytes) -> str:
    return sha256(key.encode() + body).hexdigest()


def _outcome(fields: list[Any]) -> Outcome:
    outcome = Outcome._make(tuple(each) if isinstance(each, list) else each for each in fields)
    return outcome._replace(results=tuple(map(_result, outcome.results)))


def _result(fields: Sequence[Any]) -> bh.Result:
    stage, seats, runs, winner = fields
    return bh.Result(stage, tuple(seats), tuple(runs), winner)
