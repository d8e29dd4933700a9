"""Whole property tests: Hypothesis draws the starts, and a failure is cut down to a few moves."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import cycle, islice
from traceback import walk_tb
from typing import Any, TypeAlias

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bh2045_core.exceptions import SetupError
from bh2045_core.game import Game
from bh2045_core.plugins.lookup import Expansions
from bh2045_core.scenarios.judging import last_told
from bh2045_core.testing.cases import Case, Script, Start
from bh2045_core.testing.invariants import INVARIANTS, MATCH_ENDS
from bh2045_core.testing.invariants.change import Change
from bh2045_core.testing.isolation import isolated
from bh2045_core.testing.player import Player
from bh2045_core.testing.shrinking import shrink
from bh2045_core.testing.strategies import SEEDS, CardLists, setups
from bh2045_core.testing.umpire import Umpire, Violation, play_out
from bh2045_core.words import printable

Promise: TypeAlias = Callable[[Iterator[Change]], object]

_NO_LIMIT = 1_000_000  # The invariant `match-ends` stops a match long before.
_FRESH_STARTS = 200
_SHRINKING_EFFORT = 0.3


def for_all(
    starts: st.SearchStrategy[Start], *, examples: int = 50
) -> Callable[[Promise], Callable[[], None]]:
    """Make a test of a function that takes a match's history, and asserts a promise about it.

    The history yields a `Change` for each move, and the match is played as it is read. The test
    raises `Violation`, with its name and docstring, if the function raises or returns `False`.

    Args:
        starts: A strategy for set-ups or positions.
        examples: How many to play.
    """

    def as_test(promise: Promise) -> Callable[[], None]:
        def test() -> None:
            __tracebackhide__ = True
            drawn = _drawn(starts, examples)
            for start, seed in drawn:
                if broken := _broken(promise, start, Player(seed).script(_NO_LIMIT)):
                    raise _smallest(broken, start, partial(_broken, promise), drawn)

        # Not `functools.wraps`, which would make pytest look for a fixture called `history`.
        test.__name__, test.__doc__ = promise.__name__, promise.__doc__
        return test

    return as_test


def check_plugin(
    expansions: Expansions,
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    examples: int = 20,
    reshape: bool = False,
    cards: CardLists = None,
) -> None:
    """Play whole matches with these plugins, under every invariant.

    The arguments are those of `setups`, and the number of matches.

    Raises:
        Violation: An invariant is broken. Its note is a short record that leads there.
    """
    __tracebackhide__ = True
    starts = setups(
        expansions, some_of=some_of, modes=modes, options=options, reshape=reshape, cards=cards
    )
    drawn = _drawn(starts, examples)
    for start, seed in drawn:
        try:
            with isolated(start.expansions):
                play_out(start, seed)
        except Violation as violation:
            only = INVARIANTS.keys() & {violation.invariant}
            broken = _smallest(violation, start, partial(_violation, only), drawn)
            raise broken from broken.__cause__


def _drawn(starts: st.SearchStrategy[Start], examples: int) -> list[tuple[Start, int]]:
    """Only draw. A smaller seed is no simpler a match, so Hypothesis could not shrink one."""
    drawn = []

    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(starts, SEEDS)
    def collect(start: Start, seed: int) -> None:
        drawn.append((start, seed))

    collect()
    if any(isinstance(start, Game) for start, _ in drawn):
        raise SetupError("a history starts from one of `setups` or `positions`, not from a game")
    return drawn


def _violation(invariants: Iterable[str], start: Start, script: Script) -> Violation | None:
    try:
        with isolated(start.expansions):
            umpire = Umpire(start, invariants)
            for seat, move in script(umpire.game):
                umpire.play(move, seat)
            umpire.inspect()
    except Violation as violation:
        return violation
    return None


class _CutShort(BaseException):
    """The moves have run out before the end, so what the promise says next would mean nothing."""


def _history(umpire: Umpire, script: Script) -> Iterator[Change]:
    before = umpire.game.copy()
    for seat, move in script(umpire.game):
        events = umpire.play(move, seat)
        yield Change(before, seat, move, after := umpire.game.copy(), events)
        before = after
    if not umpire.game.is_over:
        raise _CutShort


def _broken(promise: Promise, start: Start, script: Script) -> Violation | None:
    __tracebackhide__ = True
    with isolated(start.expansions):
        try:
            umpire = Umpire(start, [MATCH_ENDS])
        except Violation as violation:
            return violation
        try:
            if promise(_history(umpire, script)) is not False:
                return None
            problem, cause = "it returned False", None
        except _CutShort:
            return None
        except Violation as violation:
            return violation
        except Exception as error:
            problem, cause = str(error) or "its assertion failed", error
            if not isinstance(error, AssertionError):
                problem = f"{type(error).__name__}: {error}"
    lines = [text.strip().partition("\n")[0] for text in (promise.__doc__, problem) if text]
    broken = Violation(promise.__name__, printable(" ".join(lines)), umpire.moves)
    broken.__cause__ = cause
    broken.add_note(start.text(umpire.moves))
    broken.add_note(_last_words(umpire))
    return broken


def _last_words(umpire: Umpire) -> str:
    return "\n".join(f"# {sentence}" for sentence in last_told(umpire.game))


def _smallest(
    first: Violation,
    start: Start,
    broken: Callable[[Start, Script], Violation | None],
    drawn: list[tuple[Start, int]],
) -> Violation:
    """Shrink within what was asked for: a promise about matches may not hold of a scenario."""
    found = [(Case(start, first.moves), first)]

    def shows(start: Start, script: Script) -> Case | None:
        violation = broken(start, script)
        if violation is None or _cause(violation) != _cause(first):
            return None
        found.append((Case(start, violation.moves), violation))
        return found[-1][0]

    fresh = islice(cycle(each for each, _ in drawn), _FRESH_STARTS)
    best = shrink(found[0][0], shows, fresh, as_scenario=False, effort=_SHRINKING_EFFORT)
    return next(violation for case, violation in found if case is best)


def _cause(violation: Violation) -> object:
    if (error := violation.__cause__) is None:
        return violation.invariant
    error = error.__cause__ or error
    places = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    return violation.invariant, type(error), places[-1:]
