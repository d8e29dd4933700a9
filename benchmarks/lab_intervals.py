"""Checks that the intervals of `balance` hold, although it goes partly by form and by appraisals.

Usage: python benchmarks/lab_intervals.py

The cards are those of `lab_speed.py`. Their true figures are taken from a long run, in which
wins count for nearly all, and whose own error makes the check a little strict.
"""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import fmean

from bh2045 import lab
from lab_speed import KEYWORD, card_list

import bh2045_core as bh

SEEDS, LONG_RUN = range(1, 9), 1200


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        plugins = []
        for name, text in ("moonshot.py", KEYWORD), ("cards.csv", card_list("1B")):
            Path(folder, name).write_text(text, encoding="utf-8")
            plugins.append(bh.load_plugin(Path(folder, name)))

        def ratings(seed: int, deals: int | None = None) -> tuple[lab.Rating, ...]:
            return lab.balance(expansions=plugins, seed=seed, deals=deals, executor=pool).ratings

        truth = {rating.card: rating for rating in ratings(0, LONG_RUN)}
        runs = [ratings(seed) for seed in SEEDS]
    for figure in ("gain", "edge"):
        pairs = [
            (getattr(rating, figure), getattr(truth[rating.card], figure).value)
            for run in runs
            for rating in run
        ]
        held = sum(found.low <= true <= found.high for found, true in pairs)
        errors = [100 * (found.value - true) for found, true in pairs]
        bias, size = fmean(errors), sqrt(fmean(error * error for error in errors))
        print(
            f"{figure}: {held} of {len(pairs)} hold; error {bias:+.1f} in the mean, {size:.1f} RMS"
        )


if __name__ == "__main__":
    main()
