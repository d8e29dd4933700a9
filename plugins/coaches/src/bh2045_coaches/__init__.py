"""Coaches (section 15): drafted in secret, and each good for one mini-game."""

import bh2045_core as bh
from bh2045_coaches.announcing import offer_announcements
from bh2045_coaches.draft import DealCoaches
from bh2045_coaches.lasting import (
    bh_after_buying,
    bh_batter_speed,
    bh_before_buying,
    bh_gained_hits,
    bh_granted_actions,
    bh_pinch_hitters,
)
from bh2045_coaches.once import bh_before_extra_inning, bh_extra_moves
from bh2045_coaches.staff import COACHES, OnDuty

__all__ = [
    "bh_after_buying",
    "bh_anchor",
    "bh_batter_speed",
    "bh_before_buying",
    "bh_before_extra_inning",
    "bh_before_first_card",
    "bh_extra_moves",
    "bh_gained_hits",
    "bh_granted_actions",
    "bh_pinch_hitters",
    "bh_scenario_keys",
    "bh_special_cards",
]


def bh_special_cards() -> list[bh.SpecialCard]:
    return list(COACHES.values())


def bh_anchor(table: bh.Table, name: str) -> None:
    if name == bh.stages.BEFORE_SERIES.name:
        table.then(DealCoaches())


def bh_before_first_card(table: bh.Table) -> None:
    offer_announcements(table)


def set_coach(table: bh.Table, seat: int | None, coach: object) -> None:
    duty = OnDuty(table.ruleset.special_card(coach, "coach").id)
    if any(table.recall(OnDuty, side.seat) == duty for side in table.sides):
        raise ValueError(f"{duty.coach} is in two places")
    table.remember(duty, seat)


def bh_scenario_keys() -> list[bh.ScenarioKey]:
    return [bh.ScenarioKey("coach", set_coach, per_side=True)]
