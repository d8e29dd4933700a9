"""Bans two cards by default, and promises that neither is played."""

import bh2045_core as bh

BAN = ["FA-085", "FA-094"]


def bh_option_defaults():
    return {"ban": BAN}


def check(table):
    assert all(c.id not in BAN for s in table.sides for c in s.in_play), "a Knuckleball is In Play"


def bh_invariants():
    return [bh.Invariant("no-knuckleball", check)]
