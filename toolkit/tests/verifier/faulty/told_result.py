"""Adds a game to the results, with an event to match."""

import bh2045_core as bh


def bh_before_first_card(table):
    result = bh.Result(table.stage, table.seats, (0,) * len(table.seats), None)
    table.results += (result,)
    table.emit(bh.events.MiniGameEnded(result))
