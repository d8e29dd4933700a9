"""Steadying a few deals with what the bots have learnt from many.

The bots appraise a card by trying it in set situations, with weights fitted to the wins of a great
many mini-games. That is about as exact as a hundred deals, unless the card does something that the
situations miss. So it counts for less as the deals grow, and for little where they disagree.
"""

from collections.abc import Mapping, Sequence
from math import hypot, sqrt
from statistics import StatisticsError, fmean, linear_regression

import bh2045_core as bh
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.weights import learnt
from bh2045.lab.matches import Rules
from bh2045.lab.measures import Measure, average, weighted

_USUAL_ERROR, _ERROR_WITH_A_NEW_KEYWORD = 0.025, 0.05


def appraise(
    rules: Rules, cards: Sequence[bh.Card], published: Sequence[bh.Card]
) -> dict[bh.Card, float]:
    """Give the strength that the bots see in each card, among teams in the middle of a match."""
    appraiser = knowhow_for(rules.new_game(0, rules.teams_for(0)).table, learnt()).appraiser
    starters = [card for team in rules.ruleset.teams.values() for card in team]
    needs = appraiser.needs([*starters, *starters, *published], ())
    return {card: appraiser.strength(card, needs) for card in cards}


def steadied(
    gains: Mapping[bh.Card, Measure],
    strengths: Mapping[bh.Card, float],
    published: Sequence[bh.Card],
) -> dict[bh.Card, Measure]:
    """Draw each gain towards what the published cards of its strength gain."""
    seen, measured = [strengths[c] for c in published], [gains[c] for c in published]
    try:
        slope = linear_regression(seen, [each.value for each in measured]).slope
    except StatisticsError:  # A house rule has made all cards alike.
        return dict(gains)
    usual, centre = average(measured), fmean(seen)
    expected = {
        c: usual._replace(value=usual.value + slope * (strengths[c] - centre)) for c in gains
    }
    surprises = {card: gain.less(expected[card]) for card, gain in gains.items()}
    # Under other rules or another bot, the published cards show that appraisals err by more.
    shown = fmean(surprises[c].value ** 2 - surprises[c].standard_error ** 2 for c in published)

    def steady(card: bh.Card) -> Measure:
        is_known = all(action.keyword in learnt().keywords for action in card.actions)
        error = _USUAL_ERROR if is_known else _ERROR_WITH_A_NEW_KEYWORD
        luck = surprises[card].standard_error ** 2
        real = max(error**2, shown, surprises[card].value ** 2 - luck)
        trust = real / (real + luck)
        slack = hypot(trust * (gains[card].slack or 0), (1 - trust) * sqrt(real))
        return weighted([trust, 1 - trust], [gains[card], expected[card]])._replace(slack=slack)

    return {card: steady(card) for card in gains}
