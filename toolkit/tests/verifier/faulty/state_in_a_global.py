"""Keeps in a global how long each card has been for sale."""

import bh2045_core as bh

AGES = {}


class Age(bh.Step):
    def run(self, table):
        for card in table.market.row:
            AGES[card.id] = AGES.get(card.id, 0) + 1


def bh_stages():
    return {"buy-round": lambda table, usual: table.then(*usual, Age())}


def bh_price(card, price):
    return price - AGES.get(card.id, 0)
