"""Turning one sheet's rows into the values of cards."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from bh2045_core.files.lists.cells import BadCell
from bh2045_core.files.lists.columns import (
    REMARKS,
    header_mistakes,
    misspelt,
    read_columns,
)
from bh2045_core.files.lists.sheets import Sheet, is_comment
from bh2045_core.files.lists.unread_columns import meant_for
from bh2045_core.pieces import notation
from bh2045_core.pieces.notation import PARSERS
from bh2045_core.pieces.terms import CardType
from bh2045_core.plugins.vocabulary import Vocabulary
from bh2045_core.words import quote, squash

_LIKE_AN_ID = re.compile(r"[^\W\d][\w.-]*[0-9]\w?")
_LIMITS = {"hits": notation.BOX_LIMIT, "action": notation.ACTION_LIMIT}
# A line break is no end of an action beside a word that needs more, or before an argument.
_SOFT_BREAK = re.compile(
    r"(?i)(?:(?<=\bif)|(?<=\bor)|(?<=[;:,]))\n|\n(?=(?:if|or|[0-9]\w*|hr|bb)\b|;)"
)


class CardRow(NamedTuple):
    """The cells of a row that could be read, by column."""

    sheet: str
    number: int
    values: dict[str, Any]

    @property
    def place(self) -> str:
        return f"{self.sheet}, row {self.number}"


class Problem(NamedTuple):
    sheet: str
    row: int
    column: str
    text: str

    def __str__(self) -> str:
        column = f", column {self.column}" if self.column else ""
        return f"{self.sheet}, row {self.row}{column}: {self.text}"


@lru_cache(maxsize=512)
def _parse(column: str, cell: str) -> Any:
    return PARSERS[column](cell.replace("\n", " "))


def looks_like_a_card(cells: list[str]) -> bool:
    has_type = any(cell.lower() in list(CardType) for cell in cells)
    return has_type and sum(map(bool, cells)) >= 5 and any(map(_LIKE_AN_ID.fullmatch, cells))


class RowReader:
    """Reads a sheet that has a header. With `salvage`, bad cells are taken to be blank."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary, *, salvage: bool = False) -> None:
        self._sheet, self._vocabulary, self._salvage = sheet, vocabulary, salvage
        self.columns = read_columns(sheet.header)
        self.mistakes: list[Problem] = []
        self.warnings: list[Problem] = []

    def read(self) -> list[CardRow]:
        sheet = self._sheet
        for mistake in header_mistakes(sheet.header, self.columns):
            self.mistakes.append(self._problem(sheet.header_row, mistake))
        for number, cells in sheet.above:
            if self._is_card(number, cells):
                self.mistakes.append(self._problem(number, "this card stands above the header"))
        plain = [row for row in sheet.rows if not is_comment(row[1])]
        rows = [self._row(number, cells, self.mistakes) for number, cells in plain]
        rows += self._named_like_comments({row.values.get("id", "").casefold() for row in rows})
        for place in sorted({*self.columns.unread} - {*misspelt(sheet.header, self.columns)}):
            self._check_unread(place, [(n, c[place]) for n, c in plain if any(c[place:][:1])])
        return sorted(rows, key=lambda row: row.number)

    def _problem(self, row: int, text: object, column: str = "") -> Problem:
        return Problem(self._sheet.place, row, column, str(text))

    def _is_card(self, number: int, cells: list[str]) -> bool:
        mistakes: list[Problem] = []
        values = self._row(number, cells, mistakes).values
        has_id = any(map(str.isdigit, values.get("id", "")))
        is_sound = has_id and len(values) > 1 and not mistakes
        return not is_comment(cells) and (is_sound or looks_like_a_card(cells))

    def _named_like_comments(self, ids: set[str]) -> Iterator[CardRow]:
        """A name may start with `# `, as a comment does. An id cannot."""
        for number, cells in self._sheet.rows:
            if is_comment(cells) and self.columns.names[0] != "id" and any(cells[1:]):
                mistakes: list[Problem] = []
                row = self._row(number, cells, mistakes)
                is_name = self.columns.names[0] in ("name", "team") or not mistakes
                is_card = is_name and row.values.get("id", "").casefold() not in ("", *ids)
                what = "a card, and not a comment" if is_card else "a comment"
                self.warnings.append(
                    self._problem(number, f"{quote(cells[0])} is taken to start {what}")
                )
                if is_card:
                    self.mistakes += mistakes
                    yield row

    def _row(self, number: int, cells: list[str], mistakes: list[Problem]) -> CardRow:
        names, delimiter = self.columns.names, self._sheet.delimiter
        row, width = CardRow(self._sheet.place, number, {}), len(names)
        if delimiter == ";" and names[-1] == "action" and any(cells[width:]):
            # These are two actions, typed without quotation marks.
            cells = [*cells[: width - 1], ";".join(filter(None, cells[width - 1 :]))]
        if (extra := list(filter(None, cells[width:]))) and not self._salvage:
            quoting = f"put quotation marks around a cell that holds {quote(delimiter)}"
            hint = quoting if delimiter else "give it a heading"
            mistakes.append(
                self._problem(number, f"{quote(extra[0])} stands beyond the last column; {hint}")
            )
            return row
        cells = (cells + [""] * width)[:width]
        for place, column in [*enumerate(names), *self.columns.further.items()]:
            is_optional = place in self.columns.further or (
                self.columns.corrects and column != "id"
            )
            try:
                if column and ((cell := self._usable(cells[place])) or not is_optional):
                    self._add(row.values, column, cell)
            except ValueError as error:
                mistakes.append(self._problem(number, error, column or ""))
        if row.values.get("action") and (spilt := self._after_the_action(cells)):
            problem = (
                f"{quote(spilt)} looks like a second action, but is in the next column; "
                "put both in quotation marks, with ';' between them"
            )
            mistakes.append(self._problem(number, problem, "action"))
        return row

    def _usable(self, cell: str) -> str:
        if isinstance(cell, BadCell) and not self._salvage:
            raise ValueError(cell.problem)
        return cell.salvaged if isinstance(cell, BadCell) else cell

    def _add(self, values: dict[str, Any], column: str, cell: str) -> None:
        value = self._actions(cell) if column == "action" else _parse(column, cell)
        if column in values and column in _LIMITS:  # This is a column such as `action 2`.
            if self._salvage and column == "action" and not self._is_action(cell):
                return
            if len(value := values[column] + value) > _LIMITS[column]:
                raise ValueError(f"a card has at most {_LIMITS[column]} of these")
        values[column] = value

    def _actions(self, cell: str) -> Any:
        """A line break parts two actions, unless the lines make one."""
        lines = _SOFT_BREAK.sub(" ", cell).split("\n")
        if len(lines) > 1 and not self._is_action(cell) and any(map(self._is_action, lines)):
            cell = ";".join(lines)
        return _parse("action", cell)

    def _is_action(self, text: str) -> bool:
        with suppress(ValueError):
            actions = _parse("action", text)
            return bool(actions) and not any(map(self._vocabulary.action_problem, actions))
        return False

    def _is_like_an_action(self, text: str) -> bool:
        if self._is_action(f"glove if {text.lower().removeprefix('if ')}"):  # It is a condition.
            return True
        with suppress(ValueError):
            sides = [side for each in _parse("action", text) for side in notation.sides_of(each)]
            return any(self._vocabulary.is_near_keyword(side.keyword) for side in sides)
        return False

    def _after_the_action(self, cells: list[str]) -> str | None:
        """Between semicolons, an unquoted second action falls into the next column."""
        after = self.columns.names.index("action") + 1
        is_text = after in self.columns.unread or self.columns.names[after:][:1] == ["team"]
        if self._sheet.delimiter == ";" and is_text and self._is_like_an_action(cells[after]):
            return cells[after]
        return None

    def _check_unread(self, place: int, filled: list[tuple[int, str]]) -> None:
        heading = self._sheet.header[place]
        is_numbering = not place and all(cell.isdecimal() for _, cell in filled)
        if not filled or (is_numbering and squash(heading) in ("", "no", "nr", "row")):
            return
        which = quote(heading) if heading else f"{place + 1}, which has no heading,"
        (number, cell), cells = filled[0], [cell for _, cell in filled]
        if column := meant_for(heading, cells, self.columns, self._is_like_an_action):
            problem = (
                f"the column {which} would not be read, yet {quote(cell)} on row {number} "
                f"seems meant for {column}: put it there, or head the column 'notes'"
            )
            self.mistakes.append(self._problem(self._sheet.header_row, problem))
        elif squash(heading) not in REMARKS:
            ignored = f"the column {which} is ignored, with {quote(cell)} on row {number}"
            self.warnings.append(self._problem(self._sheet.header_row, ignored))
