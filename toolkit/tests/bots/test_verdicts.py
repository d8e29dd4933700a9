"""Bots and advice go by what a result counts for, and not by the score."""

from pathlib import Path

import pytest
from bh2045.bots import advise
from bh2045.bots.question import Question
from bh2045.bots.stakes import stakes_in

import bh2045_core as bh

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"
GOLF = "def bh_winner(table): return min(table.seats, key=lambda s: table.sides[s].runs)"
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
    game = position(f"{LAST_TURN}expansions = ['golf']", [house_rule("golf", GOLF)])
    assert choice(bot, game) != f"play {GLOVE}"
    best, *_, worst = advise(game, 1, playouts=2)
    assert (best.chance, str(worst.move), worst.chance) == (1, f"play {GLOVE}", 0)


def stakes(game):
    while game.pending().kind != "turn":
        game.play(game.legal_moves()[-1])
    return stakes_in(Question.in_game(game, game.to_act[0]))


@pytest.mark.parametrize(
    "rule",
    [GOLF, "def bh_ranking(table, ranking): return ranking[::-1] if table.results else None"],
)
def test_greedy_plays_for_the_verdict_from_its_first_card(rule, house_rule, finish):
    plugins = [house_rule("reversed", rule)]
    games = [bh.new_game("exhibition", expansions=plugins, seed=seed) for seed in range(24)]
    assert sum(finish(game, "greedy", "random").winner == 0 for game in games) >= 18


def test_a_win_that_counts_twice_is_worth_more_at_the_same_chance():
    game = bh.new_game("expert", expansions=[bh.load_plugin(EXAMPLES / "blowout.py")], seed=1)
    scores = stakes(game).payoff.by_seat[0]
    rout, narrow, wide = scores[0], scores[len(scores) // 2 + 1], scores[-1]
    assert (rout, narrow, wide) == ((-0.5, 0), (1, 1), (1.5, 1))


def test_a_tie_that_wins_the_series_is_as_good_as_a_win():
    for seed in range(20):
        game = bh.new_game("expert", seed=seed, options={"ties": True, "series": 3})
        while len(game.results) < 2 and not game.is_over:
            game.play(game.legal_moves()[0])
        if sorted(str(result.winner) for result in game.results) == ["0", "None"]:
            scores = stakes(game).payoff.by_seat[0]
            loss, tie, win = scores[len(scores) // 2 - 1 :][:3]
            assert (round(loss.worth), round(tie.worth), round(win.worth)) == (0, 1, 1)
            assert (loss.chance, tie.chance, win.chance) == (0, 0.5, 1)
            return
    pytest.fail("no series had a win and a tie")


def test_a_partners_wins_count_as_the_seats_own():
    game = bh.new_game("partners", expansions=[bh.load_plugin(EXAMPLES / "partners.py")], seed=1)
    assert stakes(game).favour == (1, -1, 1, -1)
    assert stakes(bh.new_game("hot-pepper", seed=1)).favour == ()
