"""A new mode, two against two: everybody meets both rivals, and partners add up their wins."""

import bh2045_core as bh
from bh2045_core import stages

repeatable = True

PAIRS = ((0, 2), (1, 3))
GAMES = ((0, 1), (3, 2), (2, 1), (3, 0), (1, 0), (2, 3), (1, 2), (0, 3))  # Visitor and Home.


def schedule(table: bh.Table) -> list[bh.Step]:
    games = [stages.MiniGame("season", seats, buy_round=seats != GAMES[-1]) for seats in GAMES]
    return [*games, stages.EndMatch()]


def bh_modes() -> list[bh.Mode]:
    return [bh.Mode("partners", "Two against two", 4, schedule)]


def bh_ranking(table: bh.Table) -> list[tuple[int, ...]] | None:
    if table.mode != "partners":
        return None
    scores = stages.scores(table)
    scores |= {event.seat: -1000 for event in table.past(bh.events.Resigned)}
    totals = {seat: sum(map(scores.__getitem__, pair)) for pair in PAIRS for seat in pair}
    return list(stages.group_by_score(totals))
