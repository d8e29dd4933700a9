"""Figures that remember what each deal added to their error, so that shared luck cancels out."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from math import fsum, hypot, inf, sqrt
from operator import mul
from typing import NamedTuple, TypeVar

from bh2045.lab.rates import Estimate, z_score

K = TypeVar("K")


class Measure(NamedTuple):
    """A figure, and each deal's share of its error. Any two must start from the same deal.

    Attributes:
        slack: A further error that the deals do not show, if its size is known.
    """

    value: float
    errors: Sequence[float]
    slack: float | None = None

    def less(self, other: "Measure") -> "Measure":
        return weighted([1, -1], [self, other])

    @property
    def standard_error(self) -> float:
        return sqrt(sum([error * error for error in self.errors]))

    def reach(self, comparisons: int = 1) -> float:
        """Give half the width of the 95% interval, widened for that many comparisons."""
        z = z_score(comparisons)
        # As in Wilson's interval, the default keeps a few deals that agree from looking certain.
        return z * hypot(self.standard_error, self.slack or z / max(1, len(self.errors)))

    def estimate(self, comparisons: int = 1, within: tuple[float, float] = (-inf, inf)) -> Estimate:
        reach, (lowest, highest) = self.reach(comparisons), within
        value = min(highest, max(lowest, self.value))
        return Estimate(value, max(lowest, value - reach), min(highest, value + reach))


def ratio(pairs: Sequence[tuple[float, float]]) -> Measure:
    """Divide one total by another, given each deal's part of both."""
    below = fsum(bottom for _, bottom in pairs) or 1.0
    value = fsum(top for top, _ in pairs) / below
    return Measure(value, [(top - value * bottom) / below for top, bottom in pairs])


def mean(values: Iterable[float]) -> Measure:
    return ratio([(value, 1) for value in values])


def weighted(weights: Sequence[float], measures: Sequence[Measure]) -> Measure:
    """Add up multiples of measures. The sum has the first one's slack."""
    deals = zip_longest(*(each.errors for each in measures), fillvalue=0.0)
    value = fsum(map(mul, weights, [each.value for each in measures]))
    return Measure(value, [sum(map(mul, weights, deal)) for deal in deals], measures[0].slack)


def average(measures: Sequence[Measure]) -> Measure:
    return weighted([1 / len(measures)] * len(measures), measures)


def levels(series: Mapping[K, Sequence[float]]) -> dict[K, Measure]:
    """Estimate the mean of each series, where some cover only the first deals of the others.

    A short series is compared with the longer ones on the deals that it has, so it gains nothing
    from those deals having been easy.
    """
    found: dict[K, Measure] = {}
    for length in sorted({len(values) for values in series.values()}, reverse=True):
        group = {key: values for key, values in series.items() if len(values) == length}
        if not found:
            found = {key: mean(values) for key, values in group.items()}
            continue
        level = average(list(found.values()))
        usual = [sum([series[key][deal] for key in found]) / len(found) for deal in range(length)]
        for key, values in group.items():
            behind = mean(bar - value for bar, value in zip(usual, values, strict=True))
            found[key] = level.less(behind)
    return found
