"""Misspells an event's kind, and so does nothing."""

import bh2045_core as bh


def bh_event(table, event):
    if event.kind == "mini_game_started":
        bh.effects.add_runs(bh.Play(table, table.seats[0]))
