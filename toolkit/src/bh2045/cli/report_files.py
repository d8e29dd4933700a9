"""Where `balance` writes its reports. A bad place is refused before any match is played."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import bh2045_core as bh
from bh2045.cli.common import expanded

_STEM = "balance-report"


def choose(csv: str | None, html: str | None, inputs: Iterable[Path]) -> dict[str, Path]:
    """Map each format to its file. With neither named, both get names that are not yet taken."""
    named = {"csv": csv, "html": html}
    files = {kind: expanded(path) for kind, path in named.items() if path is not None}
    files = files or _fresh()
    taken = list(inputs)
    for kind, file in files.items():
        if any(_same(file, other) for other in taken):
            raise bh.SetupError(f"--{kind} {file} would overwrite another file of this run")
        _check_writable(file)
        taken.append(file)
    return files


def _fresh() -> dict[str, Path]:
    stems = (_STEM if number == 1 else f"{_STEM}-{number}" for number in count(1))
    pairs = ({kind: Path(f"{stem}.{kind}") for kind in ("csv", "html")} for stem in stems)
    return next(files for files in pairs if not any(map(os.path.lexists, files.values())))


def _same(first: Path, second: Path) -> bool:
    if first.exists() and second.exists():
        return first.is_file() and first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)


def _is_device(file: Path) -> bool:
    return file.exists() and not file.is_file() and not file.is_dir()


def _check_writable(file: Path) -> None:
    from tempfile import TemporaryFile

    try:
        if not _is_device(file):
            TemporaryFile(dir=Path(os.path.realpath(file)).parent).close()
        if file.is_file() or file.is_dir():
            file.open("a").close()
    except OSError as error:
        raise bh.SetupError(f"{file}: cannot be written: {error.strerror}") from error


def write(file: Path, text: str) -> None:
    """Replace a file atomically, so that a failure leaves any older report whole."""
    is_new = not os.path.lexists(file)
    try:
        if not file.exists():
            file.touch()  # A report is no secret, so it gets the usual permissions.
        bh.write_text(file, text)
    except BaseException as error:
        if is_new:
            file.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise bh.SetupError(f"{file}: cannot be written: {error.strerror or error}") from error
        raise
