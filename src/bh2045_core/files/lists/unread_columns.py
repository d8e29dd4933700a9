"""Telling a column of remarks from one that was meant to change the cards."""

import re
from collections.abc import Callable
from contextlib import suppress

from bh2045_core.files.lists.cells import BadCell
from bh2045_core.files.lists.columns import ANY_HEADING, SYNONYMS, Columns
from bh2045_core.pieces.notation import PARSERS
from bh2045_core.words import squash

_ABOUT_THE_CARD = re.compile(
    r"note|comment|remark|flavou?r|lore|quote|artist|illustrat|image|design|author|credit"
    r"|rarity|edition|version|status|quantity|copies|rating|tested|printed|reason|source"
    r"|\b(art|set|qty|count|done|page|year|date|old|was|fair)\b"
)
_CONDITIONS = ("condition", "conditions", "if", "onlyif", "when", "trigger")


def is_about_the_card(heading: str) -> bool:
    return bool(_ABOUT_THE_CARD.search(heading.lower().replace("_", " ")))


def meant_for(
    heading: str, cell: str, columns: Columns, is_like_an_action: Callable[[str], bool]
) -> str | None:
    """Name the column in which a cell that is not read seems to belong, if there is one."""
    key = squash(heading)
    if is_about_the_card(heading):
        return None
    if key in SYNONYMS or key in _CONDITIONS:
        return SYNONYMS.get(key, "action")
    lacking = [column for column in columns.missing if column != "team" or columns.corrects]
    for word in re.findall(r"[^\W_]+", heading.lower()):
        if (column := ANY_HEADING.get(word)) in lacking:
            return column
    if isinstance(cell, BadCell):
        return None
    if is_like_an_action(cell):
        return "action"
    for column in ("hits", *lacking):
        is_telling = column not in ("name", "team", "action")  # Almost any text would do for these.
        with suppress(ValueError):
            if is_telling and PARSERS[column](cell) and (column, cell) != ("pinch_hit", "1"):
                return column
    return None
