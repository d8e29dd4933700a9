"""Wins, with some of their luck taken out.

A mini-game won by three runs says more about a card than one won by a single run, and so does one
that was nearly safe before the last cards. A side's *form* counts both. Over many cards, the win
rate follows the mean form closely, and that settles in under a third as many deals.
"""

from collections.abc import Sequence
from statistics import StatisticsError, fmean, linear_regression, pvariance

SLACK = 0.012
"""How far a card's true win rate usually lies from the one that its form foretells."""

_WIDEST_MARGIN = 3  # Runs beyond these win nothing more.
_WORTH_OF_A_RUN = 0.1  # Beside the chance near the end.
_FEWEST_CARDS, _FEWEST_DEALS = 30, 40
_CLEAR = 2  # In standard errors.


def form(outlook: float, margin: float) -> float:
    """Say how well a side did, given its chance near the end and its final margin. Level is 0."""
    return outlook - 0.5 + _WORTH_OF_A_RUN * max(-_WIDEST_MARGIN, min(_WIDEST_MARGIN, margin))


def fit_slope(cards: Sequence[tuple[Sequence[float], Sequence[float]]]) -> float | None:
    """Find the win rate that form is worth, given each published card's forms and wins."""
    if len(cards) < _FEWEST_CARDS or min(len(wins) for _, wins in cards) < _FEWEST_DEALS:
        return None
    try:
        means = [fmean(forms) for forms, _ in cards], [fmean(wins) for _, wins in cards]
        return linear_regression(*means).slope
    except StatisticsError:  # A house rule has made all cards alike.
        return None


def expected_wins(forms: Sequence[float], wins: Sequence[float], slope: float) -> list[float]:
    """Blend each win with what its form foretells.

    The wins themselves count for more as the deals grow, and for nearly all where they clearly
    disagree with the form, as for a card that only wins close games.
    """
    foretold = [0.5 + slope * each for each in forms]
    surprises = [won - expected for won, expected in zip(wins, foretold, strict=True)]
    luck = pvariance(surprises) / len(surprises)
    real = max(SLACK**2, fmean(surprises) ** 2 - _CLEAR**2 * luck)
    trust = real / (real + luck)
    return [each + trust * surprise for each, surprise in zip(foretold, surprises, strict=True)]
