"""What each column of a card list holds, from its heading."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, NamedTuple

from bh2045_core.pieces import notation
from bh2045_core.reading.sheets import Sheet
from bh2045_core.words import quote, squash, unknown

PARSERS: dict[str, Callable[[str], Any]] = {
    "id": notation.parse_id,
    "name": notation.parse_name,
    "team": str,
    "type": notation.parse_type,
    "cost": notation.parse_cost,
    "revenue": notation.parse_number,
    "speed": notation.parse_speed,
    "pinch_hit": notation.parse_truth,
    "hits": notation.parse_hit_boxes,
    "action": notation.parse_actions,
}
HEADINGS = {squash(column): column for column in PARSERS} | {
    "cardid": "id",
    "cardname": "name",
    "city": "team",
    "pinchhitter": "pinch_hit",
    "ph": "pinch_hit",
    "hitboxes": "hits",
    "actions": "action",
    "corrects": "corrects",
}
_OPTIONAL = ("team", "pinch_hit", "hits", "action")
_REMARKS = ("note", "notes", "comment", "comments")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NUMBERED = re.compile(r"(?:([0-9]{1,2})(?:st|nd|rd|th))?(hit|action)(?:s|box|boxes)?([0-9]{1,2})?")


class Columns(NamedTuple):
    """The meaning of a header.

    Attributes:
        names: For each place its column, or `None` if it is not one of the usual.
        further: The places of columns such as `action 2`, in order, each with the one it adds to.
        corrects: Whether the list corrects cards. Its `corrects` column is then called `id`.
    """

    names: list[str | None]
    further: dict[int, str]
    corrects: bool

    def ignores(self, place: int) -> bool:
        return self.names[place] is None and place not in self.further


def read_columns(header: list[str]) -> Columns:
    keys = list(map(squash, header))
    names = [HEADINGS.get(key) for key in keys]
    corrects = "corrects" in names and "id" not in names
    names = [("id" if corrects else None) if name == "corrects" else name for name in names]
    while not header[len(names) - 1] and names[-2:-1] in ([None], ["action"]):
        names.pop()
    numbered = []
    for place, key in enumerate(keys[: len(names)]):
        for number, word in enumerate(_ORDINALS, 1):
            key = key.replace(word, f"{number}th")
        if not names[place] and (match := _NUMBERED.fullmatch(key)) and (match[1] or match[3]):
            numbered.append(
                (int(match[1] or match[3]), place, "hits" if match[2] == "hit" else "action")
            )
    further = {}
    for _, place, column in sorted(numbered):
        if column in names:
            further[place] = column
        else:
            names[place] = column
    return Columns(names, further, corrects)


def header_mistakes(sheet: Sheet, columns: Columns) -> list[str]:
    missing = [column for column in PARSERS if column not in columns.names]
    required = [] if columns.corrects else [c for c in missing if c not in _OPTIONAL]
    problems = [f"the column {column} is missing" for column in required]
    problems += [f"the column {c} is there twice" for c in PARSERS if columns.names.count(c) > 1]
    wanted = [key for key, column in HEADINGS.items() if column in missing and column != "team"]
    for place in filter(columns.ignores, range(len(columns.names))):
        heading = sheet.header[place]
        key = squash(heading)[:60]
        if key not in ("", *_REMARKS) and (required or get_close_matches(key, wanted, cutoff=0.7)):
            problems.append(unknown("column", heading, missing))
    return problems


def ignored_cells(sheet: Sheet, columns: Columns, rows: list[tuple[int, list[str]]]) -> list[str]:
    """Name each column that is filled and yet means nothing, but for remarks and row numbers."""
    doubts = []
    for place in filter(columns.ignores, range(len(columns.names))):
        heading = sheet.header[place]
        filled = [(row, cells[place]) for row, cells in rows if any(cells[place : place + 1])]
        counts_rows = not place and not squash(heading) and all(c.isdecimal() for _, c in filled)
        if filled and squash(heading) not in _REMARKS and not counts_rows:
            (row, cell), which = (
                filled[0],
                quote(heading) if heading else f"{place + 1}, which has no heading,",
            )
            doubts.append(
                f"the column {which} is ignored, with {quote(cell)} on row {row}; "
                "head it with a column's name, or with 'notes'"
            )
    return doubts
