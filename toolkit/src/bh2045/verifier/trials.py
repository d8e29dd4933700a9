"""Playing one game under the umpire and the watchdog, and noting how it fails."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

import attrs

import bh2045_core as bh
from bh2045.verifier.watchdog import Hung, Watchdog, place_of
from bh2045_core import testing

_ENDLESS = "match-ends"
CRASH = "offered-moves-work"
_TIME_TO_REPLAY_A_MOVE = 0.005


@attrs.frozen
class Failure:
    """A broken invariant, and a way to break it.

    Attributes:
        invariant: Its name.
        problem: What went wrong.
        case: Where to start, and the moves to make. `case.text()` is a record or a scenario.
        repeats: Whether that case broke it again when it was tried.
        cause: The class of the exception behind it, if there was one.
        place: The line that raised it.
        clashes_with: The expansions without which it was not seen.
        has_witness: Whether the case shows it. None can show that a rule never acts.
    """

    invariant: str
    problem: str
    case: testing.Case
    repeats: bool = True
    cause: type[BaseException] | None = None
    place: str = ""
    clashes_with: tuple[str, ...] = ()
    has_witness: bool = True

    @property
    def hung(self) -> bool:
        """Whether the watchdog had to stop it."""
        return self.cause is Hung

    def resembles(self, other: "Failure") -> bool:
        """Say whether both seem to be the same fault."""
        same_place = self.place == other.place or self.invariant == _ENDLESS  # It stops anywhere.
        return (self.invariant, self.cause) == (other.invariant, other.cause) and same_place


Script = Callable[[bh.Game], Iterator[tuple[int, bh.Move]]]
"""Yields a game's seats and moves, as each is made."""

Conduct = Callable[[testing.Umpire, Watchdog], None]
"""Makes a game's moves, and feeds the watchdog after each."""


def trial(
    start: testing.Start,
    conduct: Conduct,
    invariants: Collection[str] | None = None,
    limit: float | None = None,
) -> Failure | None:
    """Play a game, leaving the plugins' globals as they were."""
    umpire, watchdog = None, Watchdog(limit)
    try:
        with testing.isolated(start.expansions), watchdog:
            umpire = testing.Umpire(start, invariants)
            conduct(umpire, watchdog)
    except testing.Violation as violation:
        error = violation.__cause__
        error = error and (error.__cause__ or error)
        cause, place = (type(error), place_of(error)) if error else (None, "")
        case = testing.Case(start, violation.moves)
        return Failure(violation.invariant, violation.problem, case, cause=cause, place=place)
    except Hung as hung:
        problem = f"stopped after {watchdog.limit:g} s at {place_of(hung)}: an endless loop?"
        return Failure(_ENDLESS, problem, _so_far(start, umpire), cause=Hung)
    except SystemExit:
        return Failure(CRASH, "a plugin called exit()", _so_far(start, umpire), cause=SystemExit)
    return None


def _so_far(start: testing.Start, umpire: testing.Umpire | None) -> testing.Case:
    return testing.Case(start, tuple(umpire.moves if umpire else ()))


def inspect(umpire: testing.Umpire, watchdog: Watchdog, *, past: bool = True) -> None:
    """Run the slow checks, with time enough to save and replay a match of any length."""
    watchdog.feed(extra=len(umpire.moves) * _TIME_TO_REPLAY_A_MOVE if past else 0)
    umpire.inspect(past=past)
    watchdog.feed()


def follow(
    moves: Iterable[tuple[int, bh.Move]], umpire: testing.Umpire, watchdog: Watchdog
) -> None:
    """Make these moves, and inspect where they lead."""
    for seat, move in moves:
        umpire.play(move, seat)
        watchdog.feed()
    inspect(umpire, watchdog)


def recheck(
    path: str | os.PathLike[str], expansions: str | Iterable[object] = ()
) -> Failure | None:
    """Play a record, or each scenario of a file, under the invariants, and inspect how it ends.

    Args:
        path: The file.
        expansions: The plugins that it names, as far as they are not installed.

    Raises:
        bh2045_core.FormatError: The file has a mistake, or one of its moves is not legal.
        bh2045_core.SetupError: It never uses one of the plugins.
    """
    try:
        cases = testing.Case.read(path, expansions)
        failures = (trial(case.start, partial(follow, case.moves)) for case in cases)
        failure = next(filter(None, failures), None)
    except bh.IllegalMove as error:
        raise bh.FormatError(f"{path}: {error}") from error
    if not failure:
        _refuse_unused(cases, bh.ruleset(expansions).plugins, path)
    return failure


def _refuse_unused(cases: list[testing.Case], given: tuple[bh.Plugin, ...], path: object) -> None:
    """A pass would say nothing of a plugin that is in none of the games."""
    with testing.isolated(given):
        used = {p.name for case in cases for p in case.start.start().table.ruleset.plugins}
    unused = [plugin for plugin in given if plugin.name not in used]
    # `all` may name more expansions than a failure needs.
    if len(unused) < len(given):
        unused = [plugin for plugin in unused if not plugin.installed]
    if unused:
        names = ", ".join(repr(plugin.name) for plugin in unused)
        raise bh.SetupError(f"{path} never uses {names}: name it in the file, or leave it out")
