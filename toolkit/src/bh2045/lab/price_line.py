"""What the published cards gain for their cost: a straight line, which prices every card."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.lab.measures import Measure, average, weighted
from bh2045.lab.peers import cost
from bh2045.lab.rates import Estimate

_USUAL_SLOPE = 0.03  # The base game's. It stands in where the costs differ too little to tell.
_WEIGHT_OF_USUAL = 10  # In squared costs. The base game's cards have 150.
_LEAST_SLOPE = 0.01  # So that more worth costs more, however the published cards happen to fall.


class Quote(NamedTuple):
    """A fair cost, and the gain beyond what the printed cost usually buys. They always agree."""

    fair_cost: Estimate
    edge: Estimate


class PriceLine:
    """Fits gains to costs, and not costs to gains, whose noise would flatten the line."""

    def __init__(self, published: Mapping[bh.Card, Measure]) -> None:
        self._cost, gains = fmean(map(cost, published)), list(published.values())
        apart = [cost(card) - self._cost for card in published]
        spread = sum([each * each for each in apart]) + _WEIGHT_OF_USUAL
        self._gain, slope = average(gains), weighted([each / spread for each in apart], gains)
        value = slope.value + _USUAL_SLOPE * _WEIGHT_OF_USUAL / spread
        self._slope = slope._replace(value=max(value, _LEAST_SLOPE))

    def excess(self, gain: Measure, price: float) -> Measure:
        """Measure a gain against that of the published cards at a price."""
        return weighted([1, -1, self._cost - price], [gain, self._gain, self._slope])

    def quote(self, gain: Measure, printed: int) -> Quote:
        slope = self._slope.value
        fair = self._cost + (gain.value - self._gain.value) / slope
        reach = self.excess(gain, fair).reach() / slope
        # Costs are whole numbers, so a card has a sure edge only beyond half of one.
        edge = (slope * (fair - printed + side * (reach + 0.5)) for side in (0, -1, 1))
        costs = (max(fair + side * reach, 0.0) for side in (0, -1, 1))
        return Quote(Estimate(*costs), Estimate(*edge))
