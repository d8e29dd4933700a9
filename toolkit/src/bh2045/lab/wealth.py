"""What a match's Buy Rounds brought a seat, in revenue, whatever it happened to buy."""

from collections import Counter
from collections.abc import Sequence

import bh2045_core as bh

_TRIED_CARD = 6  # What the card on trial counts for. Its printed cost must not touch its price.


def wealth(start: Sequence[bh.Team], end: bh.Table, seat: int, tried: str) -> float:
    """Give what a seat got in each Buy Round, beyond the others' mean.

    That is the revenue left over and the printed costs of its new cards. At the usual prices it
    comes to the revenue earned, and a discount, a gift or a lost card moves it from there.
    """
    cards, totals, rounds, is_buying = end.ruleset.cards, Counter[int](), 0, False
    for event in end.past(bh.Event):
        match event:
            case bh.events.RevenueCounted():
                totals[event.seat] += event.revenue
                rounds, is_buying = rounds + (event.seat == seat), True
            case bh.events.RevenueGained() if is_buying:  # Any earlier gain has been counted.
                totals[event.seat] += event.amount
            case bh.events.Bought():
                totals[event.seat] -= event.cost
            case bh.events.Signed():
                totals[event.seat] -= event.price
            case bh.events.InPlayCleared():
                is_buying = False

    def payroll(ids: Sequence[str]) -> int:
        return sum([_TRIED_CARD if each == tried else cards[each].cost or 0 for each in ids])

    for team, side in zip(start, end.sides, strict=False):
        now = [card.id for card in (*side.cards, *side.minors)]
        totals[side.seat] += payroll(now) - payroll([*team.cards, *team.minors])
    others = [totals[each] for each in range(len(start)) if each != seat]
    return round((totals[seat] - sum(others) / max(len(others), 1)) / max(rounds, 1), 3)
