"""What finished mini-games leave behind, and what they count for."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple, TypeAlias

Ranking: TypeAlias = tuple[tuple[int, ...], ...]
"""Groups of seats that stand level, best first."""


class Result(NamedTuple):
    """A finished mini-game.

    Attributes:
        stage: `season`, `series`, `semifinal`, `final` or `exhibition`, or a plugin's own.
        seats: The sides in order of play, so Home is last.
        runs: Their runs, in the same order.
        winner: The winning seat, or `None` if it was tied or three played.
    """

    stage: str
    seats: tuple[int, ...]
    runs: tuple[int, ...]
    winner: int | None


class Worth(NamedTuple):
    """What a result counts for.

    Attributes:
        wins: For each seat of the match, the wins that it is given.
        points: For each seat its points, which count in place of wins; or none.
    """

    wins: tuple[int, ...]
    points: tuple[int, ...] = ()

    @property
    def shares(self) -> tuple[int, ...]:
        """What counts for each seat: its points if there are any, and otherwise its wins."""
        return self.points or self.wins


class Verdict(Enum):
    """What a mini-game can be, other than won.

    Attributes:
        TIE: It is over, and a win for neither side.
        PLAY_ON: It goes to another extra inning.
    """

    TIE = "tie"
    PLAY_ON = "play-on"


@lru_cache(maxsize=1 << 12)
def one_win(result: Result, seats: int) -> Worth:
    return Worth(tuple([int(seat == result.winner) for seat in range(seats)]))


def pair_points(merits: Mapping[int, Any]) -> Counter[int]:
    """Compare each pair of seats: two points for the better, and one each for a tie (7.10)."""
    points = Counter[int]()
    for seat, rival in permutations(merits, 2):
        points[seat] += (merits[seat] > merits[rival]) + (merits[seat] >= merits[rival])
    return points


@lru_cache(maxsize=1 << 10)
def series_leader(worths: tuple[Worth, ...], seats: tuple[int, ...], length: int) -> int | None:
    """Return the seat that has won a series with these results, if one has (16.13)."""
    first, second = (sum(w.shares[seat] for w in worths) for seat in seats)
    left = max(length - len(worths), 0)
    if any(worth.points for worth in worths):  # Nobody can know what the games left may be worth.
        is_won = not left
    else:
        is_won = abs(first - second) > left or max(first, second) > length // 2
    return seats[second > first] if is_won and first != second else None


def sole_winner(ranking: Ranking) -> int | None:
    return ranking[0][0] if ranking and len(ranking[0]) == 1 else None
