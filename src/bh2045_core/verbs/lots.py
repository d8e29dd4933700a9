"""Putting seats in order by chance."""

from collections.abc import Iterable, Mapping

from bh2045_core.engine.table import Table
from bh2045_core.events import LotDrawn
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.results import Ranking


def draw_lots(table: Table, seats: Iterable[int], purpose: str) -> tuple[int, ...]:
    """Put seats in random order, in everybody's sight. The purpose may be a `Reason`."""
    order = shuffled_seats(table, seats, purpose)
    if len(order) > 1:
        text, code = text_and_code(purpose)
        table.emit(LotDrawn(text, order, code))
    return order


def shuffled_seats(table: Table, seats: Iterable[int], purpose: str) -> tuple[int, ...]:
    if len(order := sorted(seats)) < 2:
        return tuple(order)
    sides = table.chance.shuffled([table.sides[seat] for seat in order], f"lot for {purpose}")
    return tuple([side.seat for side in sides])


def group_by_score(scores: Mapping[int, int]) -> Ranking:
    """Group seats that have the same score, the highest first."""
    levels, seats = sorted(set(scores.values()), reverse=True), sorted(scores)
    return tuple([tuple([s for s in seats if scores[s] == level]) for level in levels])


def order_by(table: Table, scores: Mapping[int, int], purpose: str) -> tuple[int, ...]:
    """Put seats in rising order of score, with ties drawn by lot."""
    groups = reversed(group_by_score(scores))
    return tuple(seat for group in groups for seat in draw_lots(table, group, purpose))
