"""Lets the runner on first go by the one on second."""

import bh2045_core as bh


def trick(play):
    first, second, third = play.side.bases
    if first and second and first != second and not third:
        play.side.bases = (None, second, first)


def bh_keywords():
    return [bh.Keyword("trick", "move your runner on first to third", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
