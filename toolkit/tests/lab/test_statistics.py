import random
from math import ceil, sqrt
from statistics import NormalDist, fmean, pvariance

import pytest
from bh2045.lab import Rate
from bh2045.lab.expected_wins import expected_wins, fit_slope, form
from bh2045.lab.measures import average, levels, ratio
from bh2045.lab.rates import z_score


def test_wilson_intervals_match_known_values():
    assert Rate("", 50, 100).estimate() == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert Rate("", 0, 10).estimate() == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert Rate("", 0, 0).estimate() == (0, 0, 1)


def test_more_comparisons_widen_an_interval():
    assert (z_score(1), z_score(5)) == pytest.approx((1.960, 2.576), abs=1e-3)


def test_levels_give_the_same_interval_as_the_differences_themselves():
    lots = random.Random(1)
    wins = {name: [lots.random() < 0.5 for _ in range(300)] for name in "abc"}
    differences = [a - (b + c) / 2 for a, b, c in zip(*wins.values(), strict=True)]
    mean, z = fmean(differences), z_score(1)
    reach = z * sqrt(300 * pvariance(differences) + z * z) / 300
    a, *others = levels(wins).values()
    assert a.less(average(others)).estimate() == pytest.approx((mean, mean - reach, mean + reach))


def test_a_card_that_stops_early_gains_nothing_from_easy_deals_and_its_error_is_known():
    lots, scaled = random.Random(1), []
    for _ in range(300):
        ease = [lots.gauss(0, 3) + 5 * (deal < 30) for deal in range(120)]
        lengths = {"long": 120, "other": 120, "middle": 60, "short": 30}
        found = levels({k: [e + lots.gauss(0, 1) for e in ease[:n]] for k, n in lengths.items()})
        gap = found["long"].less(average([found["middle"], found["short"]]))
        scaled.append(gap.value / gap.standard_error)
    assert fmean(scaled) == pytest.approx(0, abs=0.15)
    assert pvariance(scaled) == pytest.approx(1, abs=0.2)


def test_a_ratio_counts_each_match_once_however_many_games_it_has():
    single, sevenfold = ratio([(1, 1), (0, 1)] * 50), ratio([(7, 7), (0, 7)] * 50)
    assert single.standard_error == sevenfold.standard_error == pytest.approx(0.05)


def played(lots, strength, deals):
    """Give forms and wins. Half of the luck comes after the outlook, and margins are never 0."""
    forms, wins = [], []
    for _ in range(deals):
        so_far = lots.gauss(strength, sqrt(2))
        lead = lots.gauss(so_far, sqrt(2))
        outlook = NormalDist(0, sqrt(2)).cdf(so_far)
        forms.append(form(outlook, ceil(lead) if lead > 0 else -ceil(-lead)))
        wins.append(lead > 0)
    return forms, wins


def test_expected_wins_are_nearer_the_true_rate_than_wins_are():
    lots = random.Random(1)
    slope = fit_slope([played(lots, n / 30, 240) for n in range(60)])
    plain, blended = [], []
    for n in range(400):
        (forms, wins), truth = played(lots, n / 200, 96), NormalDist(0, 2).cdf(n / 200)
        plain.append(fmean(wins) - truth)
        blended.append(fmean(expected_wins(forms, wins, slope)) - truth)
    assert abs(fmean(blended)) < 0.01
    assert fmean(e * e for e in blended) < 0.7 * fmean(e * e for e in plain)


def test_a_card_that_wins_only_close_games_is_judged_by_its_wins():
    margins = [1, 1, 1, -3] * 50
    forms, wins = [form(0.5, each) for each in margins], [each > 0 for each in margins]
    assert fmean(expected_wins(forms, wins, 0.8)) == pytest.approx(0.75, abs=0.01)


def test_too_few_cards_or_deals_teach_nothing_about_form():
    lots = random.Random(1)
    assert fit_slope([played(lots, n, 48) for n in range(5)]) is None
    assert fit_slope([played(lots, n, 5) for n in range(60)]) is None
    assert fit_slope([([0.1] * 48, [True] * 48)] * 60) is None
