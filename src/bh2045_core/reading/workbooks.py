"""The cells of an `.xlsx` or `.ods` workbook, through python-calamine."""

import io
import re
import zipfile
from collections.abc import Iterator

from bh2045_core.exceptions import FormatError
from bh2045_core.reading.text_files import SIZE_LIMIT
from bh2045_core.words import printable

ROW_LIMIT = 20_000
COLUMN_LIMIT = 200

_MOST_PARTS = 2_000
# The library lays out every cell up to the farthest that is filled, so far ones are looked for.
_FAR_CELL = re.compile(rb'<(?:\w+:)?c r="(?:[A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>]*+(?<!/)>')
_LONG_RUN = re.compile(rb'number-(?:(rows)-repeated="\d{6,}|columns-repeated="\d{4,})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets_of(data: bytes, name: str) -> dict[str, list[list[str]]]:
    """Return each sheet's rows, by its title."""
    try:
        from python_calamine import CalamineWorkbook
    except ImportError:
        raise FormatError(
            f"{name}: a workbook needs the core's extra 'workbooks', which installs "
            "python-calamine; or save the sheet as CSV"
        ) from None
    too_far = FormatError(
        f"{name}: a cell lies beyond the limit of {ROW_LIMIT:,} rows and {COLUMN_LIMIT} columns"
    )
    try:
        if any(map(_reaches_far, _parts(data, name))):
            raise too_far
        sheets, cells = {}, 0
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for title in book.sheet_names:
                sheet = book.get_sheet_by_name(title)
                last_row, last_column = sheet.end or (0, 0)
                cells += (last_row + 1) * (last_column + 1)
                if (
                    last_row >= ROW_LIMIT
                    or last_column >= COLUMN_LIMIT
                    or cells > ROW_LIMIT * COLUMN_LIMIT
                ):
                    raise too_far
                rows = sheet.to_python(skip_empty_area=False)
                sheets[title] = [list(map(_shown, row)) for row in rows]
        return sheets
    except FormatError:
        raise
    except Exception as error:
        raise FormatError(
            f"{name}: not a workbook that can be read ({printable(str(error))})"
        ) from error


def _parts(data: bytes, name: str) -> Iterator[bytes]:
    """Unpack each part, which also proves that its stated size is true."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > SIZE_LIMIT:
            raise FormatError(
                f"{name}: it unpacks past the limit of {SIZE_LIMIT:,} bytes "
                f"or {_MOST_PARTS:,} parts"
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


def _shown(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
