"""What `simulate` and `balance` both report: win rates, failures and how the run ended."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from bh2045.cli import common
from bh2045.cli.tables import print_table

if TYPE_CHECKING:
    from bh2045.lab import Failure, Rate


def print_rates(title: str, who: str, rates: Sequence["Rate"], comparisons: int = 1) -> None:
    rows = []
    for rate in rates:
        value, low, high = rate.estimate(comparisons)
        rows.append((rate.name, rate.wins, rate.played, f"{value:.1%}", f"{low:.1%} to {high:.1%}"))
    numbers = ("Wins", "Played", "Win rate", "95% interval")
    if any(rate.played for rate in rates):
        print_table(title, (who, *numbers), rows, numeric=numbers, prose=(who,))


def rates_data(rates: Sequence["Rate"], comparisons: int = 1) -> list[dict[str, object]]:
    return [{**each._asdict(), "rate": each.estimate(comparisons)._asdict()} for each in rates]


def finish(failed: int, failures: Sequence["Failure"], interrupted: bool) -> None:
    """Report what went wrong, if anything did, and leave with the status that says so."""
    for failure in failures:
        report = f"FAILED match with seed {failure.seed}: {failure.error}\n"
        report += f"Its record, for `bh2045 replay`:\n\n{failure.record}" if failure.record else ""
        print(common.printable(report))
    if failed:
        print(f"Matches that failed and are not counted: {failed} ({len(failures)} shown).")
    if interrupted:
        print("Interrupted: the figures are for what was finished.", file=sys.stderr)
        raise typer.Exit(common.INTERRUPTED)
    if failed:
        raise typer.Exit(common.FAILED_CHECK)
