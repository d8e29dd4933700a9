"""The published cards' costs as a weighted sum of what they print and what they do in play."""

from collections.abc import Mapping, Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.playouts import BASES_GAINED
from bh2045.bots.traits import Scout
from bh2045.lab.peers import cost
from bh2045.lab.rates import Estimate

COVERAGE = 0.8
"""The share of published cards whose cost should lie within their range."""

_SPEEDS = (bh.Speed.SLOW, bh.Speed.AVERAGE, bh.Speed.FAST)
_RIDGE = 1.0  # As if one more card had said that each weight is 0.
_LEAST_SPREAD = 0.5
_MOST_SWEEPS = 1000
_PRECISION = 1e-7


class Traits(NamedTuple):
    """All that a price rests on. It holds neither the card's cost nor its id."""

    runs_scored: float
    runs_saved: float
    revenue: float
    bases: float
    promised_bases: float
    speed: float
    pinch_hit: float
    actions: float
    robot: float
    cyborg: float


# The least that one standard deviation of a trait adds, in standard deviations of cost. So a
# better card is never cheaper, and a new keyword's runs always count, however the fit falls.
_LEAST_WEIGHTS = Traits(0.4, 0.2, 0.15, 0.15, 0, 0, 0, 0, -inf, -inf)


def bases(hit: bh.Hit) -> int:
    return BASES_GAINED[hit]


def pace(card: bh.Card) -> int:
    return _SPEEDS.index(card.speed)


def promised_bases(card: bh.Card, scout: Scout) -> int:
    """Count the bases of the hits that a card's actions name, unless they never seem to come."""
    named = sum([BASES_GAINED.get(word, 0) for each in card.actions for word in str(each).split()])
    return named if named and scout.attacks(card) else 0


def traits(card: bh.Card, scored: float, allowed: float, promised: int = 0) -> Traits:
    """Describe a card, given the runs a mini-game for and against the team that had it."""
    return Traits(
        scored,
        -allowed,
        card.revenue,
        sum(map(bases, card.hits)),
        promised,
        pace(card),
        card.pinch_hit,
        len(card.actions),
        card.type == bh.CardType.ROBOT,
        card.type == bh.CardType.CYBORG,
    )


class PriceLine:
    """A ridge regression of cost on traits, with a least weight for each."""

    def __init__(self, published: Mapping[bh.Card, Traits]) -> None:
        costs, columns = list(map(cost, published)), list(zip(*published.values(), strict=True))
        self._count, self._usual = len(costs), fmean(costs)
        self._scales = [(fmean(column), pstdev(column) or 1.0) for column in columns]
        rows = [self._standard(each) for each in published.values()]
        floors = [least * max(pstdev(costs), _LEAST_SPREAD) for least in _LEAST_WEIGHTS]
        excess = [each - self._usual for each in costs]
        self._weights = _fit(list(zip(*rows, strict=True)), excess, floors)
        misses = [each - _dot(self._weights, row) for each, row in zip(excess, rows, strict=True)]
        freedom = max(1, len(costs) - len(floors) - 1)
        self._spread = max(sqrt(_dot(misses, misses) / freedom), _LEAST_SPREAD)

    def price(self, card: Traits) -> Estimate:
        """Give a cost, with a range that widens as the card gets less like the published ones."""
        row = self._standard(card)
        value = self._usual + _dot(self._weights, row)
        z = NormalDist().inv_cdf((1 + COVERAGE) / 2)
        reach = z * self._spread * sqrt(1 + (1 + _dot(row, row)) / self._count)
        return Estimate(*(max(0.0, each) for each in (value, value - reach, value + reach)))

    def _standard(self, card: Traits) -> list[float]:
        return [(x - centre) / unit for x, (centre, unit) in zip(card, self._scales, strict=True)]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum([a * b for a, b in zip(first, second, strict=True)])


def _fit(
    columns: Sequence[Sequence[float]], targets: Sequence[float], floors: Sequence[float]
) -> list[float]:
    """Find the weights by coordinate descent."""
    products = [[_dot(first, second) for second in columns] for first in columns]
    aims = [_dot(column, targets) for column in columns]
    weights = [0.0] * len(columns)
    for _ in range(_MOST_SWEEPS):
        before = weights[:]
        for n, row in enumerate(products):
            left = aims[n] - _dot(row, weights) + row[n] * weights[n]
            weights[n] = max(floors[n], left / (row[n] + _RIDGE))
        if all(abs(a - b) < _PRECISION for a, b in zip(before, weights, strict=True)):
            break
    return weights
