"""Reading text in whatever encoding it was saved, and writing it without risk of loss."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from bh2045_core.exceptions import FormatError, warn
from bh2045_core.words import printable

SIZE_LIMIT = 16_000_000
"""The most bytes or characters in a file that people write."""
SAVE_LIMIT = 256_000_000

_FENCE = "```"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_LEGACY = ("cp1252", "mac-roman", "cp1251", "cp932", "cp949", "big5", "gb18030")


def read_bytes(path: str | os.PathLike[str], limit: int = SIZE_LIMIT) -> bytes:
    name = printable(str(path))
    if "\n" in str(path) or str(path).startswith('{"'):  # Do not print a save in an error.
        raise FormatError("expected the path of a file, not its contents")
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FormatError(f"{name}: cannot be read: {reason}") from error
    _check_size(data, name, limit)
    return data


def _check_size(data: str | bytes, name: str, limit: int) -> None:
    if len(data) > limit:
        raise FormatError(f"{name}: larger than the limit of {limit:,} bytes")


def decode(
    data: str | bytes, name: str, warn: Callable[[str], None] = warn, limit: int = SIZE_LIMIT
) -> str:
    """Turn a file's contents into text with plain line ends and no byte-order mark."""
    if not isinstance(data, str | bytes):
        hint = "; read the file with read_text" if isinstance(data, os.PathLike) else ""
        raise FormatError(f"{name}: expected text, not {type(data).__name__}{hint}")
    _check_size(data, name, limit)
    text = _to_text(data, name, warn) if isinstance(data, bytes) else data
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FormatError(f"{name}: not a text file, since line {line} holds a NUL character")
    return _unfenced(text)


def _to_text(data: bytes, name: str, warn: Callable[[str], None]) -> str:
    import chardet  # A program that reads no file need not wait for this import.

    if data.startswith(_WORKBOOKS):
        raise FormatError(f"{name}: this is a workbook, and not text; only a card list can be one")
    found = chardet.detect(data, include_encodings=_UNICODE + _LEGACY, max_bytes=SAVE_LIMIT)
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise FormatError(f"{name}: not a text file in a known encoding ({error.reason})") from None
    if encoding.lower() not in _UNICODE and not text.isascii():
        warn(
            f"{name}: its encoding is not UTF-8, and is taken to be {encoding}: "
            "check the names, or save it as UTF-8"
        )
    return text


def _unfenced(text: str) -> str:
    """Drop the Markdown fence around text that was copied from a page. Lines keep their numbers."""
    if not text.startswith(_FENCE):
        return text
    return "\n" + text.partition("\n")[2].rstrip().removesuffix(_FENCE)


def read_text(path: str | os.PathLike[str]) -> str:
    """Read a save, record or other text file. One that is not Unicode gets a `FormatWarning`.

    Raises:
        FormatError: It cannot be read, is not text or is past the size limit.
    """
    data = read_bytes(path, SAVE_LIMIT)
    limit = SAVE_LIMIT if b"{" in data[:20] else SIZE_LIMIT
    return decode(data, printable(str(path)), limit=limit)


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
