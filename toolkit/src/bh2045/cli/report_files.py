"""Where the lab writes its reports. A bad place is refused before any match is played."""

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
    return checked(files or _fresh(), inputs)


def checked(files: dict[str, Path], inputs: Iterable[Path]) -> dict[str, Path]:
    """Refuse any flag's file that cannot be written, or that the run reads or writes already."""
    taken = list(inputs)
    for kind, file in files.items():
        if any(_same(file, other) for other in taken):
            raise bh.SetupError(f"--{kind} {file} would overwrite another file of this run")
        _check_writable(file)
        taken.append(file)
    return files


def record_folder(path: str) -> Path:
    """Make the folder for a run's records, unless it holds another run's."""
    folder = expanded(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bh.SetupError(f"{folder}: cannot be made a folder: {error.strerror}") from error
    if any(folder.glob(record_name("*"))):
        raise bh.SetupError(f"--records {folder} already holds records: name another folder")
    _check_writable(folder / record_name(0))
    return folder


def record_name(number: object) -> str:
    return f"match-{number}.txt"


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


def write_csv(file: Path, text: str) -> None:
    # Excel takes a CSV file for UTF-8 only if it starts with this mark.
    write(file, text if text.isascii() else "\ufeff" + text)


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
