"""Lets the loser of a mini-game spend money that it was never given."""


def bh_before_buying(table, seat):
    if table.results and table.results[-1].winner != seat:
        table.sides[seat].revenue += 3
