"""Has a table with an entry for each of the six turns, and none for a seventh."""

import bh2045_core as bh

HITS = ("1B", "1B", "1B", "2B", "2B", "3B")


def trick(play):
    bh.effects.hit(play, HITS[play.side.cards_played - 1])


def bh_keywords():
    return [bh.Keyword("trick", "take a hit that grows with the inning", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
