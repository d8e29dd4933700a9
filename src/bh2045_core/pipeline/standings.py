"""Turning results into ranks, and ending the match."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, TypeAlias

from bh2045_core.engine.mistakes import AnswerError
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.results import Ranking, Result, Worth, pair_points
from bh2045_core.verbs.lots import draw_lots, group_by_score
from bh2045_core.words import listed

Scorer: TypeAlias = Callable[[Sequence[Result], Sequence[int]], dict[int, int]]

_FIRST_PLACE = Reason("first place", "first-place")


def wins(results: Sequence[Result], seats: Sequence[int]) -> dict[int, int]:
    """Count the games that each seat has won against the others named, whatever they are worth."""
    count = dict.fromkeys(seats, 0)
    for _, sides, _, winner in results:
        if winner in count and sides[0] in count and sides[1] in count:
            count[winner] += 1
    return count


def scores(
    table: Table, results: Iterable[Result] | None = None, seats: Iterable[int] | None = None
) -> dict[int, int]:
    """Add up what some of `table.results` are worth to some seats, against each other.

    The defaults are all the results, and all the seats.
    """
    total = dict.fromkeys(range(len(table.sides)) if seats is None else seats, 0)
    for result, worth in _with_worths(table, table.results if results is None else results):
        present = total.keys() & result.seats
        if len(present) == len(result.seats):
            total = {seat: score + worth.shares[seat] for seat, score in total.items()}
        elif worth.points:  # Two of three may have met.
            points = pair_points({seat: worth.points[seat] for seat in present})
            total = {seat: score + points[seat] for seat, score in total.items()}
    return total


def _with_worths(table: Table, results: Iterable[Result]) -> Iterator[tuple[Result, Worth]]:
    """Equal results may differ in worth, so each of the table's is used once, itself if it can."""
    unused = list(zip(table.results, table.worths, strict=True))
    for result in results:
        equal = [place for place, (each, _) in enumerate(unused) if each == result]
        if equal:
            yield unused.pop(next((n for n in equal if unused[n][0] is result), equal[0]))
        else:
            yield result, table.ruleset.modes[table.mode].worth(result, len(table.sides))


def of_stage(table: Table, stage: str) -> list[Result]:
    """Return the results of one stage."""
    return [result for result in table.results if result.stage == stage]


def stage_scores(table: Table) -> dict[int, int]:
    """Score the stage that is being played, or else the last."""
    stage = table.stage or (table.results[-1].stage if table.results else "")
    return scores(table, of_stage(table, stage))


def rank(
    table: Table, results: Sequence[Result], seats: Iterable[int], score: Scorer | None = None
) -> tuple[int, ...]:
    """Rank seats by score, those level by their score against each other, and then by lot (7.6).

    The default score is what the results are worth.
    """
    groups = group_by_score(
        score(results, tuple(seats)) if score else scores(table, results, seats)
    )
    if len(groups) == 1:
        return draw_lots(table, groups[0], Reason("rank", "rank"))
    return tuple(seat for group in groups for seat in rank(table, results, group, score))


def by_final(table: Table, finalists: Sequence[int]) -> Ranking:
    """Rank two finalists by the final, and then by the season."""
    won = scores(table, of_stage(table, "final"), finalists)
    return tuple((s,) for s in sorted(finalists, key=lambda s: (-won[s], table.seeding.index(s))))


def agreed(table: Table, hook: str, answers: Sequence[object]) -> Any:
    """Return the answer of the plugins that have given one to a hook, or `None`."""
    given = [answer for answer in answers if answer is not None]
    if any(answer != given[0] for answer in given):
        asked = [each for each in table.ruleset.implementations if each.hook == hook]
        asked.sort(key=lambda each: each.priority)
        names = [repr(e.plugin) for e, a in zip(asked, answers, strict=True) if a is not None]
        raise AnswerError(hook, f"the plugins {listed(names)} decide the result differently")
    return given[0] if given else None


def _ranked(table: Table) -> tuple[Ranking, bool]:
    """Return how the seats stand, and whether a plugin's hook has said so."""
    own = table.ruleset.modes[table.mode].standings
    usual = own(table) if own else group_by_score(stage_scores(table))
    answers = [hook(table, usual) for hook in table.ruleset.hooks.ranking]
    decided = agreed(table, "bh_ranking", [a and _checked(table, map(sorted, a)) for a in answers])
    return decided or usual, bool(decided)


def standings(table: Table) -> Ranking:
    """How the seats stand now, by the mode's own measure or a plugin's."""
    return _ranked(table)[0]


def _checked(table: Table, groups: Iterable[Iterable[int]]) -> Ranking:
    ranking = tuple(filter(None, map(tuple, groups)))
    if sorted(chain(*ranking)) != list(range(len(table.sides))):
        raise AnswerError("bh_ranking", f"a ranking needs every seat once, not {ranking}")
    return ranking


def finish(table: Table, last: int | None = None) -> None:
    """End the match by the standings, once this step is over. A seat that resigns comes `last`."""
    ranking, is_decided = _ranked(table)
    if last is not None and (last in ranking[0] or last not in ranking[-1] or not is_decided):
        ranking = *(tuple(seat for seat in group if seat != last) for group in ranking), (last,)
    leaders, *others = _checked(table, ranking)
    has_ties = any(r.winner is None and len(r.seats) == 2 for r in table.results)
    if not (is_decided or has_ties or table.options.get("ties")):
        winner, *level = draw_lots(table, leaders, _FIRST_PLACE)
        leaders, others = (winner,), [tuple(sorted(level)), *others]
    table.ranking = _checked(table, (leaders, *others))


class EndMatch(Step):
    """Ends the match by the standings. A lot breaks a tie for first, unless ties stand (16.14)."""

    kind = "end-match"

    def run(self, table: Table) -> None:
        finish(table)
