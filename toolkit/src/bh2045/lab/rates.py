"""Win rates and their intervals."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05


class Estimate(NamedTuple):
    """A measured figure and its interval, as fractions of 1.

    Attributes:
        value: The figure.
        low: The interval's lower end.
        high: Its upper end.
    """

    value: float
    low: float
    high: float


def z_score(comparisons: int) -> float:
    """The half-width, in standard errors, at which so many intervals all hold 95% of the time."""
    return NormalDist().inv_cdf(1 - RISK / (2 * max(comparisons, 1)))


def plain_number(wins: Fraction | float) -> float:
    """Keep a whole number whole, so that it prints as one."""
    return int(wins) if wins == int(wins) else float(wins)


class Rate(NamedTuple):
    """How often somebody won.

    Attributes:
        name: Who.
        wins: How many they won. A tie or a shared win counts in part.
        played: How many they played.
    """

    name: str
    wins: float
    played: int

    def estimate(self, comparisons: int = 1) -> Estimate:
        """Return the rate with Wilson's 95% interval, widened for that many comparisons."""
        if not self.played:
            return Estimate(0.0, 0.0, 1.0)
        z, n, rate = z_score(comparisons), self.played, self.wins / self.played
        centre = (self.wins + z * z / 2) / (n + z * z)
        reach = z * sqrt(n * rate * (1 - rate) + z * z / 4) / (n + z * z)
        return Estimate(
            rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))
        )
