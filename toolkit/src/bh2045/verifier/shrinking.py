"""Cutting a failure down to a few moves.

A scenario is best, since it starts just before the fault and can drop every card that plays no
part. A fault that needs a match's past, such as a plugin's memory, stays a record.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

import attrs

import bh2045_core as bh
from bh2045.verifier.simpler import simpler_cases
from bh2045.verifier.trials import Failure, Script, follow, inspect, trial
from bh2045.verifier.watchdog import Watchdog
from bh2045_core import testing
from bh2045_core.testing import Case, Position, Setup

BUDGET = 30_000
"""The work that shrinking may do, counted in moves so that a seed gives the same result."""

_COST_OF_A_TRIAL = 30
_COST_OF_A_HANG = 300
_LIMIT_WHILE_HANGING = 0.05
_POSITIONS = 16  # Enough to reach back to the start of a mini-game.
_FRESH_MATCHES = 300
_FEW = 3
_CONFIRMATIONS = 8


def shrink(failure: Failure, setups: Iterable[Setup], seed: int) -> Failure:
    """Return the smallest failure found that resembles this one, checked once more in full."""
    shrinker = _Shrinker(failure)
    if not shrinker.lift():
        shrinker.look_for_shorter(setups, seed)
        shrinker.lift()
    shrinker.simplify()
    # A plugin with a source of chance of its own fails only now and then.
    for candidate in [shrinker.best] * _CONFIRMATIONS + [failure]:
        if again := trial(candidate.case.start, partial(follow, candidate.case.moves)):
            return again
    return attrs.evolve(failure, repeats=False)


class _Shrinker:
    def __init__(self, failure: Failure) -> None:
        self.best = failure
        self._spent = 0
        self._only = [name for name in testing.INVARIANTS if name == failure.invariant]
        self._limit = _LIMIT_WHILE_HANGING if failure.hung else None

    def _try(self, start: testing.Start, script: Script, most_moves: int) -> bool:
        """Keep what a script finds, if it is the same fault and no longer."""
        self._spent += _COST_OF_A_TRIAL
        try:
            found = trial(start, script, self._only, self._limit)
        except bh.Error:
            return False  # An impossible position, an illegal move or a missing plugin.
        self._spent += _COST_OF_A_HANG if found and found.hung else 0
        if found and found.resembles(self.best) and len(found.case.moves) <= most_moves:
            self.best = found
        return self.best is found

    def _try_case(self, case: Case, most_moves: int) -> bool:
        self._spent += len(case.moves)
        return self._try(case.start, partial(_follow_loosely, case.moves), most_moves)

    def lift(self) -> bool:
        """Start from a position just before the fault, or failing that from an earlier one."""
        cases = islice(reversed(_cases_from_positions(self.best.case, self._limit)), _POSITIONS)
        return any(self._try_case(case, len(case.moves) + _FEW) for case in cases)

    def look_for_shorter(self, setups: Iterable[Setup], seed: int) -> None:
        """Play new matches, each cut off before it is as long as the best so far."""
        player = testing.Player(seed)
        for setup in islice(setups, _FRESH_MATCHES):
            most = len(self.best.case.moves) - 1
            if most < _FEW or self._spent > BUDGET * 2 // 3:
                return
            self._try(setup, partial(self._wander, player, most), most)

    def _wander(
        self, player: testing.Player, most: int, umpire: testing.Umpire, watchdog: Watchdog
    ) -> None:
        while len(umpire.moves) < most and not umpire.game.is_over:
            if player.sees_something_new(umpire.game):
                inspect(umpire, watchdog, past=False)
            seat, move = player.choose(umpire.game)
            self._spent += 1
            umpire.play(move, seat)
            watchdog.feed()
        inspect(umpire, watchdog)

    def simplify(self) -> None:
        """Drop one thing after another, for as long as the fault stays."""
        place, improved = 0, False
        while self._spent < BUDGET:
            simpler = next(islice(simpler_cases(self.best.case), place, None), None)
            if simpler is None and not improved:
                return
            if simpler is None:
                place, improved = 0, False
            elif self._keeps_fault(simpler):
                improved = True
            else:
                place += 1

    def _keeps_fault(self, simpler: Case) -> bool:
        start, moves = self.best.case
        # From the same start only fewer moves will do, or two ways could take turns for ever.
        return self._try_case(simpler, len(moves) - (simpler.start == start))


def _follow_loosely(
    moves: tuple[tuple[int, bh.Move], ...], umpire: testing.Umpire, watchdog: Watchdog
) -> None:
    """Make the moves that still fit. Pass at a new question, and play a blank for a lost card."""
    game = umpire.game
    for seat, move in moves:
        for _ in range(_FEW):
            if seat not in game.to_act and bh.PASS in game.legal_moves():
                umpire.play(bh.PASS)
        legal = game.legal_moves(seat)
        blanks = (each for each in legal if str(each).startswith("play robot-"))
        if fitting := move if move in legal else next(blanks, None):
            umpire.play(fitting, seat)
        watchdog.feed()
    inspect(umpire, watchdog)


def _cases_from_positions(case: Case, limit: float | None) -> list[Case]:
    """List each position that the moves pass through, with the moves that are left."""
    cases: list[Case] = []

    def note_positions(umpire: testing.Umpire, watchdog: Watchdog) -> None:
        for place in range(len(case.moves) + 1):
            rest, seats = case.moves[place:], umpire.game.table.seats
            position = Position.of(umpire.game)
            if position and all(seat in seats for seat, _ in rest):
                cases.append(Case(position, tuple((seats.index(s), move) for s, move in rest)))
            if rest:
                umpire.play(rest[0][1], rest[0][0])
            watchdog.feed()

    with suppress(bh.IllegalMove):  # A plugin that is not repeatable may go another way.
        trial(case.start, note_positions, (), limit)
    return cases
