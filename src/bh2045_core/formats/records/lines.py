"""Splitting a record into its header and its moves, as people really type them."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from bh2045_core.exceptions import FormatError
from bh2045_core.match.transcript import VERSION
from bh2045_core.words import quote, unknown

LINE_LIMIT = 100_000
PER_SEAT = ("team", "cards", "minors")

_HEADERS = ("format", "mode", "seed", "expansions", "plugins", "option", *PER_SEAT)
_MOVE_KEY = re.compile(r"(?:seat ?)?[0-9]{1,3}")
_LONG_NUMBER = re.compile(r"(?<![0-9-])[0-9]{4,}|(?<=seed).*", re.IGNORECASE)


def unescaped(text: str) -> str:
    try:
        return unquote(text, errors="surrogatepass")
    except UnicodeDecodeError:  # A percent sign that somebody typed, and that escapes nothing.
        return text


class Line(NamedTuple):
    """A line as `key: value`, without its comment. The key is empty if there is no colon."""

    number: int
    key: str
    value: str

    @property
    def word(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def subject(self) -> str:
        """The rest of the key: an option's name, or a seat's number."""
        return self.key.partition(" ")[2]

    def error(self, problem: object) -> FormatError:
        return FormatError(f"line {self.number}: {problem}")


def split_record(text: str) -> tuple[dict[str, Line], list[Line]]:
    """Return the header's lines by key, and the moves and scores in order."""
    if text.lstrip().startswith("{"):
        raise FormatError("this is not a bh2045 record; a save is opened with loads")
    lines = list(_lines(text))
    first = _first_header(lines)
    header: dict[str, Line] = {}
    body: list[Line] = []
    for line in lines:
        if line.key == "score" or _MOVE_KEY.fullmatch(line.key):
            body.append(line)
        elif line.number < first.number and (not line.key or first.key == "format"):
            continue  # A title.
        elif not line.key:
            example = "a move such as '0: pass'" if body else "'key: value'"
            raise line.error(f"expected {example}, not {quote(_without_seed(line.value))}")
        else:
            _check_header(line, header, after_moves=bool(body))
            header[line.key] = line
    return header, body


def _lines(text: str) -> Iterator[Line]:
    if text.count("\n") > LINE_LIMIT:
        raise FormatError(f"the record has more lines than the limit of {LINE_LIMIT:,}")
    for number, raw in enumerate(text.split("\n"), 1):
        if content := " ".join(raw.partition("#")[0].split()):
            key, colon, value = content.partition(":")
            key, value = (key.strip().lower(), value.strip()) if colon else ("", key)
            yield Line(number, key, value)


def _first_header(lines: list[Line]) -> Line:
    """Find where the header starts. Above a `format` line, anything is a title."""
    headers = [line for line in lines if line.word in _HEADERS]
    if not any(line.key in ("format", "mode", "seed") for line in headers):
        raise FormatError("this is not a bh2045 record: it has no 'mode:' and 'seed:' lines")
    return next((line for line in headers if _is_header_key(line)), headers[0])


def _is_header_key(line: Line) -> bool:
    if line.word in PER_SEAT:
        return bool(re.fullmatch("[0-9]{1,2}", line.subject))
    return line.word in _HEADERS and bool(line.subject) == (line.word == "option")


def _without_seed(text: str) -> str:
    """Blank out what may be a mistyped line's seed, since errors end up in logs."""
    return _LONG_NUMBER.sub("...", text)


def _check_header(line: Line, header: dict[str, Line], *, after_moves: bool) -> None:
    if not _is_header_key(line):
        if line.word in PER_SEAT:
            raise line.error(f"write the seat's number after {line.word}, as in '{line.word} 0:'")
        if line.word == "option":
            raise line.error("write the option's name before the colon: 'option buy_row: 10'")
        raise line.error(unknown("key", _without_seed(line.key), (*_HEADERS, "score")))
    if after_moves:
        raise line.error(f"{quote(line.key)} must come before the moves")
    if line.key in header:
        raise line.error(f"{quote(line.key)} is on line {header[line.key].number} too")
    if line.key == "format":
        match = re.fullmatch(r"bh2045-record ([1-9][0-9]{0,8})", line.value.lower())
        if not match:
            raise line.error(f"expected 'format: bh2045-record {VERSION}'")
        if int(match[1]) > VERSION:
            raise line.error(f"format {match[1]} is newer than this engine's: upgrade bh2045-core")
