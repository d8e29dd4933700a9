"""Has an effect that only works a number out."""

import bh2045_core as bh


def bh_keywords():
    return [bh.Keyword("trick", "gain a run", lambda play: play.side.runs + 1)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=1, actions="trick")]
