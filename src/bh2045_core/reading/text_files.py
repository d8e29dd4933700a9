"""Reading text in whatever encoding it was saved, and writing it without risk of loss."""

import codecs
import os
from pathlib import Path

from bh2045_core.exceptions import FormatError
from bh2045_core.words import printable

SIZE_LIMIT = 16_000_000
"""The most bytes or characters in any file. A Tournament's save is about 300,000."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    name = printable(str(path))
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


def decode(data: str | bytes, name: str) -> str:
    """Turn a file's contents into text with plain line ends and no byte-order mark."""
    if not isinstance(data, str | bytes):
        raise FormatError(f"{name}: expected text, not {type(data).__name__}")
    check_size(data, name)
    if isinstance(data, bytes):
        try:
            data = data.decode(_encoding(data))
        except UnicodeDecodeError as error:
            raise FormatError(f"{name}: not text in a known encoding ({error.reason})") from None
    if "\0" in data or data.startswith("PK\x03\x04"):
        raise FormatError(f"{name}: not a text file; save a spreadsheet as CSV")
    return data.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) / 3:
            return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else "windows-1252"
    return "utf-8"


def read_text(path: str | os.PathLike[str]) -> str:
    """Read a save, record or other text file, in UTF-8, UTF-16 or Windows-1252.

    Raises:
        FormatError: It cannot be read, is not text or is past the size limit.
    """
    return decode(read_bytes(path), printable(str(path)))


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write a file atomically: after a crash it holds the old text or the new, never a part.

    Only its owner may read a new file, since saves and records hold the seed.
    """
    from tempfile import mkstemp  # Slow to import, and most programs never write.

    target = Path(path).resolve()
    handle, name = mkstemp(dir=target.parent, prefix=f".{target.name[:100]}.", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
