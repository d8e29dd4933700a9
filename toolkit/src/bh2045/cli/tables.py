"""Tables that fit a terminal, and that keep one row to a line in a pipe."""

import os
from collections.abc import Collection, Iterable, Sequence

import bh2045_core as bh
from bh2045.cli.common import console

_UNLIMITED = 10_000


def print_table(
    title: str,
    headings: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    numeric: Collection[str] = (),
    prose: Collection[str] = (),
) -> None:
    """Print a table. `numeric` columns align right; `prose` columns wrap in a narrow terminal."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        table.add_column(
            heading,
            justify="right" if heading in numeric else "left",
            no_wrap=heading not in prose,
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(bh.printable(str(cell)) for cell in row))
    out = console()
    if not out.is_terminal and "COLUMNS" not in os.environ:
        out.width = _UNLIMITED
    out.print(bh.printable(title), style="bold")
    with out.capture() as captured:
        out.print(table)
    print(*(line.rstrip() for line in captured.get().splitlines()), "", sep="\n")
