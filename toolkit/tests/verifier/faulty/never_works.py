"""Has a condition that is never true, so that its crash is never reached."""

import bh2045_core as bh

IS_ROBOT = bh.Condition("it is a Robot", lambda play: play.side.card.type == "Robots")


def bh_keywords():
    return [bh.Keyword("boom", "explode", lambda play: 1 / 0, when=IS_ROBOT)]


def bh_cards():
    return [bh.Card("BO-1", "Boomer", cost=4, actions="boom")]
