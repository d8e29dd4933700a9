"""Gives a memory's field no type, so that its tuple comes back from a save as a list."""

from typing import Any

import bh2045_core as bh


class Victims(bh.Memory):
    public = True
    seats: Any


def trick(play):
    play.table.remember(Victims((play.opponent.seat,)), play.seat)


def bh_keywords():
    return [bh.Keyword("trick", "mark the opponent", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
