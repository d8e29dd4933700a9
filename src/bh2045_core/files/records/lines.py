"""Splitting a record into its header and its moves, as people really type them."""

import re
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import unquote

from bh2045_core.engine.seats import DEALER
from bh2045_core.exceptions import FormatError, warn
from bh2045_core.match.transcript import VERSION
from bh2045_core.words import quote, unknown

LINE_LIMIT = 100_000
PER_SEAT = ("team", "cards", "minors")

_HEADERS = ("format", "mode", "seed", "expansions", "plugins", "option", "list", *PER_SEAT)
_EXAMPLES = {"option": "option NAME", **{word: f"{word} 0" for word in PER_SEAT}}
_QUOTING = "> \t\xa0"
_NARROWEST = 55  # Mail is wrapped at 72 columns or so, less any quoting.
_LONGEST_VALUE = 500_000
_HYPHENS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-"))
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))
_CLOSING = re.compile(r"--|__|```|~~~")
_LIKE_A_MOVE = re.compile(
    r"^(seat )?(\w[:;]|[0-9]\.)|^(seat )?[0-9]{1,2} ?[a-z]|[0-9] ?= ?[0-9]|\b[a-z]{2}-[0-9]{1,3}\b"
    r"|^(pass|keep|discard|resign|buy-\w+|[\w-]+ ([0-9 ]{1,5}|lineup|on-deck))$",
    re.IGNORECASE,
)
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

    @property
    def seat(self) -> int:
        """Whose move it is."""
        return DEALER if self.key == str(DEALER) else int(self.key.removeprefix("seat"))

    def error(self, problem: object) -> FormatError:
        return FormatError(f"line {self.number}: {problem}")


def split_record(text: str) -> tuple[dict[str, Line], list[Line]]:
    """Return the header's lines by key, and the moves and scores in order."""
    if text.lstrip().startswith("{"):
        raise FormatError("this is not a bh2045 record; a save is opened with loads")
    lines = _lines(text)
    first = _first_header(lines)
    start = lines.index(first)
    for line in lines[:start]:
        _check_greeting(line, above_format=first.key == "format")
    header: dict[str, Line] = {}
    body: list[Line] = []
    for line in _without_signature(lines[start:]):
        if _is_of_body(line):
            body.append(line)
        elif not line.key:
            raise _unreadable(line, "a move such as '0: pass'" if body else "'key: value'")
        else:
            _check_header(line, header, after_moves=bool(body))
            header[line.key] = line
    return header, body


def _lines(text: str) -> list[Line]:
    """Undo what e-mail and chat do to a record: quoting, wrapping and typographic hyphens."""
    if text.count("\n") > LINE_LIMIT:
        raise FormatError(f"the record has more lines than the limit of {LINE_LIMIT:,}")
    lines: list[Line] = []
    above = ""  # The line before, as long as it was.
    for number, raw in enumerate(text.split("\n"), 1):
        line = parse_line(number, raw.lstrip(_QUOTING).partition("#")[0])
        wrapped = (
            line and not line.key and len(above) + len(line.value.partition(" ")[0]) > _NARROWEST
        )
        if line and wrapped and "#" in above and not _is_of_record(line):
            raw = f"#{raw}"  # The rest of a comment.
        elif line and wrapped and lines and _continues(lines[-1], line, above):
            glue = "" if lines[-1].value.endswith("-") or lines[-1].key == "seed" else " "
            lines[-1] = lines[-1]._replace(value=f"{lines[-1].value}{glue}{line.value}".strip())
        elif line:
            lines.append(line)
        above = raw.rstrip() if line or "#" in raw else ""
    return lines


def parse_line(number: int, text: str, names: tuple[str, ...] = ("team ",)) -> Line | None:
    key, colon, value = " ".join(text.translate(_INVISIBLE).split()).partition(":")
    key, value = (key.strip().lower(), value.strip()) if colon else ("", key)
    if not key.startswith(names):  # A name may have a real dash.
        key, value = key.translate(_HYPHENS), value.translate(_HYPHENS)
    return Line(number, key, value) if key or value else None


def _continues(before: Line, line: Line, above: str) -> bool:
    if before.key == "seed":
        return bool(above) and line.value.lstrip("-").isdecimal()
    is_list = before.value.endswith((",", "-"))
    fits = is_list or not (_first_word(line) in _HEADERS or _CLOSING.match(line.value))
    return bool(above) and fits and _is_header_key(before) and len(before.value) < _LONGEST_VALUE


def _first_word(line: Line) -> str:
    match = re.match(r"[a-z-]+", (line.key or line.value).lower())
    return match[0] if match else ""


def _is_of_body(line: Line) -> bool:
    if line.key == str(DEALER):
        return line.value.lower().startswith(("deal ", "pick "))
    return line.key == "score" or bool(_MOVE_KEY.fullmatch(line.key))


def _is_of_record(line: Line) -> bool:
    """Whether a line that cannot be read may have been meant as a move, a score or a header."""
    text = f"{line.key}: {line.value}" if line.key else line.value
    return _first_word(line) in _HEADERS or bool(_LIKE_A_MOVE.search(text[:200]))


def _unreadable(line: Line, wanted: str) -> FormatError:
    return line.error(f"expected {wanted}, not {quote(_without_seed(line.value))}")


def _check_greeting(line: Line, *, above_format: bool) -> None:
    """What stands above the header is a title or a greeting, unless it is a mistyped line."""
    word = _first_word(line)
    # "Team night: the final" is a title, if `format` then marks where the record starts.
    may_be_title = above_format and re.fullmatch(r"(team|cards|minors|list) [a-z ]+", line.key)
    near = get_close_matches(word[:20], _HEADERS, n=1, cutoff=0.75)
    if _is_of_body(line) and not line.value[:1].isdigit():
        raise line.error("the header must come before the moves")
    if (word in _HEADERS and word != "list" and not may_be_title) or (
        near and line.key and line.value and not above_format
    ):
        if not line.key:
            raise _unreadable(line, f"'{_EXAMPLES.get(word, word)}: ...', with a colon")
        _check_header(line, {}, after_moves=False)
    elif near and word != "list":
        warn(f"line {line.number} is taken for a title, though it starts like {near[0]!r}")


def _without_signature(lines: list[Line]) -> list[Line]:
    """Drop what follows the record, as long as none of it can be a mistyped line of the record."""
    readable = [n for n, line in enumerate(lines) if _is_of_body(line) or _is_header_key(line)]
    last_move = max(
        (
            n
            for n in readable
            if not lines[n].value[:1].isdigit() or lines[n].word in ("score", *_HEADERS)
        ),
        default=0,
    )
    for place, line in enumerate(lines[last_move + 1 :], last_move + 1):
        if not line.key and _CLOSING.match(line.value):
            break
        near_miss = line.key and get_close_matches(line.word[:20], _HEADERS, cutoff=0.75)
        if place in readable[-50:] or near_miss or _is_of_record(line):
            return lines[: place + 1]
    return lines[: last_move + 1]


def _first_header(lines: list[Line]) -> Line:
    """Find where the header starts."""
    headers = [line for line in lines if line.word in _HEADERS]
    if not any(line.key in ("format", "mode", "seed") for line in headers):
        raise FormatError("this is not a bh2045 record: it has no 'mode:' and 'seed:' lines")
    return next(line for line in headers if _is_header_key(line) and line.word != "list")


def _is_header_key(line: Line) -> bool:
    if line.word in PER_SEAT:
        return bool(re.fullmatch("[0-9]{1,2}", line.subject))
    return line.word in _HEADERS and bool(line.subject) == (line.word in ("option", "list"))


def _without_seed(text: str) -> str:
    """Blank out what may be a mistyped line's seed, since errors end up in logs."""
    return _LONG_NUMBER.sub("...", text)


def _check_header(line: Line, header: dict[str, Line], *, after_moves: bool) -> None:
    if not _is_header_key(line):
        if line.word in PER_SEAT:
            raise line.error(f"write the seat's number after {line.word}, as in '{line.word} 0:'")
        if line.key == str(DEALER):
            raise _unreadable(line, "'deal' or 'pick' and the answer; a header says 'seed: dealer'")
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
            raise line.error("expected 'format: bh2045-record 1'")
        if int(match[1]) > VERSION:
            raise line.error(f"format {match[1]} is newer than this engine's: upgrade bh2045-core")
