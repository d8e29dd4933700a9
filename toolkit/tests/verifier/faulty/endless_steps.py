"""Queues a step that queues itself."""

import bh2045_core as bh


class Again(bh.Step):
    def run(self, table):
        table.then(self)


def trick(play):
    if play.side.runs > play.opponent.runs:
        play.table.then(Again())


def bh_keywords():
    return [bh.Keyword("trick", "celebrate if you are ahead", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
