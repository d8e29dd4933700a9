"""The verdict on a card: how its printed cost stands to its fair cost."""

from enum import StrEnum

from bh2045.lab.rates import Estimate

_TOO_VAGUE = 7  # A range of costs that spans all the base game's says nothing.


class Price(StrEnum):
    """How a card's printed cost stands to the range of its fair cost, in whole numbers."""

    UNDERPRICED = "underpriced"
    FAIR = "fair"
    OVERPRICED = "overpriced"


class Verdict(StrEnum):
    """The `Price`, said of the card's strength. A fair one is unclear if its range is very wide."""

    TOO_STRONG = "too strong"
    UNCLEAR = "unclear"
    IN_RANGE = "in range"
    TOO_WEAK = "too weak"


def judge_price(printed: int, fair_cost: Estimate) -> Price:
    if printed > round(fair_cost.high):
        return Price.OVERPRICED
    return Price.UNDERPRICED if printed < round(fair_cost.low) else Price.FAIR


def judge_strength(printed: int, fair_cost: Estimate) -> Verdict:
    if (price := judge_price(printed, fair_cost)) is not Price.FAIR:
        return Verdict.TOO_STRONG if price is Price.UNDERPRICED else Verdict.TOO_WEAK
    return Verdict.UNCLEAR if fair_cost.high - fair_cost.low > _TOO_VAGUE else Verdict.IN_RANGE
