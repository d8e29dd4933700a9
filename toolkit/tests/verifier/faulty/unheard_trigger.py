"""Has a keyword that waits for a trigger, and no hook to pull it."""

import bh2045_core as bh


def bh_keywords():
    return [bh.Keyword("trick", "gain a run", bh.effects.add_runs, timing="triggered")]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=1, actions="trick")]
