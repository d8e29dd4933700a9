"""Ballparks (section 14): the Home team's park changes play for both sides."""

import bh2045_core as bh
from bh2045_ballparks.choosing import check_parks, deal_parks
from bh2045_ballparks.in_play import (
    bh_before_actions,
    bh_before_glove,
    bh_revenue_counted,
    bh_stop_defense,
    bh_threats_placed,
)
from bh2045_ballparks.parks import PARKS, assign

repeatable = True

__all__ = [
    "bh_anchor",
    "bh_before_actions",
    "bh_before_glove",
    "bh_invariants",
    "bh_revenue_counted",
    "bh_scenario_keys",
    "bh_special_cards",
    "bh_stop_defense",
    "bh_threats_placed",
]


def bh_special_cards() -> list[bh.SpecialCard]:
    return list(PARKS.values())


def bh_anchor(table: bh.Table, name: str) -> None:
    if name == bh.stages.SET_UP.name:
        deal_parks(table)


def bh_invariants() -> list[bh.Invariant]:
    return [bh.Invariant("ballparks-dealt-fairly", check_parks)]


def set_park(table: bh.Table, _seat: int | None, park: object) -> None:
    assign(table, table.home, table.ruleset.special_card(park, "ballpark"))


def bh_scenario_keys() -> list[bh.ScenarioKey]:
    return [bh.ScenarioKey("ballpark", set_park)]
