"""Takes a run off the board."""

import bh2045_core as bh


def trick(play):
    play.opponent.runs = max(play.opponent.runs - 1, 0)


def bh_keywords():
    return [bh.Keyword("trick", "the opponent loses a run", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
