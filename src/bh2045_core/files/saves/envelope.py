"""The outside of a save: its format, version and checksum."""

import json
import re
from hashlib import sha256
from itertools import accumulate, takewhile
from typing import Any

from bh2045_core.exceptions import FormatError
from bh2045_core.files.text import SAVE_LIMIT
from bh2045_core.words import quote

FORMAT = "bh2045-save"
VERSION = 3
DEPTH_LIMIT = 64
BRACKET_LIMIT = 5_000_000
"""The most lists and objects, which fill memory. The longest history needs about 3,500,000."""

_ESCAPES = re.compile(r"\\.")
_NOT_MARKS = bytes(set(range(128)) - set(b'[]{}"'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes, 1 in and 1 out.


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def seal(match: object) -> str:
    """Wrap a match's plain data. The checksum is of the data, so a save may be re-indented."""
    body = _canonical(match)
    head = f'"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(body)}"'
    _check_limits(text := f'{{{head},"match":{body}}}')  # What could not be opened is not written.
    return text


def unseal(text: str) -> tuple[int, Any]:
    """Check a save's envelope, and return its version and the match's plain data."""
    document = _parse(text)
    if document.get("format") != FORMAT:
        raise FormatError(f'this is not a bh2045 save: it lacks "format": "{FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FormatError(f"the save has no valid format version: {quote(version)}")
    if version > VERSION:
        raise FormatError(
            f"the save has format version {quote(version)}, which is newer than this engine's "
            f"{VERSION}: upgrade bh2045-core"
        )
    if document.get("checksum") != _checksum(_canonical(document.get("match"))):
        raise FormatError("the save's checksum does not match: it has been edited or damaged")
    if extra := sorted(document.keys() - {"format", "version", "checksum", "match"}):
        raise FormatError(f"the save has been edited: {quote(extra[0])} is no part of the format")
    return version, document.get("match")


def _parse(text: str) -> dict[str, Any]:
    start = text.lstrip()[:1000]
    if not start:
        raise FormatError("the save is empty")
    if start[0] in "[{":
        _check_depth(start)  # Most input that is too deep is so at once.
    if not start.startswith("{"):
        hint = "open a record with replay" if "seed:" in start else "a save is a JSON object"
        raise FormatError(f"this is not a bh2045 save: {hint}")
    _check_limits(text)
    try:
        document: dict[str, Any] = json.loads(text)
    except ValueError as error:
        raise FormatError(f"the save is cut short or is not JSON: {error}") from None
    return document


def _check_limits(text: str) -> None:
    if len(text) > SAVE_LIMIT or text.count("[") + text.count("{") > BRACKET_LIMIT:
        raise FormatError(
            f"the save is past the limit of {SAVE_LIMIT:,} bytes or {BRACKET_LIMIT:,} brackets"
        )
    _check_depth(text)


def _check_depth(text: str) -> None:
    """Refuse what would overflow the stack of the JSON parser, or of the converter."""
    marks = _ESCAPES.sub("", text).encode("ascii", "ignore").translate(None, _NOT_MARKS)
    outside_strings = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    steps = memoryview(outside_strings.translate(_STEPS)).cast("b")
    # The parser refuses anything after the point at which the depth is 0 again.
    if DEPTH_LIMIT + 1 in takewhile(bool, accumulate(steps)):
        raise FormatError(f"the save is nested deeper than the limit of {DEPTH_LIMIT}")
