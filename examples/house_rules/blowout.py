"""A win by five runs or more counts twice."""

import bh2045_core as bh

repeatable = True


def bh_worth(result: bh.Result, wins: dict[int, int]) -> None:
    if result.winner is not None and max(result.runs) - min(result.runs) >= 5:
        wins[result.winner] *= 2
