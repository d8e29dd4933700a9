"""Asks which runner to speed up, even when the bases are empty."""

import bh2045_core as bh


class PickRunner(bh.Decision):
    def moves(self, table):
        runners = enumerate(table.sides[self.seat].bases, 1)
        return [bh.Move("speed-up", (str(base),)) for base, runner in runners if runner]

    def choose(self, table, move):
        bh.effects.place_runner(bh.Play(table, self.seat), int(move.args[0]), bh.Speed.FAST)


def trick(play):
    play.table.then(PickRunner(play.seat))


def bh_keywords():
    return [bh.Keyword("trick", "make one of your runners fast", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
