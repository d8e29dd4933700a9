"""Moves the runners up by hand, so that the one on third drops off the end."""

import bh2045_core as bh


def trick(play):
    first, second, third = play.side.bases
    if third:
        play.side.bases = (None, first, second)


def bh_keywords():
    return [bh.Keyword("trick", "move your runners up if one is on third", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
