"""Figures that remember what each deal added to their error, so that shared luck cancels out."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from math import fsum, hypot, inf, sqrt
from statistics import fmean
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
        pairs = zip_longest(self.errors, other.errors, fillvalue=0.0)
        return Measure(
            self.value - other.value, [mine - theirs for mine, theirs in pairs], self.slack
        )

    @property
    def standard_error(self) -> float:
        return sqrt(sum([error * error for error in self.errors]))

    def estimate(self, comparisons: int = 1, within: tuple[float, float] = (-inf, inf)) -> Estimate:
        """Give the 95% interval, widened for that many comparisons."""
        z, (lowest, highest) = z_score(comparisons), within
        # As in Wilson's interval, the default keeps a few deals that agree from looking certain.
        reach = z * hypot(self.standard_error, self.slack or z / max(1, len(self.errors)))
        value = min(highest, max(lowest, self.value))
        return Estimate(value, max(lowest, value - reach), min(highest, value + reach))


def ratio(pairs: Sequence[tuple[float, float]]) -> Measure:
    """Divide one total by another, given each deal's part of both."""
    below = fsum(bottom for _, bottom in pairs) or 1.0
    value = fsum(top for top, _ in pairs) / below
    return Measure(value, [(top - value * bottom) / below for top, bottom in pairs])


def mean(values: Iterable[float]) -> Measure:
    return ratio([(value, 1) for value in values])


def average(measures: Sequence[Measure]) -> Measure:
    deals = zip_longest(*(each.errors for each in measures), fillvalue=0.0)
    errors = [sum(deal) / len(measures) for deal in deals]
    return Measure(fmean(each.value for each in measures), errors, measures[0].slack)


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
