"""Promises that no savings pass five, and forgets to cap them."""

import bh2045_core as bh


class Savings(bh.Memory):
    public = True
    amount: int


def bh_after_buying(table, seat):
    table.remember(Savings(table.sides[seat].revenue), seat)


def savings_are_capped(table):
    for side in table.sides:
        savings = table.recall(Savings, side.seat)
        assert not savings or savings.amount <= 5, f"seat {side.seat} has saved too much"


def bh_invariants():
    return [bh.Invariant("savings-are-capped", savings_are_capped)]
