"""What python-calamine does not report: errors, formulas without a value, and merged cells."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from bh2045_core.files.lists.cells import (
    COLUMN_LIMIT,
    ERROR_TEXTS,
    ROW_LIMIT,
    BadCell,
    error_cell,
    formula_without_value,
)

Place: TypeAlias = tuple[int, int]
"""A row and a column, counted from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Markup(NamedTuple):
    """A sheet's bad cells, and the first and last place of each block that is merged."""

    bad_cells: dict[Place, BadCell]
    merged: list[tuple[Place, Place]]


def read_markup(archive: ZipFile) -> dict[str, Markup]:
    """Return each sheet's markup, by its title."""
    is_ods = "content.xml" in archive.namelist()
    return dict(_ods_sheets(archive) if is_ods else _xlsx_sheets(archive))


def _values(element: Element, name: str) -> list[str]:
    """List the attributes of one name, in whichever namespace."""
    return [value for key, value in element.items() if key.endswith(f"}}{name}")]


def _xlsx_sheets(archive: ZipFile) -> Iterator[tuple[str, Markup]]:
    book = fromstring(archive.read("xl/workbook.xml"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.get("Target", "") for link in links}
    # A program that cannot calculate asks for it to be done, and may store 0 in the meantime.
    is_stale = any(e.get("fullCalcOnLoad") in ("1", "true") for e in book.iterfind("{*}calcPr"))
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        if part := parts.get(_values(sheet, "id")[0]):
            root = fromstring(archive.read(f"xl/{part.lstrip('/').removeprefix('xl/')}"))
            blocks = [each.attrib["ref"].split(":") for each in root.iterfind(".//{*}mergeCell")]
            merged = [(_place(block[0]), _place(block[-1])) for block in blocks]
            yield sheet.attrib["name"], Markup(dict(_xlsx_bad_cells(root, is_stale)), merged)


def _xlsx_bad_cells(root: Element, is_stale: bool) -> Iterator[tuple[Place, BadCell]]:
    row = -1
    for cells in root.iterfind("{*}sheetData/{*}row"):
        row, column = int(cells.get("r", row + 2)) - 1, -1
        for cell in cells:
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            parts = {part.tag.rpartition("}")[2]: part.text or "" for part in cell}
            value, is_text = parts.get("v"), cell.get("t") == "str"
            if cell.get("t") == "e":
                yield (row, column), error_cell(row, column, value or "#N/A")
            elif "f" in parts and "is" not in parts:
                is_stored = bool(value) or (is_text and value is not None)
                if not is_stored or (is_stale and value == "0"):
                    yield (row, column), formula_without_value(row, column)


def _place(address: str) -> Place:
    letters, digits = re.findall(r"[A-Z]+|[0-9]+", address.upper())
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))
    return int(digits) - 1, column - 1


def _ods_sheets(archive: ZipFile) -> Iterator[tuple[str, Markup]]:
    for table in fromstring(archive.read("content.xml")).iter(f"{_TABLE}table"):
        markup = Markup({}, [])
        for rows, cells in _repeated(table.iter(f"{_TABLE}table-row"), "rows", ROW_LIMIT):
            for columns, cell in _repeated(iter(cells), "columns", COLUMN_LIMIT):
                _mark_ods_cell(markup, cell, rows, columns)
        yield table.get(f"{_TABLE}name", ""), markup


def _repeated(items: Iterator[Element], what: str, limit: int) -> Iterator[tuple[range, Element]]:
    """Give each row or cell the numbers for which it stands."""
    start = 0
    for item in items:
        stop = start + int(item.get(f"{_TABLE}number-{what}-repeated", 1))
        yield range(start, min(stop, limit)), item
        start = stop


def _mark_ods_cell(markup: Markup, cell: Element, rows: range, columns: range) -> None:
    kinds, has_formula = _values(cell, "value-type"), f"{_TABLE}formula" in cell.attrib
    shown = "".join(cell.itertext()).strip()
    down, across = (int(cell.get(f"{_TABLE}number-{w}-spanned", 1)) for w in ("rows", "columns"))
    if "error" in kinds or (has_formula and shown in ERROR_TEXTS):
        markup.bad_cells.update(
            {p: error_cell(*p, shown or "#N/A") for p in product(rows, columns)}
        )
    elif has_formula and not kinds and not len(cell):
        markup.bad_cells.update({p: formula_without_value(*p) for p in product(rows, columns)})
    if down > 1 or across > 1:
        blocks = (((r, c), (r + down - 1, c + across - 1)) for r, c in product(rows, columns))
        markup.merged.extend(blocks)
