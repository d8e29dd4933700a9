"""A save names the steps and memories that it holds, so none of these names may ever change."""

import bh2045_core as bh
from bh2045_core.files.stored_names import stored_classes

NAMES = {
    "step": """
        act action buy buy-order buy-round call-mini-game cancel clear-table commitment demote
        discard-save-card draw-hands end-turn extra-inning face finish-turn judge keep mini-game
        next-action on-deck opening-buy-round order-buyers place-threats play-ball remove save
        settle-threats start-buying turn
    """,
    "ballparks/memory": "ballpark ballpark-offers mound-check",
    "ballparks/step": "ballpark",
    "coaches/memory": "coach coach-draft coaches-announced",
    "coaches/step": "coach coach-ability deal-coaches draft pass-packs steal use-coach",
    "errors/step": "call-up",
    "rally_cap/memory": "boosts",
    "rally_cap/value": "boost",
    "robot_hitters/step": "clone",
}


def test_no_stored_name_has_gone():
    names = {f"{family}/{kind}" for family, kinds in NAMES.items() for kind in kinds.split()}
    assert names - stored_classes(bh.ruleset("all")).keys() == set()
