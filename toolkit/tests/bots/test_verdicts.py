"""Bots and advice go by what a result counts for, and not by the score."""

import pytest
from bh2045.bots import advise, ask, make_bot
from bh2045.bots.playouts import play_until
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Tactics

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

LOWEST_WINS = """
def bh_winner(table):
    return min(table.seats, key=lambda seat: table.sides[seat].runs)
"""
COUNTS_TWICE = """
def bh_worth(result, wins):
    wins[result.winner] *= 2
"""


@pytest.fixture
def plugin(tmp_path):
    def load(text):
        (tmp_path / "rule.py").write_text(text)
        return [bh.load_plugin(tmp_path / "rule.py")]

    return load


def position(plugins, runs, options=""):
    """Home's last turn, against a home run: it holds a Glove and a blank."""
    cards = bh.ruleset().cards.values()
    glove = next(c for c in cards if c.actions == (bh.Action("glove"),) and not c.hits)
    text = f"""
        [[scenario]]
        name = "The last card"
        expansions = {[plugin.name for plugin in plugins]}
        options = {{ hand_size = 7 {options} }}
        turn = "home 6"
        visitor = {{ runs = {runs[0]}, threats = ["HR"] }}
        home = {{ runs = {runs[1]}, hand = ["{glove.id}"] }}
    """
    return parse_scenarios(text, plugins=plugins)[0].start(), bh.Move("play", (glove.id,))


def test_advice_counts_a_tie_as_half():
    game, glove = position([], (2, 2), ", ties = true")
    best, other = advise(game, 1, playouts=2)[:2]
    assert (best.move, best.chance, other.chance) == (glove, 0.5, 0)


@pytest.mark.parametrize("bot", ["greedy", "search:4"])
def test_bots_follow_a_verdict_against_the_score(plugin, bot):
    game, glove = position(plugin(LOWEST_WINS), (2, 2))
    assert ask(make_bot(bot, 1, game.table.ruleset), game, 1) != glove
    best, *_, worst = advise(game, 1, playouts=2)
    assert (best.chance, worst.move, worst.chance) == (1, glove, 0)


def test_a_result_that_counts_for_more_is_worth_more_at_the_same_chance(plugin):
    game = bh.new_game("standard", expansions=plugin(COUNTS_TWICE), seed=1)
    play_until(game, lambda table: table.results)
    winner, tactics = game.results[0].winner, Tactics(None, 0, Stakes(0), 0.0)
    assert [tactics.outcome(game, seat) for seat in (winner, 1 - winner)] == [(1.5, 1), (-0.5, 0)]
