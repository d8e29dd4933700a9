"""Takes a card back from the Dugout, and leaves it there too."""

import bh2045_core as bh


def trick(play):
    if play.side.dugout:
        play.side.lineup.append(play.side.dugout[-1])


def bh_keywords():
    return [bh.Keyword("trick", "put your last discard under your Lineup", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
