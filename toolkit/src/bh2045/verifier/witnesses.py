"""From a failure in a long match to a small one that the rule allows, with the same cause."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import attrs

import bh2045_core as bh
from bh2045.verifier.search import Search, plain
from bh2045.verifier.tally import outcomes
from bh2045.verifier.trials import CRASH, Failure, Script, follow, inspect, trial
from bh2045.verifier.watchdog import Hung, Watchdog
from bh2045_core import testing

_LIMIT_WHILE_HANGING = 0.05
_EFFORT_WHILE_HANGING = 0.1
_CONFIRMATIONS = 8
_LONGEST_MATCH = 1_000
_MOVES_TO_RECUR = 2_000
_MOVES_TO_RECUR_UNSTACKED = 8_000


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
        return found.case if found else None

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


def _recurrence(failure: Failure, setups: Iterable[testing.Setup], moves: int) -> Failure | None:
    """Look for the same fault in new matches."""
    judge = _Judge(failure)
    for number, setup in enumerate(setups):
        if found := judge.failure(setup, testing.Player(number).script(_LONGEST_MATCH)):
            return found
        if judge.moves + number > moves:
            break
    return None


def _setup_of(failure: Failure) -> testing.Setup:
    assert isinstance(failure.case.start, testing.Setup)
    return failure.case.start


def _is_a_promise(failure: Failure) -> bool:
    return failure.invariant not in testing.INVARIANTS


def _like(
    failure: Failure, search: Search, companions: Sequence[bh.Plugin] | None = None
) -> Iterator[testing.Setup]:
    """Deal set-ups of a failure's mode, and by default with its expansions."""
    setup = _setup_of(failure)
    others = search.companions_in(setup) if companions is None else companions
    fresh = search.fresh_setups([setup.mode], others)
    return map(plain, fresh) if _is_a_promise(failure) and setup == plain(setup) else fresh


def in_a_real_match(failure: Failure, search: Search) -> Failure | None:
    """Show that a plugin's own promise breaks with starter teams, and if possible usual options.

    A made-up team may break one, such as a cap, where no real team could. So none is dealt again.
    """
    setup = _setup_of(failure)
    if not _is_a_promise(failure) or setup == plain(setup):
        return failure
    if found := _recurrence(failure, map(plain, _like(failure, search)), _MOVES_TO_RECUR):
        return found
    if not any(isinstance(team, bh.Team) for team in setup.teams or ()):
        return failure
    search.stacks_teams = False
    return _recurrence(failure, _like(failure, search), _MOVES_TO_RECUR_UNSTACKED)


def witness(failure: Failure, search: Search) -> Failure:
    """Shrink a failure, and name any expansions that it needs."""
    if failure.invariant == "samples-work" and failure.cause:  # Real play may crash there too.
        crash = attrs.evolve(failure, invariant=CRASH)
        failure = _recurrence(crash, _like(failure, search), _MOVES_TO_RECUR) or failure
    if search.companions_in(failure.case.start):
        failure = _recurrence(failure, _like(failure, search, ()), _MOVES_TO_RECUR) or failure
    small = _shrunk(failure, search)
    if len(suspects := search.companions_in(small.case.start)) > 1:
        # A record cannot lose a plugin, since every card would then be dealt otherwise.
        singly = (_like(failure, search, [each]) for each in suspects)
        found = (_recurrence(failure, setups, _MOVES_TO_RECUR) for setups in singly)
        if narrowed := next(filter(None, found), None):
            small = _shrunk(narrowed, search)
    others = tuple(p.name for p in small.case.start.expansions if p not in search.own)
    if not others:
        return small
    others = tuple(name for name in others if name in _last_to_act(small.case)) or others
    problem = f"{small.problem}; it clashes with {', '.join(others)}"
    return attrs.evolve(small, problem=problem, clashes_with=others)


def _last_to_act(case: testing.Case) -> set[str | None]:
    """Where a record still has several expansions, name those whose actions its last move used."""
    told: tuple[bh.Event, ...] = ()
    rules = bh.ruleset(case.start.expansions)
    if isinstance(case.start, testing.Setup):
        with (
            suppress(bh.Error, Hung, SystemExit),
            testing.isolated(rules.plugins),
            Watchdog() as dog,
        ):
            game = case.start.start()
            for seat, move in case.moves:
                told = ()  # It stays so if the move fails.
                told = game.play(move, seat)
                dog.feed()
    return {rules.owner("card", card) for card, _, worked in outcomes(told) if worked}


def _shrunk(failure: Failure, search: Search) -> Failure:
    # A scenario has no automatic team, so it could only hand that team's cards to a person.
    has_automatic_team = search.rules.modes[_setup_of(failure).mode].automatic
    case = testing.shrink(
        failure.case,
        _Judge(failure),
        _like(failure, search),
        as_scenario=not (_is_a_promise(failure) and has_automatic_team),
        effort=_EFFORT_WHILE_HANGING if failure.hung else 1,
    )
    # It is checked in full. A plugin with a source of chance of its own fails only now and then.
    for candidate in [case] * _CONFIRMATIONS + [failure.case]:
        again = trial(candidate.start, partial(follow, candidate.moves))
        if again and again.resembles(failure):
            return again
    return attrs.evolve(failure, repeats=False)
