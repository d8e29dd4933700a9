"""The files that commands write. None replaces a file that the same command did not make.

A command knows its own earlier output by how the text opens, so a file may be moved or renamed.
"""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import bh2045_core as bh

_LONGEST_OPENING = 1000


class Kind(NamedTuple):
    """One kind of file.

    Attributes:
        name: What a message calls it.
        suffixes: The endings that its name may have, if it has any. The usual one is first.
        opening: A pattern for the start of every such file, in this release and earlier ones.
            A kind that has none replaces only an empty file.
    """

    name: str
    suffixes: tuple[str, ...]
    opening: bytes | None = None


_CSV, _HTML = (".csv", ".txt"), (".html", ".htm")
_ROWS = rb'"number","seed","winner","winning_bot","winning_team","games",("\w+",)+"error"\r?\n'
_FIGURES = rb'"kind","id","name","fair_cost","fair_cost_low",("\w+",)+"difference_high"\r?\n'
_PAGE = rb'<!doctype html>\s*<html lang="en">\s*(<head>\s*)?(<meta [^>]*>\s*)+<title>%b</title>'

MATCH_ROWS = Kind("a CSV file of matches", _CSV, _ROWS)
BALANCE_SHEET = Kind("a CSV balance report", _CSV, _FIGURES)
BALANCE_PAGE = Kind("an HTML balance report", _HTML, _PAGE % b"Balance report")
CARD_SHEETS = Kind("an HTML page of cards to print", _HTML, _PAGE % b"Cards to print")
SEATS = Kind("a list of a save's players", (".seats",), rb'\{"seats": ')
SAVE = Kind("a save in JSON", (".json", ".txt", ".sav", ".save"))
RECORD = Kind("a record", (".txt",))
TEAM = Kind("a team file", (".team",))
FAILURE = Kind("a scenario or a record", (".toml", ".txt"))


def may_write(path: Path, kind: Kind) -> bool:
    """Whether writing here would lose nothing but earlier output of this kind."""
    if not path.is_file():
        return not path.is_dir()  # It is new, or a pipe or device.
    with path.open("rb") as file:
        start = file.read(_LONGEST_OPENING).removeprefix("\ufeff".encode())
    return not start or bool(kind.opening and re.match(kind.opening, start))


def check_name(path: Path, kind: Kind) -> None:
    """Refuse a name that promises another format."""
    if path.suffix and path.suffix.casefold() not in kind.suffixes:
        raise bh.SetupError(
            f"{path}: this would be {kind.name}, not a {path.suffix} file; "
            f"name it {path.with_suffix(kind.suffixes[0]).name}"
        )


def numbered(path: Path) -> Iterator[Path]:
    """Yield `name.csv`, `name-2.csv` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def unused(path: Path) -> Path:
    """Number a name, if it is taken."""
    return next(each for each in numbered(path) if not os.path.lexists(each))


class Output:
    """A file that is to be written. Make it before the work starts, since it refuses a bad one.

    Raises:
        SetupError: The name promises another format, the file holds something else, or it
            cannot be written.
    """

    def __init__(self, path: str | Path, kind: Kind) -> None:
        self.path, self.kind = Path(os.path.expanduser(path)), kind  # noqa: PTH111
        try:
            self._check()
        except OSError as error:
            raise _unwritable(self.path, error) from error

    def _check(self) -> None:
        path, kind = self.path, self.kind
        if path.is_file() or path.is_dir():
            path.open("a").close()
        elif path.exists():
            return  # A pipe or device.
        if not may_write(path, kind):
            other = f"is not {kind.name} as bh2045 writes it" if kind.opening else "is not empty"
            raise bh.SetupError(
                f"this would overwrite {path}, which {other}: name a new file, or move that one"
            )
        check_name(path, kind)
        TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()

    def write(self, text: str, *, partial: bool = False) -> Path:
        """Write it atomically, and say where.

        It gets another name if something else has taken this one during the work, or if it is
        `partial` and would replace earlier output.
        """
        path = self.path
        try:
            if partial and path.is_file() and path.stat().st_size:
                path = unused(path.with_stem(f"{path.stem}-partial"))
            elif not may_write(path, self.kind):
                path = unused(path)
            # Excel takes a CSV file for UTF-8 only if it starts with this mark.
            _replace(path, "\ufeff" * (self.kind.suffixes == _CSV and not text.isascii()) + text)
        except OSError as error:
            raise _unwritable(path, error) from error
        return path


def _replace(path: Path, text: str) -> None:
    is_new = not os.path.lexists(path)
    try:
        if not path.exists():
            path.touch()  # It is no secret, so it gets the usual permissions.
        bh.write_text(path, text)
    except BaseException:
        if is_new:
            path.unlink(missing_ok=True)
        raise


def _unwritable(path: Path, error: OSError) -> bh.SetupError:
    return bh.SetupError(f"{path}: cannot be written: {error.strerror or error}")
