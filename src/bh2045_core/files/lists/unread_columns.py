"""Telling a column of remarks from one that was meant to change the cards."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches

from bh2045_core.files.lists.cells import BadCell
from bh2045_core.files.lists.columns import ANY_HEADING, SYNONYMS, Columns
from bh2045_core.pieces.notation import PARSERS, parse_hit
from bh2045_core.words import squash

_PROSE = re.compile(r"note|comment|remark|flavou?r|lore|quote|why|artist|illustrat|image|reason")
_ABOUT_THE_CARD = re.compile(
    r"design|author|credit|rarity|edition|version|status|quantity|copies|rating|tested|printed"
    r"|source|position|expansion|nickname|inspir|owned|vote"
    r"|\b(art|set|qty|count|done|page|year|date|old|was|fair|role|tags?|games|wins?|rate|rank)\b"
)
_HINTS = ANY_HEADING | {
    **dict.fromkeys(("power", "skill", "special", "rules", "text"), "action"),
    **dict.fromkeys(("sub", "substitute", "icon"), "pinch_hit"),
}
_ADDING = {"new", "extra", "second", "other", "more", "alt", "also", "bonus"}
_CONDITIONS = {"condition", "conditions", "if", "when", "trigger"}


def meant_for(
    heading: str, cells: list[str], columns: Columns, is_like_an_action: Callable[[str], bool]
) -> str | None:
    """Name the column in which these cells, which are not read, seem to belong."""
    words = re.findall(r"[^\W_]+", heading.lower())
    if _PROSE.search(" ".join(words)):
        return None
    if column := _by_heading(words, columns, is_like_an_action):
        is_words = column == "action" and not is_like_an_action(heading)
        return None if is_words and all(cell.isdecimal() for cell in cells) else column
    if _ABOUT_THE_CARD.search(" ".join(words)):
        return None
    votes = Counter(_by_cell(cell, columns, is_like_an_action) for cell in set(cells))
    del votes[None]
    return votes.most_common()[0][0] if 2 * votes.total() >= len(set(cells)) else None


def _by_heading(
    words: list[str], columns: Columns, is_like_an_action: Callable[[str], bool]
) -> str | None:
    if column := SYNONYMS.get(squash("".join(words))):
        return column
    for word in words:
        [near] = get_close_matches(word[:20], ["action"], 1, 0.85) or [word]
        column = _HINTS.get(near, "")
        is_added = bool(_ADDING & {*words}) or any(map(str.isdecimal, words))
        is_lacking = column in (*columns.missing, "corrects") and (
            columns.corrects or column != "team"
        )
        if is_lacking or (column and is_added):
            return column
    with suppress(ValueError):  # A column may count one kind of hit, or tick one keyword.
        return parse_hit(" ".join(words).removesuffix("s")) and "hits"
    return "action" if _CONDITIONS & {*words} or is_like_an_action(" ".join(words)) else None


def _by_cell(cell: str, columns: Columns, is_like_an_action: Callable[[str], bool]) -> str | None:
    if isinstance(cell, BadCell):
        return None
    if is_like_an_action(cell):
        return "action"
    for column in ("hits", *columns.missing):
        is_telling = column not in ("name", "team", "action")  # Almost any text would do for these.
        with suppress(ValueError):
            if is_telling and PARSERS[column](cell) and (column, cell) != ("pinch_hit", "1"):
                return column
    return None
