"""Cells that show something other than what their author meant."""

from typing import Self

ROW_LIMIT = 20_000
COLUMN_LIMIT = 200

ERROR_TEXTS = frozenset(
    {
        *("#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#DIV/0!"),
        *("#CALC!", "#ERROR!", "#SPILL!"),
        *(f"Err:{code}" for code in range(501, 541)),
    }
)


class BadCell(str):
    """What such a cell shows. It is a mistake wherever a card would take a value from it.

    Attributes:
        problem: The cell's address, and what is wrong with it.
        salvaged: What is left of it when a list must be read at any cost.
    """

    problem: str
    salvaged: str

    def __new__(cls, shown: str, problem: str = "", salvaged: str = "") -> Self:
        cell = super().__new__(cls, shown)
        cell.problem, cell.salvaged = problem, salvaged
        return cell


def address(row: int, column: int) -> str:
    """Name a cell as a spreadsheet does, from a row and column that count from 0.

    >>> address(2, 6), address(0, 27)
    ('G3', 'AB1')
    """
    high, low = divmod(column, 26)
    return f"{chr(64 + high) if high else ''}{chr(65 + low)}{row + 1}"


def error_cell(row: int, column: int, shown: str) -> BadCell:
    return BadCell(shown, f"the cell {address(row, column)} shows the error {shown[:20]!r}")


def formula_without_value(row: int, column: int) -> BadCell:
    return BadCell(
        "=",
        f"the cell {address(row, column)} has a formula with no stored value: "
        "open the file in a spreadsheet, recalculate it and save it",
    )


def date_cell(row: int, column: int, date: object) -> BadCell:
    problem = (
        f"the cell {address(row, column)} has been turned into the date or time {date}: "
        "format it as text and type it again"
    )
    return BadCell(str(date), problem, salvaged=str(date))
