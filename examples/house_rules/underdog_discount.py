"""A team that has won fewer games than its opponent pays 2 less for every Free Agent."""

import bh2045_core as bh

repeatable = True

DISCOUNT = 2


def bh_price(table: bh.Table, seat: int, price: int) -> int | None:
    wins = bh.stages.wins(table.results, table.seats)
    return price - DISCOUNT if seat in wins and wins[seat] < max(wins.values()) else None
