"""From a failure in a long match to a small one that the rule allows, with the same cause."""

from collections.abc import Sequence
from functools import partial

import attrs

import bh2045_core as bh
from bh2045.verifier.search import Search
from bh2045.verifier.trials import Failure, Script, follow, inspect, trial
from bh2045.verifier.watchdog import Watchdog
from bh2045_core import testing

_LIMIT_WHILE_HANGING = 0.05
_EFFORT_WHILE_HANGING = 0.1
_CONFIRMATIONS = 8
_LONGEST_MATCH = 1_000
_MOVES_TO_RECUR = 2_000
_MOVES_TO_RECUR_UNSTACKED = 12_000


class _Judge:
    """Says whether a game fails as another did, under only the invariant that was broken."""

    def __init__(self, failure: Failure) -> None:
        self._failure, self._eye = failure, testing.Player()
        self._only = [name for name in testing.INVARIANTS if name == failure.invariant]
        self.moves = 0

    def failure(self, start: testing.Start, script: Script) -> Failure | None:
        limit = _LIMIT_WHILE_HANGING if self._failure.hung else None
        is_scenario = isinstance(start, testing.Position)
        found = trial(start, partial(self._conduct, script, is_scenario), self._only, limit)
        if not (found and found.resembles(self._failure)):
            return None
        # A plugin's promise is about play. A position that merely lacks it shows nothing.
        return None if is_scenario and not (self._only or found.case.moves) else found

    def __call__(self, start: testing.Start, script: Script) -> testing.Case | None:
        found = self.failure(start, script)
        return found and found.case

    def _conduct(
        self, script: Script, is_short: bool, umpire: testing.Umpire, watchdog: Watchdog
    ) -> None:
        moves = script(umpire.game)
        while True:
            if is_short or self._eye.sees_something_new(umpire.game):
                inspect(umpire, watchdog, past=False)
            if (step := next(moves, None)) is None:
                break
            self.moves += 1
            umpire.play(step[1], step[0])
            watchdog.feed()
        inspect(umpire, watchdog)


def _recurrence(
    failure: Failure, search: Search, companions: Sequence[bh.Plugin], moves: int
) -> Failure | None:
    """Look for the same fault in new matches of the same mode."""
    start, judge = failure.case.start, _Judge(failure)
    assert isinstance(start, testing.Setup)
    for setup in search.fresh_setups([start.mode], companions):
        if found := judge.failure(setup, search.player.script(_LONGEST_MATCH)):
            return found
        judge.moves += 1
        if judge.moves > moves:
            break
    return None


def with_real_teams(failure: Failure, search: Search) -> Failure | None:
    """A made-up team may break a plugin's promise, such as a cap, where no real one could.

    So from then on the search deals starter teams, and the failure must show with those.
    """
    start = failure.case.start
    teams = start.teams or () if isinstance(start, testing.Setup) else ()
    if failure.invariant in testing.INVARIANTS or not any(isinstance(t, bh.Team) for t in teams):
        return failure
    search.stacks_teams = False
    return _recurrence(failure, search, search.companions_in(start), _MOVES_TO_RECUR_UNSTACKED)


def witness(failure: Failure, search: Search) -> Failure:
    """Shrink a failure, and name any expansions that it needs."""
    if search.companions_in(failure.case.start):
        failure = _recurrence(failure, search, (), _MOVES_TO_RECUR) or failure
    small = _shrunk(failure, search)
    if len(suspects := search.companions_in(small.case.start)) > 1:
        # A record cannot lose a plugin, since every card would then be dealt otherwise.
        singly = (_recurrence(failure, search, [each], _MOVES_TO_RECUR) for each in suspects)
        if narrowed := next(filter(None, singly), None):
            small = _shrunk(narrowed, search)
    others = tuple(p.name for p in small.case.start.expansions if p not in search.own)
    if not others:
        return small
    problem = f"{small.problem}; it clashes with {', '.join(others)}"
    return attrs.evolve(small, problem=problem, clashes_with=others)


def _shrunk(failure: Failure, search: Search) -> Failure:
    start = failure.case.start
    assert isinstance(start, testing.Setup)
    # A scenario has no automatic team, so it could only hand that team's cards to a person.
    is_promise = failure.invariant not in testing.INVARIANTS
    case = testing.shrink(
        failure.case,
        _Judge(failure),
        search.fresh_setups([start.mode, *search.modes], search.companions_in(start)),
        as_scenario=not (is_promise and search.rules.modes[start.mode].automatic),
        effort=_EFFORT_WHILE_HANGING if failure.hung else 1,
    )
    # It is checked in full. A plugin with a source of chance of its own fails only now and then.
    for candidate in [case] * _CONFIRMATIONS + [failure.case]:
        again = trial(candidate.start, partial(follow, candidate.moves))
        if again and again.resembles(failure):
            return again
    return attrs.evolve(failure, repeats=False)
