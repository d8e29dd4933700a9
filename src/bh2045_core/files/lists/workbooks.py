"""The cells of an `.xlsx` or `.ods` workbook, through python-calamine."""

import io
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any, NamedTuple
from zipfile import ZipFile

from bh2045_core.exceptions import FormatError
from bh2045_core.files.lists.cells import COLUMN_LIMIT, ROW_LIMIT, date_cell
from bh2045_core.files.lists.workbook_markup import Markup, Place, read_markup
from bh2045_core.files.text import SIZE_LIMIT
from bh2045_core.words import printable

_MOST_PARTS = 2_000
# The library lays out every cell up to the farthest that is filled, so far ones are looked for.
_FAR_CELL = re.compile(rb'<(?:\w+:)?c r="(?:[A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>]*+(?<!/)>')
_LONG_RUN = re.compile(rb'number-(?:(rows)-repeated="\d{6,}|columns-repeated="\d{4,})"')


class Worksheet(NamedTuple):
    title: str
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def worksheets(data: bytes, name: str, *, hidden_too: bool) -> list[Worksheet]:
    """Return each sheet's cells as its author sees them. Any hidden sheets come last."""
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise FormatError(
            f"{name}: a workbook needs the core's extra 'workbooks', which installs "
            "python-calamine; or save the sheet as CSV"
        ) from None
    too_far = FormatError(
        f"{name}: a cell lies beyond the limit of {ROW_LIMIT:,} rows and {COLUMN_LIMIT} columns"
    )
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if any(map(_reaches_far, _parts(archive, name))):
                raise too_far
            markup = read_markup(archive)
        sheets, cells = [], 0
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            visible = [s for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            hidden = [s for s in book.sheets_metadata if hidden_too and s not in visible]
            for about in visible + hidden:
                sheet, marked = book.get_sheet_by_name(about.name), markup[about.name]
                places = [sheet.end or (0, 0), *marked.bad_cells]
                height, width = (max(numbers) + 1 for numbers in zip(*places, strict=True))
                cells += height * width
                if height > ROW_LIMIT or width > COLUMN_LIMIT or cells > ROW_LIMIT * COLUMN_LIMIT:
                    raise too_far
                rows = _as_seen(sheet.to_python(skip_empty_area=False), marked, height, width)
                sheets.append(Worksheet(about.name, rows))
        return sheets
    except FormatError:
        raise
    except Exception as error:
        raise FormatError(
            f"{name}: not a workbook that can be read ({printable(str(error))})"
        ) from error


def _as_seen(values: list[list[Any]], markup: Markup, height: int, width: int) -> list[list[str]]:
    rows = [[""] * width for _ in range(height)]
    for row, cells in enumerate(values):
        rows[row][: len(cells)] = [_shown(cell, row, column) for column, cell in enumerate(cells)]
    for (row, column), cell in markup.bad_cells.items():
        rows[row][column] = cell
    _spread_merged(rows, markup.merged)
    return rows


def _shown(cell: object, row: int, column: int) -> str:
    if isinstance(cell, date | time | timedelta):
        return date_cell(row, column, cell)
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _spread_merged(rows: list[list[str]], merged: list[tuple[Place, Place]]) -> None:
    """Give a merged cell to each row that it spans, if that row holds anything of its own."""
    spread: dict[Place, str] = {}
    for (top, left), (bottom, right) in merged:
        if top < len(rows) and left < len(rows[top]):
            value = rows[top][left]
            for number, cells in enumerate(rows[top : bottom + 1], top):
                if (number, left) in spread:
                    raise ValueError("merged cells overlap")
                cells[left : right + 1] = [""] * len(cells[left : right + 1])  # They are covered.
                spread[number, left] = value
            rows[top][left] = value
    is_filled = list(map(any, rows))
    for (number, column), value in spread.items():
        if is_filled[number]:
            rows[number][column] = value


def _parts(archive: ZipFile, name: str) -> Iterator[bytes]:
    """Unpack each part, which also proves that its stated size is true."""
    parts = archive.infolist()
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > SIZE_LIMIT:
        raise FormatError(
            f"{name}: it unpacks past the limit of {SIZE_LIMIT:,} bytes or {_MOST_PARTS:,} parts"
        )
    for part in parts:
        with archive.open(part) as file:
            yield file.read(SIZE_LIMIT)


def _reaches_far(xml: bytes) -> bool:
    for run in _LONG_RUN.finditer(xml):
        end = xml.find(b"</table:table>" if run[1] else b"</table:table-row>", run.end())
        if xml.find(b"value-type=", run.end(), end) >= 0:
            return True
    return bool(_FAR_CELL.search(xml))
