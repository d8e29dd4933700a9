import random
from math import sqrt
from statistics import fmean, pvariance

import pytest
from bh2045.lab import Rate, Verdict
from bh2045.lab.pairs import PairedWins
from bh2045.lab.rates import z_score
from bh2045.lab.verdicts import rate

import bh2045_core as bh


def test_wilson_intervals_match_known_values():
    assert Rate("", 50, 100).estimate() == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert Rate("", 0, 10).estimate() == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert Rate("", 0, 0).estimate() == (0, 0, 1)


def test_more_comparisons_widen_an_interval():
    assert (z_score(1), z_score(5)) == pytest.approx((1.960, 2.576), abs=1e-3)


def test_the_counts_give_the_same_interval_as_the_differences_themselves():
    lots, wins, differences = random.Random(1), PairedWins(), []
    for _ in range(300):
        winners = [name for name in "abc" if lots.random() < 0.5]
        wins.add(winners)
        differences.append(("a" in winners) - (("b" in winners) + ("c" in winners)) / 2)
    mean, z = fmean(differences), z_score(1)
    reach = z * sqrt(300 * pvariance(differences) + z * z) / 300
    assert wins.difference("a", "bc", 1) == pytest.approx((mean, mean - reach, mean + reach))


def test_the_lead_over_the_best_of_many_equals_is_covered():
    lots, misses = random.Random(1), 0
    for _ in range(100):
        wins = PairedWins()
        for _ in range(60):
            wins.add([name for name in "abcdefg" if lots.random() < 0.5])
        lead = wins.lead_over_best("a", "bcdefg", 1)
        misses += not lead.low <= 0 <= lead.high
    assert misses <= 5


@pytest.mark.parametrize(
    ("won", "cost", "deals", "verdict"),
    [
        (80, 5, 1000, Verdict.TOO_STRONG),
        (80, 1, 1000, Verdict.TOO_STRONG),
        (80, 20, 1000, Verdict.UNCLEAR),
        (80, 5, 3, Verdict.UNCLEAR),
        (80, 5, 0, Verdict.UNCLEAR),
        (61, 5, 1000, Verdict.IN_RANGE),
        (60, 1, 1000, Verdict.TOO_STRONG),
        (50, 1, 1000, Verdict.IN_RANGE),
        (60, 4, 1000, Verdict.IN_RANGE),
        (40, 5, 1000, Verdict.IN_RANGE),
        (20, 5, 1000, Verdict.TOO_WEAK),
        (20, 1, 1000, Verdict.IN_RANGE),
    ],
)
def test_verdicts_against_peers_who_win_40_and_60_in_100(won, cost, deals, verdict):
    shares, wins = {"mine": won, "worst": 40, "best": 60}, PairedWins()
    for deal in range(deals):
        wins.add([name for name, share in shares.items() if deal % 100 < share])
    peers = [bh.Card(name, name, cost=5) for name in ("worst", "best")]
    rating = rate(bh.Card("mine", "Mine", cost=cost), peers, wins, 1, buying=True)
    assert rating.verdict is verdict


def test_unmeasured_revenue_is_noted():
    rich, peer = bh.Card("a", "A", cost=5, revenue=9), bh.Card("b", "B", cost=5, revenue=2)
    assert "earns more" in rate(rich, [peer], PairedWins(), 1, buying=False).notes[-1]
    assert "earns more" not in rate(rich, [peer], PairedWins(), 1, buying=True).notes[-1]
