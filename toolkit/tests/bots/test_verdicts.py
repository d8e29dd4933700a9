"""Bots and advice go by what a result counts for, and not by the score."""

import pytest
from bh2045.bots import advise
from bh2045.bots.playouts import play_until
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Tactics

import bh2045_core as bh

CARDS = bh.ruleset().cards.values()
GLOVE = next(c.id for c in CARDS if c.actions == (bh.Action("glove"),) and not c.hits)
# Home holds a Glove and a blank. The Glove keeps the score level.
LAST_TURN = f"""
    turn = "home 6"
    options.hand_size = 7
    visitor = {{ runs = 2, threats = ["HR"] }}
    home = {{ runs = 2, hand = ["{GLOVE}"] }}
"""


def test_advice_counts_a_tie_as_half(position):
    best, other, *_ = advise(position(f"{LAST_TURN}options.ties = true"), 1, playouts=2)
    assert (str(best.move), best.chance, other.chance) == (f"play {GLOVE}", 0.5, 0)


@pytest.mark.parametrize("bot", ["greedy", "search:4"])
def test_bots_follow_a_verdict_against_the_score(bot, house_rule, position, choice):
    rule = "def bh_winner(table): return min(table.seats, key=lambda s: table.sides[s].runs)"
    game = position(f"{LAST_TURN}expansions = ['golf']", [house_rule("golf", rule)])
    assert choice(bot, game) != f"play {GLOVE}"
    best, *_, worst = advise(game, 1, playouts=2)
    assert (best.chance, str(worst.move), worst.chance) == (1, f"play {GLOVE}", 0)


def test_a_result_that_counts_for_more_is_worth_more_at_the_same_chance(house_rule):
    twice = house_rule("twice", "def bh_worth(result, wins): wins[result.winner] *= 2")
    game = bh.new_game("standard", expansions=[twice], seed=1)
    play_until(game, lambda table: table.results)
    winner, tactics = game.results[0].winner, Tactics(None, 0, Stakes(0), 0.0)
    assert [tactics.outcome(game, seat) for seat in (winner, 1 - winner)] == [(1.5, 1), (-0.5, 0)]
