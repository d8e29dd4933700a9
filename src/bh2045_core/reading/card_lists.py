"""Card lists and correction lists: one card to a row."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias

from bh2045_core.exceptions import FormatError
from bh2045_core.pieces import notation
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Action
from bh2045_core.reading.columns import (
    HEADINGS,
    PARSERS,
    header_mistakes,
    ignored_cells,
    read_columns,
)
from bh2045_core.reading.sheets import Row, Sheet, is_comment, read_sheet
from bh2045_core.words import problem_list, quote

Doubt: TypeAlias = Callable[[Action], str | None]
"""Says what is wrong with an action, going by the keywords that every game can have."""

_LIMITS = {"hits": notation.BOX_LIMIT, "action": notation.ACTION_LIMIT}
# A line break is no end of an action beside a word that needs more, or before an argument.
_SOFT_BREAK = re.compile(
    r"(?i)(?:(?<=\bif)|(?<=\bor)|(?<=[;:,]))\n|\n(?=(?:if|or|[0-9]\w*|hr|bb)\b|;)"
)


class CardList(list[Card]):
    """Cards that remember their rows, so that a ruleset can point to a mistake in one."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, str] = {}


class CorrectionList(dict[str, dict[str, Any]]):
    """What `bh_corrections` returns, with the row of each."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, str] = {}


def parse_list(
    data: bytes, name: str, doubt: Doubt, warn: Callable[[str], None]
) -> CardList | CorrectionList:
    """Read a CSV file or a workbook. A filled cell is read, refused or warned of.

    Raises:
        FormatError: With every mistake, each by row and column.
    """
    reader = _Reader(read_sheet(data, name, HEADINGS, warn), doubt)
    rows = reader.read()
    if reader.mistakes:
        actions = [(row, action) for row, values in rows for action in values.get("action", ())]
        doubts = {action: doubt(action) for action in dict.fromkeys(a for _, a in actions)}
        problems = reader.mistakes + [
            (r, f", column action: {doubts[a]}") for r, a in actions if doubts[a]
        ]
        problems.sort(key=lambda problem: problem[0])
        raise FormatError(problem_list([f"{name}, row {row}{what}" for row, what in problems]))
    if not rows:
        raise FormatError(f"{name}: there are no cards under the header")
    for row, what in reader.doubts:
        warn(f"{name}, row {row}: {what}")
    found = CorrectionList() if reader.columns.corrects else CardList()
    for row, values in rows:
        card_id = values.pop("id")
        values = {"actions" if key == "action" else key: value for key, value in values.items()}
        found.origins.setdefault(card_id, f"{name}, row {row}")
        if isinstance(found, CardList):
            found.append(Card(card_id, **values))
        else:
            found.setdefault(card_id, {}).update(values)
    return found


@lru_cache(maxsize=512)
def _parse_cell(column: str, cell: str) -> Any:
    return PARSERS[column](cell.replace("\n", " "))


class _Reader:
    """Turns a sheet's rows into values, and collects its mistakes and doubts by row."""

    def __init__(self, sheet: Sheet, doubt: Doubt) -> None:
        self._sheet, self._doubt = sheet, doubt
        self.columns = read_columns(sheet.header)
        self.mistakes = [(sheet.header_row, f": {m}") for m in header_mistakes(sheet, self.columns)]
        self.doubts: list[tuple[int, str]] = []

    def read(self) -> list[tuple[int, dict[str, Any]]]:
        plain = [row for row in self._sheet.rows if not is_comment(row[1])]
        read = []
        for row, cells in plain:
            values, mistakes = self._values(row, cells)
            self.mistakes += [(row, mistake) for mistake in mistakes]
            read.append((row, values))
        ids = {values.get("id", "").casefold() for _, values in read}
        marked = (row for row in self._sheet.rows if is_comment(row[1]))
        read = sorted(
            [*read, *filter(None, (self._despite_its_mark(r, ids) for r in marked))],
            key=lambda each: each[0],
        )
        self._check_repeats(read)
        self.doubts += [
            (self._sheet.header_row, d) for d in ignored_cells(self._sheet, self.columns, plain)
        ]
        return read

    def _despite_its_mark(self, marked: Row, ids: set[str]) -> tuple[int, dict[str, Any]] | None:
        """A name may start with `# `, as a comment does. An id cannot."""
        row, cells = marked
        if self.columns.names[0] == "id" or not any(cells[1:]):
            return None
        values, mistakes = self._values(row, cells)
        if mistakes or values.get("id", "").casefold() in ids:
            self.doubts.append((row, f"{quote(cells[0])} is taken to start a comment"))
            return None
        self.doubts.append((row, f"{quote(cells[0])} is taken to start a card, and not a comment"))
        ids.add(values["id"].casefold())
        return row, values

    def _check_repeats(self, read: list[tuple[int, dict[str, Any]]]) -> None:
        """A card stands once. Corrections of one card may share it out, but must not differ."""
        first: dict[tuple[str, str], tuple[int, Any]] = {}
        for row, values in (each for each in read if "id" in each[1]):
            for column in values.keys() - {"id"} if self.columns.corrects else ["id"]:
                earlier, value = first.setdefault(
                    (values["id"].casefold(), column), (row, values[column])
                )
                if earlier != row and (column == "id" or value != values[column]):
                    how = "is" if column == "id" else "is corrected differently"
                    self.mistakes.append(
                        (row, f", column {column}: {values['id']} {how} on row {earlier} too")
                    )

    def _values(self, row: int, cells: list[str]) -> tuple[dict[str, Any], list[str]]:
        names, delimiter = self.columns.names, self._sheet.delimiter
        width = len(names)
        if delimiter == ";" and names[-1] == "action":  # Two actions, typed without quotes.
            cells = [*cells[: width - 1], ";".join(filter(None, cells[width - 1 :]))]
        if extra := [cell for cell in cells[width:] if cell]:
            hint = (
                f"put quotation marks around a cell that holds {quote(delimiter)}"
                if delimiter
                else "give it a heading"
            )
            return {}, [f": {quote(extra[0])} stands beyond the last column; {hint}"]
        cells = (cells + [""] * width)[:width]
        values, mistakes = {}, []
        for column, cell in zip(names, cells, strict=True):
            try:
                if column and (cell or column == "id" or not self.columns.corrects):
                    values[column] = (
                        self._actions(cell) if column == "action" else _parse_cell(column, cell)
                    )
            except ValueError as error:
                mistakes.append(f", column {column}: {error}")
        for place, column in self.columns.further.items():
            if cells[place]:
                self._add_further(row, values, column, place, cells[place])
        if values.get("action") and delimiter:
            self._look_for_spill(row, cells)
        return values, mistakes

    def _actions(self, cell: str) -> Any:
        """A line break parts two actions, unless the lines make one."""
        lines = _SOFT_BREAK.sub(" ", cell).split("\n") if "\n" in cell else [cell]
        if len(lines) > 1 and not self._is_known(cell) and any(map(self._is_known, lines)):
            cell = ";".join(lines)
        return _parse_cell("action", cell)

    def _is_known(self, text: str) -> bool:
        with suppress(ValueError):
            actions = _parse_cell("action", text)
            return bool(actions) and not any(map(self._doubt, actions))
        return False

    def _add_further(
        self, row: int, values: dict[str, Any], column: str, place: int, cell: str
    ) -> None:
        """Read a column such as `action 2`. If it means something else, the list still opens."""
        try:
            more = _parse_cell(column, cell)
            if column == "action" and (doubt := next(filter(None, map(self._doubt, more)), None)):
                raise ValueError(f"{doubt} A plugin's keyword goes in the first column, after ';'")
            if len(joined := values.get(column, ()) + more) > _LIMITS[column]:
                raise ValueError(f"a card has at most {_LIMITS[column]} of these")
            values[column] = joined
        except ValueError as error:
            heading = quote(self._sheet.header[place])
            self.doubts.append((row, f"{quote(cell)} in the column {heading} is ignored: {error}"))

    def _look_for_spill(self, row: int, cells: list[str]) -> None:
        after = self.columns.names.index("action") + 1
        is_text = after < len(cells) and (
            self.columns.ignores(after) or self.columns.names[after] == "team"
        )
        if is_text and self._is_known(cells[after]):
            self.doubts.append(
                (
                    row,
                    f"{quote(cells[after])} looks like a second action, but is in the next column "
                    "and does nothing; put both in quotation marks, with ';' between them",
                )
            )
