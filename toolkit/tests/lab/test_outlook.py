from statistics import correlation, fmean

from bh2045.lab.experiment import NO_CARD, Experiment, Trial
from bh2045.lab.matches import Rules
from bh2045.lab.outlook import Outlook

import bh2045_core as bh


def outcomes(mode, deals, **options):
    experiment = Experiment(Rules.check(mode, (), options), "greedy", 1)
    return [experiment.play(Trial(NO_CARD, deal)) for deal in range(deals)]


def test_the_outlook_foretells_the_winner_without_knowing_it():
    played = outcomes("exhibition", 150)
    outlooks, wins = [each.outlook for each in played], [each.winners == (0,) for each in played]
    assert 0.5 < correlation(outlooks, wins) < 0.95
    assert abs(fmean(outlooks) - fmean(wins)) < 0.08


def test_a_game_of_one_turn_has_an_outlook_and_a_series_has_none():
    assert all(0 < each.outlook < 1 for each in outcomes("exhibition", 4, turns=1))
    assert outcomes("solo", 1)[0].outlook is None


def test_the_result_stands_in_where_a_side_never_came_to_its_last_card():
    outlook = Outlook()
    outlook.watch(bh.new_game("exhibition", seed=1), 0, bh.PASS)
    assert [outlook.chance(result) for result in (1, 0.5, 0)] == [1, 0.5, 0]
