"""Misspells a stage's name, beside a hook that works."""

import bh2045_core as bh


def bh_before_stage(table, stage):
    if stage == "buy_round":
        bh.effects.add_revenue(table, table.seats[0], 1, "a sponsor")


def bh_before_first_card(table):
    table.emit(bh.events.Announced("Play ball!"))
