"""What `simulate` and `balance` both report: win rates, failures and how the run ended."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import attrs
import typer

from bh2045.cli import common
from bh2045.cli.tables import print_table

if TYPE_CHECKING:
    from bh2045.lab import Balance, Rate, Simulation


def print_rates(title: str, who: str, rates: Sequence["Rate"], comparisons: int = 1) -> None:
    from bh2045.lab.phrases import RATE_HEADINGS, rate_row

    if any(rate.played for rate in rates):
        rows = [rate_row(rate, comparisons) for rate in rates]
        print_table(title, (who, *RATE_HEADINGS), rows, numeric=RATE_HEADINGS, prose=(who,))


def document(found: "Simulation | Balance") -> dict[str, object]:
    """Start a result's JSON: its plain fields, and the others that both kinds have."""
    return {
        **attrs.asdict(found, recurse=False),
        "teams": _rates(found.teams, len(found.teams)),
        "sides": _rates(found.sides),
        "failures": [failure._asdict() for failure in found.failures],
    }


def _rates(rates: Sequence["Rate"], comparisons: int = 1) -> list[dict[str, object]]:
    return [{**each._asdict(), "rate": each.estimate(comparisons)._asdict()} for each in rates]


def finish(found: "Simulation | Balance") -> None:
    """Report what went wrong, if anything did, and leave with the status that says so."""
    for failure in found.failures:
        report = f"FAILED match with seed {failure.seed}: {failure.error}\n"
        report += f"Its record, for `bh2045 replay`:\n\n{failure.record}" if failure.record else ""
        print(common.printable_lines(report))
    if found.failed:
        print(f"Failed matches, not counted: {found.failed} ({len(found.failures)} shown).")
    if cause := "interrupted" if found.interrupted else found.breakdown:
        print(
            common.printable_lines(f"Only what was finished is counted: {cause}"), file=sys.stderr
        )
    if found.interrupted:
        raise typer.Exit(common.INTERRUPTED)
    if found.failed or found.breakdown:
        raise typer.Exit(common.FAILED_CHECK)
