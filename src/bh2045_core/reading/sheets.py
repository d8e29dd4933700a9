"""Finding the table in a CSV file or a workbook."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from operator import eq
from typing import NamedTuple, TypeAlias

from bh2045_core.exceptions import FormatError
from bh2045_core.reading.text_files import decode
from bh2045_core.reading.workbooks import COLUMN_LIMIT, ROW_LIMIT, is_workbook, sheets_of
from bh2045_core.words import quote, squash

Row: TypeAlias = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells. They keep their line breaks."""

_TITLE_ROWS = 50
_FEWEST_CELLS = 6  # In a row that has only the columns that are required.
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_TYPE_CELL = re.compile(r"[,;\t|] ?(natural|cyborg|robot) ?[,;\t|]", re.IGNORECASE)


class Sheet(NamedTuple):
    """A header, and the rows under it that hold anything. A workbook has no delimiter."""

    delimiter: str
    header_row: int
    header: list[str]
    rows: list[Row]


def read_sheet(
    data: bytes, name: str, columns: Mapping[str, str], warn: Callable[[str], None]
) -> Sheet:
    """Find the header by the names in `columns`, and with it the delimiter or the sheet."""
    if is_workbook(data):
        sheets = {title: list(_filled(rows)) for title, rows in sheets_of(data, name).items()}
        title, header_row = _find_header(sheets, name, columns)
        delimiter, rows = "", sheets.pop(title)
        for other in filter(sheets.get, sheets):
            warn(f"{name}: the sheet {quote(other)} is ignored, since only {quote(title)} is read")
    else:
        text = decode(data, name, warn).rstrip(f"{_DELIMITERS} \n")  # Empty rows may trail.
        if text.count("\n") >= ROW_LIMIT:
            raise FormatError(f"{name}: more rows than the limit of {ROW_LIMIT:,}")
        tries = {each: _filled(_split(text, name, each, strict=False)) for each in _DELIMITERS}
        delimiter, header_row = _find_header(tries, name, columns)
        rows = list(_filled(_split(text, name, delimiter)))
    for number, cells in rows:
        if number < header_row and sum(map(bool, cells)) >= _FEWEST_CELLS:
            warn(f"{name}, row {number}: it is ignored, since it stands above the header")
    (_, header), *body = [row for row in rows if row[0] >= header_row]
    keys = list(map(squash, header))
    return Sheet(delimiter, header_row, header, [r for r in body if not _repeats(r[1], keys)])


def _find_header(
    tries: Mapping[str, Iterable[Row]], name: str, columns: Mapping[str, str]
) -> tuple[str, int]:
    """Return the first way of reading, and the row, with which most columns are named."""
    most, best = 1, None
    for way, rows in tries.items():
        for number, cells in islice(rows, _TITLE_ROWS):
            named = len({columns[key] for key in map(squash, cells) if key in columns})
            if named > most:
                most, best = named, (way, number)
    if best is None:
        wanted = ", ".join(dict.fromkeys(columns.values()))
        raise FormatError(f"{name}: found no header row with columns such as {wanted}")
    return best


def is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ") or (cells[0].startswith("#") and not any(cells[1:]))


def _repeats(cells: list[str], header_keys: list[str]) -> bool:
    return len(cells) > 1 and all(map(eq, map(squash, cells), header_keys))


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        if any(tidy := list(map(_tidy, cells[:COLUMN_LIMIT]))):
            yield number, tidy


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


@lru_cache(maxsize=256)  # Most cells recur.
def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    return "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))
