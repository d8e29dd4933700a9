"""Correct house rules keep every invariant, whichever verbs they use."""

from pathlib import Path
from random import Random

import pytest

import bh2045_core as bh
from bh2045_core import testing

HOUSE_RULES = Path(__file__).parents[2] / "examples" / "house_rules"


def play(plugins, mode, seed):
    with testing.isolated(plugins):
        return testing.play_out(testing.Setup.deal(Random(seed), plugins, mode, reshape=True), seed)


def test_a_rule_that_uses_every_verb_raises_no_alarm():
    plugin = bh.load_plugin(Path(__file__).with_name("every_verb.py"))
    modes = ["standard", "solo", "hot-pepper", "expert", *["exhibition"] * 6]
    games = [play(plugin, mode, seed) for seed, mode in enumerate(modes)]
    used = {e.keyword for game in games for e in game.events(None) if e.kind == "action-used"}
    rules = bh.ruleset(plugin)
    assert used >= {name for name in rules.keywords if rules.owner("keyword", name) == plugin.name}


@pytest.mark.parametrize("mode", ["round-robin", "solo"])
def test_all_the_examples_together_raise_no_alarm(mode):
    files = [*HOUSE_RULES.glob("*.py"), *HOUSE_RULES.glob("*.csv")]
    assert len(files) >= 8
    assert play([*map(bh.load_plugin, files), "all"], mode, seed=1).is_over
