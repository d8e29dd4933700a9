"""Tells everybody what was meant for one seat."""

import bh2045_core as bh


class Peeked(bh.Event):
    template = "{seat} sees {cards}."
    seat: int
    cards: tuple[bh.Card, ...]


def trick(play):
    play.table.emit(Peeked(play.seat, tuple(play.opponent.hand)))


def bh_keywords():
    return [bh.Keyword("trick", "look at the opponent's hand", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
