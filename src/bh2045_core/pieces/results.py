"""What finished mini-games leave behind."""

from typing import NamedTuple, TypeAlias

Ranking: TypeAlias = tuple[tuple[int, ...], ...]
"""Groups of seats that stand level, best first."""


class Result(NamedTuple):
    """A finished mini-game.

    Attributes:
        stage: `season`, `series`, `semifinal`, `final` or `exhibition`, or a plugin's own.
        seats: The sides in order of play, so Home is last.
        runs: Their runs, in the same order.
        winner: The winning seat, or `None` if three played.
    """

    stage: str
    seats: tuple[int, ...]
    runs: tuple[int, ...]
    winner: int | None
