"""Gives its keyword the name of one of Rally Cap's."""

import bh2045_core as bh


def bh_keywords():
    return [bh.Keyword("closer", "gain a run", bh.effects.add_runs)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=1, actions="closer")]
