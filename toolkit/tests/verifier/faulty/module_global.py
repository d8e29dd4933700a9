"""Remembers in a global that a seat has had its once-a-match home run."""

import bh2045_core as bh

used = set()


def trick(play):
    if play.seat not in used:
        used.add(play.seat)
        bh.effects.hit(play, bh.Hit.HOME_RUN)


def bh_keywords():
    return [bh.Keyword("trick", "once a match, take a home run", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
