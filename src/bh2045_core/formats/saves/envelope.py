"""The outside of a save: its format, version and checksum."""

import json
import re
from hashlib import sha256
from typing import Any

from bh2045_core.exceptions import FormatError
from bh2045_core.words import quote

FORMAT = "bh2045-save"
VERSION = 2
DEPTH_LIMIT = 64
PUNCTUATION_LIMIT = 1_000_000
"""The most brackets, commas, quotation marks and backslashes. A Tournament has about 50,000."""

_STRINGS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def seal(match: object) -> str:
    """Wrap a match's plain data. The checksum is of the data, so a save may be re-indented."""
    body = _canonical(match)
    head = f'"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(body)}"'
    return f'{{{head},"match":{body}}}'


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
    if sum(map(text.count, '{}[],"\\')) > PUNCTUATION_LIMIT:
        raise FormatError(
            f"the save has more punctuation than the limit of {PUNCTUATION_LIMIT:,} marks"
        )
    _check_depth(text)
    try:
        document: dict[str, Any] = json.loads(text)
    except ValueError as error:
        raise FormatError(f"the save is cut short or is not JSON: {error}") from None
    return document


def _check_depth(text: str) -> None:
    """Refuse what would overflow the stack of the JSON parser, or of the converter."""
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEPTH_LIMIT:
            raise FormatError(f"the save is nested deeper than the limit of {DEPTH_LIMIT}")
        if depth <= 0:
            return  # The parser refuses anything after this.
