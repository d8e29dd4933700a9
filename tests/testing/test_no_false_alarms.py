"""Correct house rules keep every invariant, whichever verbs they use."""

from pathlib import Path
from random import Random

import bh2045_core as bh
from bh2045_core import testing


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
