"""Differences in win rate between variants that were played on the same deals."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from math import sqrt

from bh2045.lab.rates import Estimate, z_score


class PairedWins:
    """Counts how often each two variants both won, which fixes every difference's variance."""

    def __init__(self) -> None:
        self.deals = 0
        self._both: Counter[tuple[str, str]] = Counter()

    def add(self, winners: Collection[str]) -> None:
        """Count one deal, given the variants that won it."""
        self.deals += 1
        self._both.update(product(winners, winners))

    def difference(self, variant: str, others: Sequence[str], comparisons: int) -> Estimate:
        """Estimate a variant's win rate less the mean of the others'."""
        if not self.deals:
            return Estimate(0.0, -1.0, 1.0)
        weights = [(variant, len(others)), *((other, -1) for other in others)]
        total = sum(weight * self._both[name, name] for name, weight in weights) / len(others)
        squares = sum(v * w * self._both[a, b] for (a, v), (b, w) in product(weights, repeat=2))
        spread = squares / len(others) ** 2 - total**2 / self.deals
        z, mean = z_score(comparisons), total / self.deals
        # As in Wilson's interval, the extra term keeps a few deals that agree from looking certain.
        reach = z * sqrt(max(spread, 0) + z * z) / self.deals
        return Estimate(mean, max(-1.0, mean - reach), min(1.0, mean + reach))

    def lead_over_best(self, variant: str, others: Sequence[str], comparisons: int) -> Estimate:
        """Estimate a variant's win rate less that of whichever other is truly the best.

        The lower end is wrong only if it is wrong for that one, but the upper end if it is wrong
        for any, so only the upper end allows for their number.
        """
        each = [self.difference(variant, [other], comparisons) for other in others]
        wide = [self.difference(variant, [other], comparisons * len(others)) for other in others]
        return Estimate(min(each).value, min(e.low for e in each), min(e.high for e in wide))
