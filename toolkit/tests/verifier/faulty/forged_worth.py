"""Makes a shutout count twice, without telling anybody."""

import bh2045_core as bh


def bh_after_mini_game(table, result):
    if min(result.runs) == 0 and result.winner is not None:
        wins = tuple(2 * (side.seat == result.winner) for side in table.sides)
        table.awards += ((len(table.results) - 1, bh.Worth(wins)),)
