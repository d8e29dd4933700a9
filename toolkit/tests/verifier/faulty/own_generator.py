"""Takes chance from a seeded generator of its own, which every game shares."""

from random import Random

import bh2045_core as bh

DICE = Random(1)


def bh_before_first_card(table):
    if DICE.random() < 0.5:
        bh.effects.add_runs(bh.Play(table, table.seats[0]))
