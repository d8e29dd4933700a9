"""Wins, with some of their luck taken out.

A mini-game won by three runs says more about a card than one won by a single run. Over many cards,
the win rate follows the mean margin closely, and the margin settles in half as many deals.
"""

from collections.abc import Sequence
from statistics import StatisticsError, fmean, linear_regression, pvariance

SLACK = 0.012
"""How far a card's true win rate usually lies from the one that its margins foretell."""

_WIDEST_MARGIN = 3  # Runs beyond these win nothing more.
_FEWEST_CARDS, _FEWEST_DEALS = 30, 40
_CLEAR = 2  # In standard errors.


def fit_slope(margins: Sequence[Sequence[float]]) -> float | None:
    """Find the win rate that a run of margin is worth, given each published card's margins."""
    if len(margins) < _FEWEST_CARDS or min(map(len, margins)) < _FEWEST_DEALS:
        return None
    rates = [fmean(margin > 0 for margin in card) for card in margins]
    try:
        return linear_regression([fmean(map(_clipped, card)) for card in margins], rates).slope
    except StatisticsError:  # A house rule has made all cards alike.
        return None


def expected_wins(margins: Sequence[float], wins: Sequence[bool], slope: float) -> list[float]:
    """Blend each win with what its margin foretells.

    The wins themselves count for more as the deals grow, and for nearly all where they clearly
    disagree with the margins, as for a card that only wins close games.
    """
    foretold = [0.5 + slope * _clipped(margin) for margin in margins]
    surprises = [won - expected for won, expected in zip(wins, foretold, strict=True)]
    luck = pvariance(surprises) / len(surprises)
    real = max(SLACK**2, fmean(surprises) ** 2 - _CLEAR**2 * luck)
    trust = real / (real + luck)
    return [each + trust * surprise for each, surprise in zip(foretold, surprises, strict=True)]


def _clipped(margin: float) -> float:
    return max(-_WIDEST_MARGIN, min(_WIDEST_MARGIN, margin))
