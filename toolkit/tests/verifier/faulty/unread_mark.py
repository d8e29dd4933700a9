"""Has a keyword for a hook to look for, and a hook that looks for another."""

import bh2045_core as bh


def bh_keywords():
    return [bh.Keyword("trick", "this card costs less", timing="rider")]


def bh_price(card, price):
    return price - any(action.keyword == "glove" for action in card.actions)


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=1, actions="trick")]
