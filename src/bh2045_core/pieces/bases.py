"""Running the bases (section 2). Each function returns the new bases and the runs scored."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from bh2045_core.pieces.terms import HIT_LENGTH, Hit, Speed

Bases: TypeAlias = tuple[Speed | None, Speed | None, Speed | None]
"""The runners on first, second and third."""

EMPTY: Bases = (None, None, None)
BASE_NAMES = {1: "first", 2: "second", 3: "third"}
_HOME = 4


class RunnerPath(NamedTuple):
    """How far one runner goes.

    Attributes:
        start: His base, or 0 for the batter.
        end: The base that he reaches, or 4 if he scores.
        speed: His speed.
    """

    start: int
    end: int
    speed: Speed


@cache
def paths(before: Bases, after: Bases, runs: int, batter: Speed | None) -> tuple[RunnerPath, ...]:
    """Work out who has gone where. Nobody passes (2.2), so the runners keep their order."""
    runners = [(base, speed) for base, speed in enumerate((batter, *before)) if speed]
    ends = zip(runners, (*occupied(after), *[_HOME] * runs), strict=True)
    moved = [RunnerPath(start, end, Speed(speed)) for (start, speed), end in ends if end != start]
    return tuple(reversed(moved))


@cache
def occupied(bases: Bases) -> tuple[int, ...]:
    """Return the numbers of the bases that hold a runner, rising."""
    return tuple([base for base, runner in enumerate(bases, 1) if runner])


@cache
def with_runner(bases: Bases, base: int, runner: Speed | None) -> Bases:
    """Put a runner on a base, or clear it."""
    runners = (runner if place == base else bases[place - 1] for place in BASE_NAMES)
    first, second, third = (Speed(each) if each else None for each in runners)
    return first, second, third


def letters(bases: Bases) -> str:
    """Write the bases as scenarios do: `F-S`."""
    return "".join(runner[0].upper() if runner else "-" for runner in bases)


@lru_cache(maxsize=1 << 12)
def advance(bases: Bases, distances: tuple[int, ...]) -> tuple[Bases, int]:
    """Move each runner by his base's distance, the leader first and nobody passing (2.2)."""
    after, runs = EMPTY, 0
    farthest = _HOME
    for base in reversed(occupied(bases)):
        reached = min(base + distances[base - 1], farthest)
        if reached == _HOME:
            runs += 1
        else:
            after = with_runner(after, reached, bases[base - 1])
            farthest = reached - 1
    return after, runs


@cache
def bat(bases: Bases, hit: Hit, batter: Speed, pace: Speed | None) -> tuple[Bases, int]:
    """Settle one hit or walk. With a `pace`, every runner moves as one of that speed would."""
    if hit == Hit.WALK:
        forced = tuple(int(all(bases[:base])) for base in BASE_NAMES)
        after, runs = advance(bases, forced)
        return with_runner(after, 1, batter), runs
    length = HIT_LENGTH[hit]
    distances = tuple(_distance(pace or bases[base - 1], base, length) for base in BASE_NAMES)
    after, runs = advance(bases, distances)
    if length == _HOME:
        return after, runs + 1
    return with_runner(after, length, batter), runs


def _distance(runner: Speed | None, base: int, length: int) -> int:
    """How far a runner tries to go on a hit (2.1)."""
    scores_from_second = runner == Speed.AVERAGE and base == 2
    return length + 1 if runner == Speed.FAST or scores_from_second else length
