"""Offers a choice among cards that the chooser has not been shown."""

import bh2045_core as bh


class Guess(bh.Decision):
    def moves(self, table):
        hand = bh.Play(table, self.seat).opponent.hand
        return [*(bh.Move("name", (card.id,)) for card in hand), bh.PASS]

    def choose(self, table, move):
        pass


def trick(play):
    play.table.then(Guess(play.seat))


def bh_keywords():
    return [bh.Keyword("trick", "name a card of the opponent's", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
