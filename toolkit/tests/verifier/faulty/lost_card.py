"""Turns up a Free Agent, and forgets to put it back when it is a Robot."""

import bh2045_core as bh


def trick(play):
    card = bh.effects.take_free_agent(play.table)
    if card and card.type == bh.CardType.ROBOT:
        bh.effects.hit(play, bh.Hit.SINGLE)
    elif card:
        bh.effects.bury(play.table, card)


def bh_keywords():
    return [bh.Keyword("trick", "take a single if the top Free Agent is a Robot", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
