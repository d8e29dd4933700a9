"""Turning results into ranks."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from bh2045_core.engine.table import Table
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.results import Ranking, Result
from bh2045_core.verbs.lots import draw_lots, group_by_score

Scorer: TypeAlias = Callable[[Sequence[Result], Sequence[int]], dict[int, int]]


def wins(results: Sequence[Result], seats: Sequence[int]) -> dict[int, int]:
    """Count each seat's wins against the others named."""
    count = dict.fromkeys(seats, 0)
    for _, sides, _, winner in results:
        if winner is not None and sides[0] in count and sides[1] in count:
            count[winner] += 1
    return count


def of_stage(table: Table, stage: str) -> list[Result]:
    """Return the results of one stage."""
    return [result for result in table.results if result.stage == stage]


def rank(
    table: Table, results: Sequence[Result], seats: Iterable[int], score: Scorer = wins
) -> tuple[int, ...]:
    """Rank seats by score, those level by their score against each other, and then by lot (7.6)."""
    groups = group_by_score(score(results, tuple(seats)))
    if len(groups) == 1:
        return draw_lots(table, groups[0], Reason("rank", "rank"))
    return tuple(seat for group in groups for seat in rank(table, results, group, score))


def standings(table: Table) -> Ranking:
    """How the seats stand now, by the mode's own measure."""
    own = table.ruleset.modes[table.mode].standings
    return own(table) if own else by_wins(table)


def by_wins(table: Table) -> Ranking:
    """Rank by wins in the stage being played."""
    stage = table.stage or (table.results[-1].stage if table.results else "")
    return group_by_score(wins(of_stage(table, stage), range(len(table.sides))))


def by_final(table: Table, finalists: Sequence[int]) -> Ranking:
    """Rank two finalists by their wins in the final, and then by the season."""
    won = wins(of_stage(table, "final"), finalists)
    return tuple((s,) for s in sorted(finalists, key=lambda s: (-won[s], table.seeding.index(s))))
