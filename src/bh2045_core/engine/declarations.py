"""Modes, options, scenario keys and invariants, as plugins declare them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import index
from typing import TYPE_CHECKING, Any

import attrs

from bh2045_core.engine.steps import Step
from bh2045_core.pieces.cards import Card, Team
from bh2045_core.pieces.results import Ranking, Result, Worth, one_win

if TYPE_CHECKING:
    from bh2045_core.engine.table import Table


def _seats(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(index, seats))


@attrs.frozen
class Planned:
    """A mini-game or a series in a mode's `outline`.

    Attributes:
        stage: What its results are listed as.
        seats: Who plays, or nobody while that is not known.
        best_of: The most games, if it is a series.
        homes: The Home seat of each game, once that is known.
    """

    stage: str
    seats: tuple[int, ...] = attrs.field(default=(), converter=_seats)
    best_of: int | None = attrs.field(default=None, kw_only=True)
    homes: tuple[int, ...] = attrs.field(default=(), kw_only=True, converter=_seats)


@attrs.frozen
class Mode:
    """A way to play a match.

    Attributes:
        name: What `new_game` calls it.
        text: A line that describes it.
        seats: How many seats there are, automatic ones included.
        schedule: Returns the match's steps, mostly from `stages`. It is called once, when the
            teams and Buy Rows are laid out. The last step must end the match.
        automatic: The seats that the engine plays (7.7). They come last.
        buy_rows: How many Buy Rows there are.
        standings: Ranks the seats in mid-match. The default goes by wins or points.
        teams: Gives the teams of the seats for which the caller names none, in order: each a
            `Team` or a starter team's name. It is called with the table, which has no sides yet,
            and the cards that are free, in order of id.
        outline: Lists the whole match, played or not, as `stages.Planned`, from the options,
            results and seeding alone. Views know of the `MiniGame` and `Series` steps that are
            queued, so it is needed only for games that another step will queue. Series of one
            stage are taken to be played side by side.
        worth: Gives what a result counts for, from it and the number of seats, before `bh_worth`
            has its say. The default is one win.
    """

    name: str
    text: str
    seats: int
    schedule: Callable[[Table], Iterable[Step]]
    automatic: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    buy_rows: int = attrs.field(default=1, kw_only=True)
    standings: Callable[[Table], Ranking] | None = attrs.field(default=None, kw_only=True)
    teams: Callable[[Table, list[Card]], Iterable[Team | str]] | None = attrs.field(
        default=None, kw_only=True
    )
    outline: Callable[[Table], Iterable[Planned]] | None = attrs.field(default=None, kw_only=True)
    worth: Callable[[Result, int], Worth] = attrs.field(default=one_win, kw_only=True)


@attrs.frozen
class Option:
    """A setting for `new_game`, to be read from `table.options`.

    Attributes:
        name: `plugin.option`. Only the base game's have no dot.
        text: A line that describes it.
        default: Its value when it is left out.
        values: The valid values: a `range`, or a tuple of numbers, words or truth values.
        modes: The modes that have it. The default is all.
        not_in: The modes that lack it.
    """

    name: str
    text: str
    default: int | str | None
    values: Sequence[int | str]
    modes: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    not_in: tuple[str, ...] = attrs.field(default=(), kw_only=True)

    def applies_to(self, mode: str) -> bool:
        """Whether this mode has it."""
        return mode not in self.not_in and (not self.modes or mode in self.modes)

    def __attrs_post_init__(self) -> None:
        if not self.values or not (self.default is None or self.default in self.values):
            raise ValueError(f"option {self.name!r}: its default must be None or among its values")


@attrs.frozen
class ScenarioKey:
    """A key that a plugin adds to scenarios.

    Attributes:
        name: The key.
        apply: Called with the table, the seat (or `None`) and the key's value, once the cards are
            laid out. It raises `ValueError` for a bad value.
        per_side: Whether it stands under `visitor` and `home`, and not at the top.
    """

    name: str
    apply: Callable[[Table, int | None, Any], None]
    per_side: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class Invariant:
    """Something that a plugin promises is true at every decision.

    Attributes:
        name: What to call it in a report.
        check: Looks at the table, and raises `AssertionError` or returns `False` if the promise is
            broken. Only an `AssertionError` also stops a save from opening.
    """

    name: str
    check: Callable[[Table], object]
