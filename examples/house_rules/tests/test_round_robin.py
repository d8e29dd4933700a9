from collections import Counter
from itertools import permutations

import pytest

import bh2045_core as bh


@pytest.mark.parametrize("seed", range(5))
def test_all_meet_at_home_and_away_and_the_most_wins_take_it(house_rules, play_out, seed):
    game = play_out(bh.new_game("round-robin", expansions=[house_rules["round_robin"]], seed=seed))
    assert sorted(result.seats for result in game.results) == list(permutations(range(3), 2))
    wins = Counter(result.winner for result in game.results)
    assert wins[game.winner] == max(wins.values())


@pytest.mark.parametrize("final_buy", [False, True])
def test_the_last_game_has_a_buy_round_only_on_request(house_rules, play_out, final_buy):
    plugins, options = [house_rules["round_robin"]], {"final_buy": final_buy}
    game = play_out(bh.new_game("round-robin", expansions=plugins, seed=1, options=options))
    kinds = [event.kind for event in game.events(None)]
    after_last_game = kinds[::-1][: kinds[::-1].index("mini-game-ended")]
    assert ("revenue-counted" in after_last_game) == final_buy


def test_every_seat_gets_a_ballpark_and_uses_its_coaches(house_rules):
    plugins = [house_rules["round_robin"], "coaches", "ballparks"]
    game = bh.new_game("round-robin", expansions=plugins, seed=1)
    made = Counter()
    while not game.is_over:
        move = game.legal_moves()[0]
        made[game.to_act[0], move.verb] += 1
        game.play(move)
    assert [(made[seat, "ballpark"], made[seat, "coach"]) for seat in range(3)] == [(1, 3)] * 3
