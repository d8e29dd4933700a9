"""How good a position is for a seat, in runs."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

import bh2045_core as bh

_HOME_PLATE = 4
_BASES_GAINED = {"BB": 1, "1B": 1, "2B": 2, "3B": 3, "HR": 4}
_RUNNER_WORTH = (0.4, 0.55, 0.7)  # The chance of scoring from each base, with turns to spare.
_THREATS_THAT_LAND = 0.65


def bases_gained(hit: bh.Hit) -> int:
    """Count the bases that a hit or walk gives its batter."""
    return _BASES_GAINED[hit]


def lead(game: bh.Game, seat: int, finished: int) -> float:
    """Estimate a seat's lead in the mini-game that follows the first `finished` ones.

    Once that mini-game is over, this is the true margin. Among three sides it is the mean of two.
    """
    table = game.table
    for result in table.results[finished:]:
        if seat in result.seats:
            return _margin(result.runs, result.seats.index(seat))
    if seat not in table.seats:
        return 0.0
    turns = table.options["turns"]
    outlooks = [_outlook(table.sides[each], turns) for each in table.seats]
    return _margin(outlooks, table.seats.index(seat))


def _margin(scores: Sequence[float], place: int) -> float:
    return scores[place] - (fsum(scores) - scores[place]) / (len(scores) - 1)


def _outlook(side: bh.Side, turns: int) -> float:
    return side.runs + _runs_to_come(side.bases, side.threats, max(turns - side.cards_played, 0))


@lru_cache(maxsize=20_000)
def _runs_to_come(
    bases: tuple[bh.Speed | None, ...], threats: tuple[bh.Hit, ...], turns_left: int
) -> float:
    """Value runners and threats roughly: the engine, not this, knows how runners really move."""
    before = after = [(base, speed) for base, speed in enumerate(bases, 1) if speed]
    for hit in threats:
        length = bases_gained(hit)
        if hit != bh.Hit.WALK:
            after = [(base + length + (speed == bh.Speed.FAST), speed) for base, speed in after]
        after = [*after, (length, bh.Speed.AVERAGE)]
    stopped, landed = (
        fsum(_runner_worth(base, turns_left) for base, _ in runners) for runners in (before, after)
    )
    return stopped + _THREATS_THAT_LAND * (landed - stopped)


def _runner_worth(base: int, turns_left: int) -> float:
    if base >= _HOME_PLATE:
        return 1.0
    return _RUNNER_WORTH[base - 1] * min(1.0, 0.1 + 0.45 * turns_left)
