"""Bringing an older save's data up to date, one version at a time."""

from typing import Any


def migrate(match: dict[str, Any], version: int) -> None:
    """A field that a version lacks, and that is not set here, takes its default.

    Version 3 has the fields of version 2. It says that its lists were read as they are today.
    """
    if version < 2:
        match["lists"] = {}
        for table in filter(None, (match["table"], match.get("start"))):
            _mark_buy_round(table)
        if match["table"]["mode"] == "hot-pepper":
            _reorder_lots([event for entry in match["history"] for event in entry["events"]])


def _reorder_lots(events: list[dict[str, Any]]) -> None:
    """Version 1 listed the lot for the order of play from the fewest points up."""
    order: list[int] = []
    for event in reversed(events):
        if event["$type"] == "event/mini-game-started":
            order = event["seats"]
        elif event["$type"] == "event/lot-drawn" and event["purpose"] == "the order of play":
            event["seats"] = [seat for seat in order if seat in event["seats"]] or event["seats"]


def _mark_buy_round(table: dict[str, Any]) -> None:
    """Version 1 kept revenue in one count, and did not say whether a Buy Round was on."""
    marks = ("step/judge", "step/buy-round", "step/clear-table")
    coming = [step["$type"] for step in table["agenda"] if step["$type"] in marks]
    for side in table["sides"]:
        is_playing = side["seat"] in table["seats"]
        side["in_buy_round"] = is_playing and not side["automatic"] and coming[-1:] == [marks[-1]]
        if not side["in_buy_round"]:
            side["bonus_revenue"], side["revenue"] = side["revenue"] if is_playing else 0, 0
