"""What each column of a card list holds, from its heading."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from bh2045_core.pieces.notation import PARSERS
from bh2045_core.words import squash, unknown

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
# These are read where the column's own name is absent, and refused beside it.
SYNONYMS = {
    **dict.fromkeys(("ability", "abilities", "effect", "effects", "immediateaction"), "action"),
    **dict.fromkeys(("keyword", "keywords"), "action"),
    "price": "cost",
    "income": "revenue",
    "pace": "speed",
    "hit": "hits",
    "hitbox": "hits",
    "cardtype": "type",
    "pinch": "pinch_hit",
}
ANY_HEADING = HEADINGS | SYNONYMS
REMARKS = ("note", "notes", "comment", "comments")
_OPTIONAL = ("team", "pinch_hit", "hits", "action")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NUMBERED = re.compile(
    r"(?:([0-9]{1,2})(?:st|nd|rd|th))?(hit|action|ability|effect)(?:s|box|boxes)?([0-9]{1,2})?"
)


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

    @property
    def unread(self) -> list[int]:
        return [n for n, name in enumerate(self.names) if not name and n not in self.further]

    @property
    def missing(self) -> list[str]:
        return [column for column in PARSERS if column not in self.names]

    @property
    def needed(self) -> list[str]:
        return [] if self.corrects else [name for name in self.missing if name not in _OPTIONAL]

    @property
    def hold_cards(self) -> bool:
        """Whether this heads cards, and not a legend, a summary or a list of artists."""
        return len(self.needed) < 2


def read_columns(header: list[str]) -> Columns:
    keys = list(map(squash, header))
    names = [HEADINGS.get(key) for key in keys]
    corrects = "corrects" in names and "id" not in names
    names = [("id" if corrects else None) if name == "corrects" else name for name in names]
    for place, key in enumerate(keys):
        if key in SYNONYMS and SYNONYMS[key] not in names:
            names[place] = SYNONYMS[key]
    while names and not header[len(names) - 1] and names[-2:-1] in ([None], ["action"]):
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


def header_mistakes(header: list[str], columns: Columns) -> list[str]:
    return [
        *(f"the column {column} is missing" for column in columns.needed),
        *(f"the column {c} is there twice" for c in PARSERS if columns.names.count(c) > 1),
        *(unknown("column", header[place], columns.missing) for place in misspelt(header, columns)),
    ]


def misspelt(header: list[str], columns: Columns) -> list[int]:
    """Find the headings that may have been meant for a column that is missing."""
    wanted = [key for key, name in HEADINGS.items() if name in columns.missing and name != "team"]
    keys = {place: squash(header[place])[:60] for place in columns.unread}
    return [
        place
        for place, key in keys.items()
        if key not in ("", *REMARKS)
        and (columns.needed or get_close_matches(key, wanted, cutoff=0.7))
    ]
