"""Asks a question for ever."""

import bh2045_core as bh


class Confirm(bh.Decision):
    def moves(self, table):
        return [bh.Move("yes"), bh.Move("no")]

    def choose(self, table, move):
        table.then(self)


def trick(play):
    play.table.then(Confirm(play.seat))


def bh_keywords():
    return [bh.Keyword("trick", "ask whether you are sure", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
