"""Takes for granted that there is a Home team."""

import bh2045_core as bh


def bh_before_first_card(table):
    bh.effects.place_runner(bh.Play(table, table.home), 1, bh.Speed.SLOW)
