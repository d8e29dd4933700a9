"""The abilities that last for a mini-game, or wait for its Buy Round (15.9 to 15.14)."""

import bh2045_core as bh
from bh2045_coaches.staff import OnDuty, for_ability, report_use
from bh2045_core import effects

SCOUTED_CARDS = 3
FAN_REVENUE = 5


@for_ability("base-running")
def bh_batter_speed(play: bh.Play) -> bh.Speed | None:
    duty = play.table.recall(OnDuty, play.seat)
    if duty and duty.ability == "base-running" and duty.favours(play.card):
        return bh.Speed.FAST
    return None


@for_ability("bench")
def bh_pinch_hitters(table: bh.Table, seat: int) -> list[bh.Card] | None:
    duty = table.recall(OnDuty, seat)
    return table.sides[seat].hand if duty and duty.ability == "bench" else None


@bh.hookimpl(tryfirst=True)  # A coach's box stands before all others that are gained (8.6).
@for_ability("batting")
def bh_gained_hits(play: bh.Play) -> list[bh.Hit] | None:
    duty = play.table.recall(OnDuty, play.seat)
    if duty and duty.ability == "batting" and duty.favours(play.card):
        return [bh.Hit.SINGLE]
    return None


@for_ability("defense")
def bh_granted_actions(play: bh.Play) -> list[bh.Action] | None:
    duty = play.table.recall(OnDuty, play.seat)
    if duty and duty.ability == "defense" and play.card.type == bh.CardType.ROBOT:
        return [bh.Action("glove")]
    return None


@for_ability("scout", "fan-favorite")
def bh_before_buying(table: bh.Table, seat: int) -> None:
    duty = table.recall(OnDuty, seat)
    if duty and duty.ability == "scout":
        report_use(table, seat, duty.card)
        effects.reserve_free_agents(table, SCOUTED_CARDS)
    elif duty and duty.ability == "fan-favorite":
        report_use(table, seat, duty.card)
        effects.add_revenue(table, seat, FAN_REVENUE, bh.Reason("its fans", "fan-favorite"))


@for_ability("scout")
def bh_after_buying(table: bh.Table, seat: int) -> None:
    duty = table.recall(OnDuty, seat)
    if duty and duty.ability == "scout":
        effects.shuffle_free_agents(table)
