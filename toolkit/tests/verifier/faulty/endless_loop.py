"""Loops where the engine's step limit cannot see it."""

import bh2045_core as bh


def trick(play):
    if play.side.runs > play.opponent.runs:
        while True:
            pass


def bh_keywords():
    return [bh.Keyword("trick", "celebrate if you are ahead", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
