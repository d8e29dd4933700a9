"""Ties stand. Outside a series, a win earns three points and a tie one."""

import bh2045_core as bh

repeatable = True


def bh_option_defaults() -> dict[str, bool]:
    return {"ties": True}


def bh_worth(result: bh.Result, points: dict[int, int]) -> None:
    if result.stage in ("season", "exhibition") and len(result.seats) == 2:
        for seat in result.seats:
            points[seat] = 1 if result.winner is None else 3 * (seat == result.winner)
