"""A card's fair cost: what the published cards charge for as much."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import zip_longest
from math import inf
from statistics import fmean

import bh2045_core as bh
from bh2045.bots.knowhow import scout_for
from bh2045.lab.matches import Rules
from bh2045.lab.price_line import PriceLine, bases, pace, promised_bases, traits
from bh2045.lab.rates import Estimate
from bh2045.lab.scores import Scores

_CHEAPEST = 4  # The least that a Free Agent of the base game costs.
_NEXT_TO_NOTHING = 0.25  # As a share of the runs that the average published card gains.
_CEILING_SLOPE = 10


class Price(StrEnum):
    """How a card's printed cost stands to the range of its fair cost, in whole numbers."""

    UNDERPRICED = "underpriced"
    FAIR = "fair"
    OVERPRICED = "overpriced"


def judge_price(printed: int, fair_cost: Estimate) -> Price:
    if printed > round(fair_cost.high):
        return Price.OVERPRICED
    return Price.UNDERPRICED if printed < round(fair_cost.low) else Price.FAIR


class Pricer:
    """Prices any card that has been played, from the published cards other than itself."""

    def __init__(self, scores: Scores, published: Sequence[bh.Card], rules: Rules) -> None:
        self._scores, self._published = scores, published
        self._starters = [card for team in rules.ruleset.teams.values() for card in team]
        scout = scout_for(rules.ruleset, rules.all_options())
        self._traits = {
            card: traits(card, *scores.runs(card), promised_bases(card, scout))
            for card in scores.cards
        }
        self._runs_gained = fmean(scores.runs_gained(card).value for card in published)
        self._line = self._fitted(published)

    def fair_cost(self, card: bh.Card) -> Estimate:
        others = [each for each in self._published if each is not card]
        line = self._fitted(others) if card in self._published else self._line
        ceiling = self._ceiling(card)
        value, low, high = line.price(self._traits[card])
        return Estimate(min(value, ceiling), min(low, ceiling - 1), min(high, ceiling))

    def is_like_a_starter(self, card: bh.Card) -> bool:
        return self._ceiling(card) == _CHEAPEST

    def _fitted(self, cards: Sequence[bh.Card]) -> PriceLine:
        return PriceLine({card: self._traits[card] for card in cards})

    def _ceiling(self, card: bh.Card) -> float:
        """Hold a card that is no better than a starter to the cheapest cost, whatever it prints.

        The ceiling rises steeply with the runs that the card may gain, so that luck moves no
        price by a jump.
        """
        if any(_prints_no_more(card, starter) for starter in self._starters):
            return _CHEAPEST
        if self._runs_gained <= 0 or all(card.revenue > each.revenue for each in self._starters):
            return inf
        gained = self._scores.runs_gained(card)
        # A few noisy deals must also rule out that the card is half-way to a published one.
        at_most = gained.estimate(len(self._published)).high - self._runs_gained / 2
        share = max(gained.value + gained.standard_error, at_most) / self._runs_gained
        return _CHEAPEST + _CEILING_SLOPE * max(0.0, share - _NEXT_TO_NOTHING)


def _prints_no_more(card: bh.Card, other: bh.Card) -> bool:
    mine, theirs = (sorted(map(bases, each.hits), reverse=True) for each in (card, other))
    return (
        card.type == other.type
        and card.revenue <= other.revenue
        and card.pinch_hit <= other.pinch_hit
        and pace(card) <= pace(other)
        and card.actions in ((), other.actions)
        and all(a <= b for a, b in zip_longest(mine, theirs, fillvalue=0))
    )
