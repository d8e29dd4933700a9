"""Finding the tables in a CSV file or a workbook."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from operator import eq
from typing import NamedTuple, TypeAlias

from bh2045_core.exceptions import FormatError
from bh2045_core.files.lists.cells import COLUMN_LIMIT, ERROR_TEXTS, ROW_LIMIT, BadCell, error_cell
from bh2045_core.files.lists.workbooks import is_workbook, worksheets
from bh2045_core.files.text import decode
from bh2045_core.words import quote, squash

Row: TypeAlias = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells. They keep their line breaks."""

_TITLE_ROWS = 50
_FEWEST_CELLS = 6  # In a row that has only the columns that are required.
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_TYPE_CELL = re.compile(r"[,;\t|] ?(natural|cyborg|robot) ?[,;\t|]", re.IGNORECASE)


class Sheet(NamedTuple):
    """A CSV file, or one sheet of a workbook, without its empty rows.

    Attributes:
        place: What messages call it.
        delimiter: What parts its cells, or nothing in a workbook.
        header_row: The number of its header's row.
        header: The headings, if any row names two columns.
        above: The rows above the header, which are all of them if there is none.
        rows: The rows under it.
    """

    place: str
    delimiter: str
    header_row: int
    header: list[str]
    above: list[Row]
    rows: list[Row]


def read_sheets(
    data: bytes,
    name: str,
    columns: Mapping[str, str],
    warn: Callable[[str], None],
    *,
    hidden_too: bool = False,
) -> list[Sheet]:
    """Find each sheet's header by the names in `columns`. At least one sheet has one."""
    if is_workbook(data):
        book = worksheets(data, name, hidden_too=hidden_too)
        filled = {s.title: list(_filled(s.rows)) for s in book}
        filled = {title: rows for title, rows in filled.items() if rows}
        sheets = [
            _sheet(f"{name}, sheet {quote(title)}" if len(filled) > 1 else name, "", rows, columns)
            for title, rows in filled.items()
        ]
    else:
        text = decode(data, name, warn).rstrip(f"{_DELIMITERS} \n")  # Empty rows may trail.
        if text.count("\n") >= ROW_LIMIT:
            raise FormatError(f"{name}: more rows than the limit of {ROW_LIMIT:,}")
        tries = {each: _filled(_split(text, name, each, strict=False)) for each in _DELIMITERS}
        delimiter = max(tries, key=lambda each: _best_header(tries[each], columns)[0])
        sheets = [_sheet(name, delimiter, list(_filled(_split(text, name, delimiter))), columns)]
    if not any(sheet.header for sheet in sheets):
        wanted = ", ".join(dict.fromkeys(columns.values()))
        raise FormatError(f"{name}: found no header row with columns such as {wanted}")
    return sheets


def _sheet(place: str, delimiter: str, rows: list[Row], columns: Mapping[str, str]) -> Sheet:
    named, start = _best_header(rows, columns)
    if named < 2:
        return Sheet(place, delimiter, 0, [], rows, [])
    (number, header), *body = rows[start:]
    keys = list(map(squash, header))
    body = [row for row in body if not _repeats(row[1], keys)]
    return Sheet(place, delimiter, number, header, rows[:start], body)


def _best_header(rows: Iterable[Row], columns: Mapping[str, str]) -> tuple[int, int]:
    """Return the most columns that a row names, and the index of the first such row."""
    named = [
        len({columns[key] for key in map(squash, cells) if key in columns})
        for _, cells in islice(rows, _TITLE_ROWS)
    ] or [0]
    return max(named), named.index(max(named))


def is_comment(cells: list[str]) -> bool:
    if isinstance(cells[0], BadCell):
        return False
    return cells[0].startswith("# ") or (cells[0].startswith("#") and not any(cells[1:]))


def _repeats(cells: list[str], header_keys: list[str]) -> bool:
    return len(cells) > 1 and all(map(eq, map(squash, cells), header_keys))


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for row, cells in enumerate(rows):
        tidy = [_tidy(cell, row, column) for column, cell in enumerate(cells[:COLUMN_LIMIT])]
        if any(tidy):
            yield row + 1, tidy


def _split(text: str, name: str, delimiter: str, *, strict: bool = True) -> Iterator[list[str]]:
    """Yield every row of a CSV file. Unless `strict`, a broken row just ends them."""
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number, line = 1, 0
    try:
        for cells in reader:
            if any(cells[COLUMN_LIMIT:]):
                raise csv.Error(f"more columns than the limit of {COLUMN_LIMIT}")
            if reader.line_num > line + 1 and _swallows_rows(
                lines[line : reader.line_num], cells, delimiter
            ):
                raise csv.Error("a quotation mark is not closed")
            line, number = reader.line_num, number + 1
            yield cells
    except csv.Error as error:
        if strict:
            raise FormatError(f"{name}, row {number}: {error}") from None


def _swallows_rows(lines: list[str], cells: list[str], delimiter: str) -> bool:
    """Tell a quote that is never closed from a cell of several lines."""
    inner = [line for cell in cells for line in cell.split("\n")[1:]]
    wide = [line for line in inner if line.count(delimiter) >= _FEWEST_CELLS - 1]
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return bool(wide)
    return any(map(_TYPE_CELL.search, wide))


def _tidy(cell: str, row: int, column: int) -> str:
    if not cell or isinstance(cell, BadCell):
        return cell
    cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    cell = "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))
    return error_cell(row, column, cell) if cell in ERROR_TEXTS else cell
