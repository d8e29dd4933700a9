"""Coaches: each is drafted in secret, and helps for one mini-game.

Its rules are section 15.
Any plugin's special cards of the kind `coach` are drafted with these.
"""

import bh2045_core as bh
from bh2045_coaches.announcing import CoachAnnounced, offer_announcements
from bh2045_coaches.draft import (
    CoachesSeen,
    CoachKept,
    CoachKeptFaceDown,
    DealCoaches,
    check_supply,
)
from bh2045_coaches.lasting import (
    bh_after_buying,
    bh_batter_speed,
    bh_before_buying,
    bh_gained_hits,
    bh_granted_actions,
    bh_pinch_hitters,
)
from bh2045_coaches.once import bh_before_extra_inning, bh_extra_moves
from bh2045_coaches.packs import check_draft
from bh2045_coaches.staff import COACHES, OnDuty, announced, on_duty, put_on_duty, use_up

repeatable = True

__all__ = [
    "CoachAnnounced",
    "CoachKept",
    "CoachKeptFaceDown",
    "CoachesSeen",
    "announced",
    "bh_after_buying",
    "bh_anchor",
    "bh_batter_speed",
    "bh_before_buying",
    "bh_before_extra_inning",
    "bh_before_first_card",
    "bh_extra_moves",
    "bh_gained_hits",
    "bh_granted_actions",
    "bh_invariants",
    "bh_pinch_hitters",
    "bh_scenario_keys",
    "bh_special_cards",
    "on_duty",
    "use_up",
]


def bh_special_cards() -> list[bh.SpecialCard]:
    return list(COACHES.values())


def bh_anchor(table: bh.Table, name: str) -> None:
    if name == bh.stages.SET_UP.name:
        check_supply(table)
    elif name == bh.stages.BEFORE_SERIES.name:
        table.then(DealCoaches())


def bh_before_first_card(table: bh.Table) -> None:
    offer_announcements(table)


def bh_invariants() -> list[bh.Invariant]:
    return [bh.Invariant("coaches-drafted-fairly", check_draft)]


def set_coach(table: bh.Table, seat: int | None, coach: object) -> None:
    card = table.ruleset.special_card(coach, "coach")
    duties = [table.recall(OnDuty, side.seat) for side in table.sides]
    if any(duty and duty.card == card for duty in duties):
        raise ValueError(f"{card.id} is in two places")
    put_on_duty(table, seat, card)


def bh_scenario_keys() -> list[bh.ScenarioKey]:
    return [bh.ScenarioKey("coach", set_coach, per_side=True)]
