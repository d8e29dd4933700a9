"""Card lists: one card to a row of a CSV file."""

import os
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from bh2045_core.exceptions import FormatError
from bh2045_core.pieces import notation
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.terms import Action
from bh2045_core.reading.sheets import Sheet, read_sheet
from bh2045_core.reading.text_files import read_text
from bh2045_core.words import printable, problem_list, quote, squash, unknown

_PARSERS: dict[str, Callable[[str], Any]] = {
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
_OPTIONAL = ("team", "pinch_hit", "hits", "action")
_COLUMNS = {squash(column): column for column in _PARSERS} | {
    "cardid": "id",
    "cardname": "name",
    "city": "team",
    "pinchhitter": "pinch_hit",
    "ph": "pinch_hit",
    "hitboxes": "hits",
    "actions": "action",
}
_REMARKS = ("note", "notes", "comment", "comments")


class CardList(list[Card]):
    """Cards that remember their rows, so that a ruleset can point to a mistake in one."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, str] = {}


def read_cards(path: str | os.PathLike[str]) -> list[Card]:
    """Read a card list, for `bh_cards` to return.

    Raises:
        FormatError: With every mistake in the file, each by row and column.
    """
    return parse_cards(read_text(path), printable(str(path)))


def read_special_cards(
    path: str | os.PathLike[str], kind: str, texts: Mapping[str, str]
) -> dict[str, SpecialCard]:
    """Read a plugin's own CSV file of ids, names and actions, in that order, under a header.

    `texts` says what each keyword does, with `{0}` for its first argument.

    Raises:
        FormatError: With every mistake in the file, each by row.
    """
    cards: dict[str, SpecialCard] = {}
    file, problems = printable(str(path)), []
    for row, cells in read_sheet(read_text(path), file, {"id": "id", "name": "name"}).rows:
        try:
            card = _special_card(cells, kind, texts)
            if cards.setdefault(card.id, card) is not card:
                raise ValueError(f"{card.id} is on an earlier row too")
        except ValueError as error:
            problems.append(f"{file}, row {row}: {error}")
    if problems:
        raise FormatError(problem_list(problems))
    return cards


def _special_card(cells: list[str], kind: str, texts: Mapping[str, str]) -> SpecialCard:
    card_id, name, cell = (*cells, "", "")[:3]
    action = notation.parse_action(cell)
    if action.keyword not in texts:
        raise ValueError(unknown("keyword", action.keyword, texts))
    try:
        text = texts[action.keyword].format(*map(str.title, action.args))
    except IndexError:
        raise ValueError(f"{action.keyword} needs a word after it") from None
    return SpecialCard(notation.parse_id(card_id), notation.parse_name(name), kind, action, text)


def parse_cards(
    text: str, name: str, doubt: Callable[[Action], str | None] = lambda _: None
) -> CardList:
    """Parse a card list. If it has mistakes, the actions that `doubt` names are listed too."""
    sheet = read_sheet(text, name, _COLUMNS)
    columns = _read_header(sheet)
    problems = [(sheet.header_row, f": {each}") for each in _header_mistakes(sheet, columns)]
    cards = CardList()
    actions: list[tuple[int, Action]] = []
    first_rows: dict[str, int] = {}
    for row, cells in sheet.rows:
        values, mistakes = _read_row(cells, columns, sheet.delimiter)
        if "id" in values and first_rows.setdefault(key := values["id"].casefold(), row) != row:
            mistakes.append(f", column id: {values['id']} is on row {first_rows[key]} too")
        problems += [(row, mistake) for mistake in mistakes]
        actions += [(row, action) for action in values.get("action", ())]
        if not problems:
            cards.append(Card(actions=values.pop("action", ()), **values))
            cards.origins[values["id"]] = f"{name}, row {row}"
    if problems:
        doubts = {action: doubt(action) for action in dict.fromkeys(a for _, a in actions)}
        problems += [(row, f", column action: {doubts[a]}") for row, a in actions if doubts[a]]
        problems.sort(key=lambda problem: problem[0])
        raise FormatError(problem_list([f"{name}, row {row}{what}" for row, what in problems]))
    if not cards:
        raise FormatError(f"{name}: there are no cards under the header")
    return cards


def _read_header(sheet: Sheet) -> list[str | None]:
    """Name each column, with `None` for those to ignore."""
    columns = [_COLUMNS.get(squash(cell)) for cell in sheet.header]
    while not sheet.header[len(columns) - 1] and columns[-2:-1] in ([None], ["action"]):
        columns.pop()
    return columns


def _header_mistakes(sheet: Sheet, columns: list[str | None]) -> list[str]:
    missing = [column for column in _PARSERS if column not in columns]
    problems = [f"the column {c} is missing" for c in missing if c not in _OPTIONAL]
    problems += [f"the column {c} is there twice" for c in _PARSERS if columns.count(c) > 1]
    # A stray column is harmless only if it cannot be a misspelling of one that matters.
    if set(missing) - {"team"}:
        for cell, column in zip(sheet.header, columns, strict=False):
            if squash(cell) and not column and squash(cell) not in _REMARKS:
                problems.append(unknown("column", cell, missing))
    return problems


@lru_cache(maxsize=512)
def _parse_cell(column: str, cell: str) -> Any:
    return _PARSERS[column](cell)


def _read_row(
    cells: list[str], columns: list[str | None], delimiter: str
) -> tuple[dict[str, Any], list[str]]:
    width = len(columns)
    if delimiter == ";" and columns[-1] == "action":  # Two actions, typed without quotes.
        cells = [*cells[: width - 1], ";".join(filter(None, cells[width - 1 :]))]
    if extra := [cell for cell in cells[width:] if cell]:
        hint = f"put quotation marks around a cell that holds {quote(delimiter)}"
        return {}, [f": {quote(extra[0])} stands beyond the last column; {hint}"]
    values, mistakes = {}, []
    for column, cell in zip(columns, cells + [""] * width, strict=False):
        try:
            if column:
                values[column] = _parse_cell(column, cell)
        except ValueError as error:
            mistakes.append(f", column {column}: {error}")
    return values, mistakes
