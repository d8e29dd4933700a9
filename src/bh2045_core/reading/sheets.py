"""Finding the table in a CSV file that a spreadsheet wrote."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from operator import eq
from typing import NamedTuple

from bh2045_core.exceptions import FormatError
from bh2045_core.words import squash

ROW_LIMIT = 20_000
COLUMN_LIMIT = 200
_TITLE_ROWS = 50
_FEWEST_DELIMITERS = 5  # In a row that has only the columns that are required.
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))


class Sheet(NamedTuple):
    """A header, and the rows under it, each with its number as a spreadsheet shows it."""

    delimiter: str
    header_row: int
    header: list[str]
    rows: list[tuple[int, list[str]]]


def read_sheet(text: str, name: str, columns: Mapping[str, str]) -> Sheet:
    """Find the header by the names in `columns`, and with it the delimiter."""
    text = text.rstrip(f"{_DELIMITERS} \n")  # A sheet can end with a million empty rows.
    if text.count("\n") >= ROW_LIMIT:
        raise FormatError(f"{name}: more rows than the limit of {ROW_LIMIT:,}")
    delimiter, header_row = _find_header(text, name, columns)
    (_, header), *rows = [row for row in _rows(text, name, delimiter) if row[0] >= header_row]
    keys = list(map(squash, header))
    body = [row for row in rows if not _is_comment(row[1]) and not _repeats(row[1], keys)]
    return Sheet(delimiter, header_row, header, body)


def _find_header(text: str, name: str, columns: Mapping[str, str]) -> tuple[str, int]:
    """Return the delimiter and the row with which most columns are named."""
    wanted = dict.fromkeys(columns.values())
    most, best = 1, None
    for delimiter in _DELIMITERS:
        for number, cells in islice(_rows(text, name, delimiter, strict=False), _TITLE_ROWS):
            named = len({columns[key] for key in map(squash, cells) if key in columns})
            if named == len(wanted):
                return delimiter, number
            if named > most:
                most, best = named, (delimiter, number)
    if best is None:
        raise FormatError(f"{name}: found no header row with the columns {', '.join(wanted)}")
    return best


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ") or (cells[0].startswith("#") and not any(cells[1:]))


def _repeats(cells: list[str], header_keys: list[str]) -> bool:
    return len(cells) > 1 and all(map(eq, map(squash, cells), header_keys))


def _rows(
    text: str, name: str, delimiter: str, *, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows that hold anything. Unless `strict`, a broken row just ends them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    number, line = 1, 0
    try:
        for cells in reader:
            if any(cells[COLUMN_LIMIT:]):
                raise csv.Error(f"more columns than the limit of {COLUMN_LIMIT}")
            # A quote that is never closed swallows the rows below it.
            if reader.line_num > line + 1 and any(_holds_rows(c, delimiter) for c in cells):
                raise csv.Error("a quotation mark is not closed")
            line = reader.line_num
            tidy = list(map(_tidy, cells[:COLUMN_LIMIT]))
            if any(tidy):
                yield number, tidy
            number += 1
    except csv.Error as error:
        if strict:
            raise FormatError(f"{name}, row {number}: {error}") from None


def _holds_rows(cell: str, delimiter: str) -> bool:
    return any(line.count(delimiter) >= _FEWEST_DELIMITERS for line in cell.split("\n")[1:])


@lru_cache(maxsize=256)  # Most cells recur.
def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    return " ".join(cell.split())
