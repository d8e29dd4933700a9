"""Promises a cap that no real team can pass, though a made-up one could."""

import bh2045_core as bh

CAP = 20


def payroll(cards):
    return sum(card.cost or 0 for card in cards)


def bh_option_defaults():
    return {"team_size": 12, "series": 3}


def bh_forbid(table, decision, move):
    if move.verb == "buy":
        cards = [*table.sides[decision.seat].cards, table.ruleset.cards[move.args[0]]]
        return "it would pass the cap" if payroll(cards) > CAP else None
    return None


def is_capped(table):
    return all(side.automatic or payroll(side.team) <= CAP for side in table.sides)


def bh_invariants():
    return [bh.Invariant("capped", is_capped)]
