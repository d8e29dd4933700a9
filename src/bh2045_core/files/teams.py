"""Team files: a name and the ids of some cards, as text that people can edit."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from bh2045_core.exceptions import FormatError
from bh2045_core.files.records.lines import Line, parse_line, unescaped
from bh2045_core.files.text import decode, read_text
from bh2045_core.match.transcript import percent_encoded
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.terms import CARD_ID
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.lookup import Expansions, ruleset
from bh2045_core.words import printable, problem_list, quote, unknown

VERSION = 1
SIZE_LIMIT = 100_000

_PILES = ("cards", "minors")
_KEYS = ("format", "name", *_PILES)
_COMMENT = re.compile(r"^#.*|#(?![0-9]).*")  # A name may be "Team #1".
_LIKE_AN_ID = re.compile(r"\b[A-Za-z]{2}-[0-9]")


def team_text(team: Team, expansions: Expansions = ()) -> str:
    """Write a team file. Each card is named in a comment, if these expansions have it.

    >>> print(team_text(Team("The Gloves", ["FA-067"])), end="")  # doctest: +ELLIPSIS
    format: bh2045-team 1
    name: The Gloves
    cards:
      FA-067  # ...
    """
    rules = ruleset(expansions)
    lines = [f"format: bh2045-team {VERSION}", f"name: {percent_encoded(team.name)}"]
    for pile, ids in zip(_PILES, (team.cards, team.minors), strict=True):
        lines += [f"{pile}:"] * bool(ids)
        for card_id in ids:
            card, owner = rules.cards.get(card_id), rules.owner("card", card_id)
            source = "" if owner == BASE.name else f", from {owner}"
            lines.append(f"  {card_id}  # {card.name}{source}" if card else f"  {card_id}")
    return "\n".join(lines) + "\n"


def read_team(path: str | os.PathLike[str]) -> Team:
    """Read a team file. Its size and its cards are checked when it is brought to a match.

    Raises:
        FormatError: With every mistake in the file, each by line.
    """
    return parse_team(read_text(path), printable(str(path)))


def parse_team(text: str | bytes, file: str = "Team") -> Team:
    """Read a team from text, as `read_team` would if it stood in `file`, whose name it may take."""
    found: dict[str, list[Line]] = {}
    problems, lines = [], list[Line]()
    for number, raw in enumerate(decode(text, file, limit=SIZE_LIMIT).split("\n"), 1):
        line = parse_line(number, _COMMENT.sub("", raw.lstrip("> \t")), names=("name", "team"))
        line = line._replace(key="name") if line and line.key in ("team", "team name") else line
        if line and (line.key or line.value.lower()) in _KEYS:
            line = line if line.key else Line(number, line.value.lower(), "")
            if line.key in found:
                problems.append(
                    line.error(f"{line.key!r} is on line {found[line.key][0].number} too")
                )
            lines = found[line.key] = [line]
        elif line and lines and lines[0].key in _PILES and not line.key:
            lines.append(line)
        elif line and (found or not _may_be_title(line)):
            problem = (
                unknown("key", line.key, _KEYS) if line.key else "expected 'cards:' above this"
            )
            problems.append(line.error(problem))
    if "cards" not in found and not (found and problems):
        raise FormatError(f"{file}: this is not a bh2045 team: it has no 'cards:' line")
    problems += filter(None, map(_format_problem, found.get("format", ())))
    cards, minors = (_ids(found.get(pile, []), problems) for pile in _PILES)
    if problems:
        raise FormatError(problem_list([f"{file}, {problem}" for problem in problems]))
    name = unescaped(found["name"][0].value) if "name" in found else ""
    return Team(printable(name or Path(file).stem), cards, minors)


def _may_be_title(line: Line) -> bool:
    return not (
        _LIKE_AN_ID.search(line.value) or get_close_matches(line.key[:20], _KEYS, cutoff=0.7)
    )


def _format_problem(line: Line) -> FormatError | None:
    match = re.fullmatch(r"bh2045-team ([1-9][0-9]{0,8})", line.value.lower())
    if not match:
        return line.error(f"expected 'format: bh2045-team {VERSION}', not {quote(line.value)}")
    if int(match[1]) > VERSION:
        return line.error(f"format {match[1]} is newer than this engine's: upgrade bh2045-core")
    return None


def _ids(lines: list[Line], problems: list[FormatError]) -> list[str]:
    words = [(line, word) for line in lines for word in re.findall(r"[^\s,;]+", line.value)]
    words = [(line, word) for line, word in words if word not in ("-", "*")]  # These are bullets.
    for line, word in words:
        if not CARD_ID.fullmatch(word):
            problems.append(line.error(f"{quote(word)} is no card id; a comment starts with '#'"))
    return [word for _, word in words]
