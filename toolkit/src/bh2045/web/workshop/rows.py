"""Changing a stored list, which is tidy CSV, one row at a time."""

import csv
import io
from collections.abc import Collection, Iterable
from itertools import count

from bh2045.web.requests import Row

_COLUMNS = list(Row.model_fields)
_FORMULA_SIGNS = ("=", "+", "-", "@")


def blank_list(*, corrects: bool) -> bytes:
    return _written([["corrects" if corrects else "id", *_COLUMNS[1:]]])


def _read(text: bytes) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text.decode())))


def _written(rows: Iterable[Iterable[str]]) -> bytes:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode(errors="replace")


def with_row(text: bytes, row: Row) -> bytes:
    """Put a row in the place of the one with its id, or else last."""
    header, *rows = _read(text)
    cells = [row.id, *(getattr(row, column) for column in header[1:])]
    return _written([header, *({each[0].upper(): each for each in [*rows, cells]}).values()])


def without_row(text: bytes, card_id: str) -> bytes:
    header, *rows = _read(text)
    return _written([header, *(each for each in rows if each[0].upper() != card_id.upper())])


def free_id(taken: Collection[str]) -> str:
    used = {*map(str.upper, taken)}
    return next(each for n in count(1) if (each := f"MY-{n}") not in used)


def for_a_spreadsheet(text: bytes) -> bytes:
    """A tab keeps a name from being taken for a formula, and a list's reader passes over it."""
    rows = [["\t" * cell.startswith(_FORMULA_SIGNS) + cell for cell in row] for row in _read(text)]
    return "\ufeff".encode() + _written(rows)
