"""A plugin's own list of cards that are not players."""

import os
from collections.abc import Mapping

from bh2045_core.exceptions import FormatError, warn
from bh2045_core.files.lists.cells import BadCell
from bh2045_core.files.lists.sheets import is_comment, read_sheets
from bh2045_core.files.text import read_bytes
from bh2045_core.pieces import notation
from bh2045_core.pieces.cards import SpecialCard
from bh2045_core.words import printable, problem_list, unknown


def read_special_cards(
    path: str | os.PathLike[str], kind: str, texts: Mapping[str, str]
) -> dict[str, SpecialCard]:
    """Read a plugin's own sheet of ids, names and actions, in that order, under a header.

    `texts` says what each keyword does, with `{0}` for its first argument.

    Raises:
        FormatError: With every mistake in the file, each by row.
    """
    cards: dict[str, SpecialCard] = {}
    problems = []
    sheets = read_sheets(read_bytes(path), printable(str(path)), {"id": "id", "name": "name"}, warn)
    for sheet in sheets:
        for row, cells in (each for each in sheet.rows if not is_comment(each[1])):
            if any(cells[3:]):
                warn(f"{sheet.place}, row {row}: the cells after the third are ignored")
            try:
                card = _special_card(cells, kind, texts)
                if cards.setdefault(card.id, card) is not card:
                    raise ValueError(f"{card.id} is on an earlier row too")
            except ValueError as error:
                problems.append(f"{sheet.place}, row {row}: {error}")
    if problems:
        raise FormatError(problem_list(problems))
    return cards


def _special_card(cells: list[str], kind: str, texts: Mapping[str, str]) -> SpecialCard:
    if bad := [cell.problem for cell in cells[:3] if isinstance(cell, BadCell)]:
        raise ValueError("; ".join(bad))
    card_id, name, cell = [cell.replace("\n", " ") for cell in (*cells, "", "")[:3]]
    action = notation.parse_action(cell)
    if action.keyword not in texts:
        raise ValueError(unknown("keyword", action.keyword, texts))
    try:
        text = texts[action.keyword].format(*map(str.title, action.args))
    except IndexError:
        raise ValueError(f"{action.keyword} needs a word after it") from None
    return SpecialCard(notation.parse_id(card_id), notation.parse_name(name), kind, action, text)
