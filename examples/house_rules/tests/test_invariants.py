"""Cards are conserved, saves and samples agree, no secret leaks, and so on."""

import random

import pytest

import bh2045_core as bh
from bh2045_core import testing

MODES = [*bh.ruleset().modes, "round-robin"]
NAMES = [
    *("triple_glove", "dilemma", "mercy_rule", "ghost_runner"),
    *("savings", "fresh_row", "round_robin", "fifth_team"),
]


@pytest.mark.parametrize("name", NAMES)
def test_alone_or_with_any_expansions(house_rules, name):
    testing.check_plugin(house_rules[name], some_of="all", modes=["exhibition"], examples=3)


@pytest.mark.parametrize("mode", MODES)
def test_all_together_with_every_expansion(house_rules, mode):
    plugins = bh.ruleset(["all", *house_rules.values()]).plugins
    game = testing.play_out(testing.Setup.deal(random.Random(0), plugins, mode))
    assert game.winner is not None
