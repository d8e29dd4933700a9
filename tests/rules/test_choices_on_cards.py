"""A choice on a card (6.13)."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

CARDS = """id,name,type,cost,revenue,speed,action
CH-1,Either,natural,5,1,average,glove or leadoff 2B
CH-2,Local,natural,5,1,average,glove if extra-innings or quick-eye 1B
"""
SCENARIOS = """
[[scenario]]
name = "Both sides are offered"
expansions = ["choices", "home_cookin"]
turn = "home 1"
visitor = { threats = ["HR"] }
home = { hand = ["CH-1"] }
moves = ["home: play CH-1"]
expect = { legal = ["home: action 1", "home: action 2"] }

[[scenario]]
name = "Only the chosen side resolves"
expansions = ["choices", "home_cookin"]
turn = "home 1"
visitor = { threats = ["HR"] }
home = { hand = ["CH-1"] }
moves = ["home: play CH-1", "home: action 2"]
expect = { visitor = { runs = 1 }, home = { bases = "-A-" } }

[[scenario]]
name = "An if binds to its own side"
expansions = ["choices", "home_cookin"]
turn = "home 1"
visitor = { in_play = ["cyborg-1"], threats = ["HR"] }
home = { hand = ["CH-2"] }
moves = ["home: play CH-2"]
expect = { visitor = { runs = 1 }, home = { bases = "A--" } }

[[scenario]]
name = "A Save has the defensive side alone"
expansions = ["choices", "home_cookin"]
turn = "home 6"
visitor = { on_deck = "CH-1", runs = 1 }
home = { hand = ["FA-110"] }
moves = ["home: play FA-110", "visitor: save on-deck"]
expect = { legal = ["visitor: cancel 1", "visitor: cancel 2"] }

[[scenario]]
name = "A card with a Glove side has a Glove"
expansions = ["choices", "home_cookin"]
turn = "home 2"
visitor = { in_play = ["CH-1"] }
home = { hand = ["HC-571"] }
moves = ["home: play HC-571"]
expect = { home = { runs = 1 } }
"""


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "choices.csv").write_text(CARDS)
    return bh.load_plugin(tmp_path / "choices.csv")


def test_the_rule(cards):
    scenarios = parse_scenarios(SCENARIOS, plugins=[cards])
    assert {each.name: each.run() for each in scenarios} == {each.name: [] for each in scenarios}


def test_the_text_gives_both_sides(cards):
    assert bh.cards([cards])["CH-1"].text == (
        "Glove: Cancel one threat of your choice. "
        "Or Leadoff: If this is your first card of the mini-game, take 2B at once."
    )
