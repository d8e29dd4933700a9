"""Reading text in whatever encoding it was saved, and writing it without risk of loss."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from bh2045_core.exceptions import FormatError, warn
from bh2045_core.reading.encodings import to_text
from bh2045_core.words import printable

SIZE_LIMIT = 16_000_000
"""The most bytes or characters in any file. A Tournament's save is about 300,000."""

_FENCE = "```"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    name = printable(str(path))
    if "\n" in str(path) or str(path).startswith('{"'):  # Do not print a save in an error.
        raise FormatError("expected the path of a file, not its contents")
    try:
        with Path(path).open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FormatError(f"{name}: cannot be read: {reason}") from error
    check_size(data, name)
    return data


def check_size(data: str | bytes, name: str) -> None:
    if len(data) > SIZE_LIMIT:
        raise FormatError(f"{name}: larger than the limit of {SIZE_LIMIT:,} bytes")


def decode(data: str | bytes, name: str, warn: Callable[[str], None] = warn) -> str:
    """Turn a file's contents into text with plain line ends and no byte-order mark."""
    if not isinstance(data, str | bytes):
        hint = "; read the file with read_text" if isinstance(data, os.PathLike) else ""
        raise FormatError(f"{name}: expected text, not {type(data).__name__}{hint}")
    check_size(data, name)
    doubts: list[str] = []
    if isinstance(data, bytes):
        if data.startswith(_WORKBOOKS):
            raise FormatError(f"{name}: this is a workbook; a card list can be .xlsx, .ods or CSV")
        try:
            data = to_text(data, doubts.append)
        except UnicodeDecodeError as error:
            raise FormatError(f"{name}: not text in a known encoding ({error.reason})") from None
    text = data.lstrip("\ufeff").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FormatError(f"{name}: not a text file, since line {line} holds a NUL character")
    for doubt in doubts:
        warn(f"{name}: {doubt}")
    return _unfenced(text)


def _unfenced(text: str) -> str:
    """Drop the Markdown fence around text that was copied from a page. Lines keep their numbers."""
    if not text.startswith(_FENCE):
        return text
    return "\n" + text.partition("\n")[2].rstrip().removesuffix(_FENCE)


def read_text(path: str | os.PathLike[str]) -> str:
    """Read a save, record or other text file, in UTF-8 or UTF-16.

    Any other is taken for Windows-1252 or Mac Roman, with a `FormatWarning`.

    Raises:
        FormatError: It cannot be read, is not text or is past the size limit.
    """
    return decode(read_bytes(path), printable(str(path)))


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write a file atomically: after a crash it holds the old text or the new, never a part.

    Only its owner may read a new file, since saves and records hold the seed.

    Raises:
        OSError: It cannot be written. Any old file is as it was.
    """
    if Path(path).exists() and not Path(path).is_file():  # A pipe or device must stay one.
        Path(path).write_text(text, encoding="utf-8")
        return
    target = Path(path).resolve()
    try:
        handle, name = mkstemp(dir=target.parent, prefix=f".{target.name[:40]}.", suffix=".tmp")
    except OSError as error:  # Name the caller's file, not the draft.
        raise OSError(error.errno, error.strerror, str(path)) from None
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise (OSError(error.errno, error.strerror, str(path)) if error.errno else error) from None
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Make the new name survive a power cut, on the systems that allow it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
