from collections import Counter
from itertools import combinations

import bh2045_core as bh


def test_six_teams_each_meet_once_and_share_home(house_rules, play_out):
    plugins = [house_rules["league"], "coaches", "ballparks"]
    game = play_out(bh.new_game("league", expansions=plugins, seed=1))
    met = sorted(tuple(sorted(result.seats)) for result in game.results)
    assert met == list(combinations(range(6), 2))
    assert set(Counter(result.seats[1] for result in game.results).values()) == {2, 3}


def test_a_seat_may_bring_its_own_team(house_rules):
    teams = [None, "Boston", None, None, None, None]
    game = bh.new_game("league", expansions=[house_rules["league"]], seed=1, teams=teams)
    assert [side.name for side in game.view(None).sides][:3] == ["Aces", "Boston", "Bolts"]
