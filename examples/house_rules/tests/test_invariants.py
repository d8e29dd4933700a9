"""Cards are conserved, saves and samples agree, no secret leaks, and so on."""

import random

import pytest

import bh2045_core as bh
from bh2045_core import testing


@pytest.mark.slow
def test_any_set_of_them_keeps_the_invariants(house_rules):
    testing.check_plugin([], some_of=house_rules.values(), modes=["exhibition"], examples=6)


@pytest.mark.parametrize("mode", ["solo", "hot-pepper", "tournament", "league"])
def test_all_of_them_work_with_every_expansion(house_rules, mode):
    plugins = bh.ruleset(["all", *house_rules.values()]).plugins
    setup = testing.Setup.deal(random.Random(0), plugins, mode, reshape=True)
    quick = [name for name, check in testing.INVARIANTS.items() if check.cheap]
    testing.check(testing.play_out(setup, invariants=quick))


@pytest.mark.parametrize("verb", ["concede", "refresh"])
def test_a_game_can_be_saved_and_sampled_at_their_decisions(house_rules, verb):
    plugins = [house_rules["dilemma"], house_rules["fresh_row"]]
    starters = [card.id for card in bh.ruleset().teams["Boston"]]
    teams = [bh.Team("Testers", ["DI-1", *starters[1:]]), None]
    game = bh.new_game("expert", expansions=plugins, teams=teams, seed=0)
    player = testing.Player(0)
    while bh.Move(verb) not in game.legal_moves():
        seat, move = player.choose(game)
        game.play(move, seat)
    testing.check(game)
