"""Playing one game under the umpire and the watchdog, and noting how it fails."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import partial

import attrs

import bh2045_core as bh
from bh2045.verifier.watchdog import Hung, Watchdog
from bh2045_core import testing

ENDLESS = "match-ends"


@attrs.frozen
class Failure:
    """A broken invariant, and a way to break it.

    Attributes:
        invariant: Its name.
        problem: What went wrong.
        case: Where to start, and the moves to make. `case.text()` is a record or a scenario.
        repeats: Whether that case broke it again when it was tried.
    """

    invariant: str
    problem: str
    case: testing.Case
    repeats: bool = True
    _cause: type[BaseException] | None = None

    @property
    def hung(self) -> bool:
        """Whether the watchdog had to stop it."""
        return self._cause is Hung

    def resembles(self, other: "Failure") -> bool:
        """Say whether both seem to be the same fault."""
        return (self.invariant, self._cause) == (other.invariant, other._cause)


Script = Callable[[testing.Umpire, Watchdog], None]
"""Makes a game's moves, and feeds the watchdog after each."""


def trial(
    start: testing.Start,
    script: Script,
    invariants: Collection[str] | None = None,
    limit: float | None = None,
) -> Failure | None:
    """Run a script, leaving the plugins' globals as they were."""
    umpire, watchdog = None, Watchdog(limit)
    try:
        with testing.isolated(start.expansions), watchdog:
            umpire = testing.Umpire(start, invariants)
            script(umpire, watchdog)
    except testing.Violation as violation:
        cause = violation.__cause__ and (violation.__cause__.__cause__ or violation.__cause__)
        case = testing.Case(start, violation.moves)
        return Failure(violation.invariant, violation.problem, case, cause=cause and type(cause))
    except Hung as hung:
        problem = f"stopped after {watchdog.limit:g} s at {hung.place()}: an endless loop?"
        case = testing.Case(start, tuple(umpire.moves if umpire else ()))
        return Failure(ENDLESS, problem, case, cause=Hung)
    return None


def follow(
    moves: Iterable[tuple[int, bh.Move]], umpire: testing.Umpire, watchdog: Watchdog
) -> None:
    """Make these moves, and inspect where they lead."""
    for seat, move in moves:
        umpire.play(move, seat)
        watchdog.feed()
    umpire.inspect()


def recheck(
    path: str | os.PathLike[str], expansions: str | Iterable[object] = ()
) -> Failure | None:
    """Play a record, or each scenario of a file, under the invariants, and inspect how it ends.

    Args:
        path: The file.
        expansions: The plugins that it names, as far as they are not installed.

    Raises:
        bh2045_core.FormatError: The file has a mistake, or one of its moves is not legal.
    """
    try:
        cases = testing.Case.read(path, expansions)
        failures = (trial(case.start, partial(follow, case.moves)) for case in cases)
        return next(filter(None, failures), None)
    except bh.IllegalMove as error:
        raise bh.FormatError(f"{path}: {error}") from error
