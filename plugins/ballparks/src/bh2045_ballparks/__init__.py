"""Ballparks: the Home team's park changes play for both sides.

Its rules are section 14.
Any plugin's special cards of the kind `ballpark` are dealt with these.
"""

import bh2045_core as bh
from bh2045_ballparks.choosing import ParksDealt, ParkShown, check_parks, deal_parks
from bh2045_ballparks.in_play import (
    bh_before_actions,
    bh_before_glove,
    bh_revenue_counted,
    bh_stop_defense,
    bh_threats_placed,
    park_check,
)
from bh2045_ballparks.parks import PARKS, assign, home_park, park_in_use

repeatable = True

__all__ = [
    "ParkShown",
    "ParksDealt",
    "bh_anchor",
    "bh_before_actions",
    "bh_before_glove",
    "bh_invariants",
    "bh_revenue_counted",
    "bh_scenario_keys",
    "bh_special_cards",
    "bh_stop_defense",
    "bh_threats_placed",
    "home_park",
    "park_check",
    "park_in_use",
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
