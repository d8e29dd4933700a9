"""Playing a game under the invariants."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial
from typing import NoReturn, TypeVar

from bh2045_core.engine.mistakes import EndlessError, NoMoveError
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import REFEREE
from bh2045_core.events.base import Event
from bh2045_core.exceptions import Error, FormatError, IllegalMove, PluginError, SetupError
from bh2045_core.files.plugin_files import FILE_MODULES
from bh2045_core.game import Game
from bh2045_core.match.history import History
from bh2045_core.pieces.moves import Move, match_move
from bh2045_core.pieces.values import is_from_core
from bh2045_core.plugins.finding import describe_failure
from bh2045_core.plugins.lookup import ruleset
from bh2045_core.testing import invariants as named
from bh2045_core.testing.cases import Start, move_lines
from bh2045_core.testing.invariants import INVARIANTS
from bh2045_core.testing.invariants.change import Change
from bh2045_core.testing.invariants.repeatability import (
    LOOK_AHEAD,
    rests_on_globals,
    without_globals,
)
from bh2045_core.testing.isolation import Globals, with_lenders
from bh2045_core.testing.player import Player
from bh2045_core.words import printable, problem_list, unknown

T = TypeVar("T")

MINI_GAME_LIMIT = 2_000
"""The most moves from one result to the next. A hundred extra innings take about 500."""
RESULTS_LIMIT = 200
"""The most mini-games in a match. A Tournament has 27 at most."""

_NOT_REPEATABLE = "play depends on it, so a second match or a loaded save goes another way"


class Violation(AssertionError):
    """An invariant is broken. A note on it has the record or scenario that leads there.

    Attributes:
        invariant: The invariant's name.
        problem: What is wrong.
        moves: Each seat and move since the umpire took over, the one at fault included.
    """

    def __init__(
        self, invariant: str, problem: str, moves: Iterable[tuple[int, Move]] = ()
    ) -> None:
        self.invariant, self.problem, self.moves = invariant, problem, tuple(moves)
        super().__init__(invariant, problem, self.moves)

    def __str__(self) -> str:
        return f"{self.invariant}: {self.problem}"


class Umpire:
    """Makes the moves of a game, and raises `Violation` when an invariant is broken.

    `play` checks all that one move can show. `inspect` adds the slow checks, of saves, replays,
    views, samples and the moves not taken. Plugins' own invariants are checked at every decision.

    Args:
        start: A game, which it plays on, or a set-up or position from which to start one.
        invariants: The names of the engine's invariants to check. The default is all. A move that
            fails is always reported.

    Attributes:
        game: The game. Make its moves through the umpire.
        moves: Each seat and move so far, with any that is being tried.
    """

    def __init__(self, start: Game | Start, invariants: Iterable[str] | None = None) -> None:
        names = list(INVARIANTS if invariants is None else _known(invariants))
        self._checks = {name: each for name, each in INVARIANTS.items() if name in names}
        self._start = start.copy() if isinstance(start, Game) else start
        self.moves: list[tuple[int, Move]] = []
        rules = start.table.ruleset if isinstance(start, Game) else ruleset(start.expansions)
        _refuse_empty_checks(rules)
        self._plugins = with_lenders(rules)
        self._globals = Globals(self._plugins)
        self.game = start if isinstance(start, Game) else self._run(start.start)
        self._told = len(self.game.events(REFEREE))
        self._last_result = 0
        self._check_decision(None)

    def play(self, move: Move | str, seat: int | None = None) -> tuple[Event, ...]:
        """Make a legal move, by default for the first seat to act, and return all its events."""
        game = self.game
        seat = next(iter(game.to_act), 0) if seat is None else seat
        legal, before = game.legal_moves(seat), game.copy()
        found = match_move(move, legal)
        if found is None:
            before.play(move, seat)  # The game knows best why not.
            raise IllegalMove(f"'{move}' is not offered", legal)
        self.moves.append((seat, found))
        self._run(lambda: game.play(found, seat))
        news = game.events(REFEREE, self._told)
        self._told += len(news)
        is_set_up = before.table.card_count
        self._check_decision(Change(before, seat, found, game, news) if is_set_up else None)
        self._check_length(before)
        return news

    def inspect(self, *, past: bool = True) -> None:
        """Run the slow checks on the game as it stands.

        Args:
            past: Whether to save and replay its whole history too, which takes most of the time.
        """
        if not self.game.table.card_count:
            return
        if past and named.COPIES_AGREE in self._checks and self._rests_on_globals():
            self._fail(named.COPIES_AGREE, _NOT_REPEATABLE)
        game = _without_past(self.game) if self.moves and not past else self.game
        if self._checks.keys() & {named.MOVES_WORK, named.MATCH_ENDS}:
            self._try_every_move()
        for each in self._checks.values():
            if each.on_inspection:
                try:
                    self._apply(each.name, each.on_inspection, game)
                except Violation:
                    if game is self.game:
                        raise
                    # A rule that reads the past may have failed for the want of it.
                    self._apply(each.name, each.on_inspection, self.game)

    def _try_every_move(self) -> None:
        game, stuck = self.game, not self.game.is_over
        for seat in game.to_act:
            for move in game.legal_moves(seat):
                twin = game.copy()
                self.moves.append((seat, move))
                self._run(partial(twin.play, move, seat))
                self.moves.pop()
                stuck = stuck and twin.table == game.table
        if stuck:
            self._fail(named.MATCH_ENDS, "every legal move leads back to this same position")

    def _run(self, action: Callable[[], T]) -> T:
        """Let the engine and the plugins work, and see that they do it properly."""
        state = random.getstate() if named.NO_GLOBAL_RANDOM in self._checks else None
        try:
            result = action()
        except Exception as error:
            if isinstance(error, Error) and not (
                isinstance(error, PluginError) and error.__cause__
            ):
                raise  # The caller's own mistake, such as an unknown mode or a missing plugin.
            self._fail(_broken_by(error), _describe(error), error)
        if state and state != random.getstate():
            self._fail(
                named.NO_GLOBAL_RANDOM,
                "the global `random` was used, so the seed does not decide the match; "
                "take chance from table.chance",
            )
        return result

    def _check_decision(self, change: Change | None) -> None:
        if not self.game.table.card_count:
            return  # A dealer is still setting up.
        for each in self._checks.values():
            if change and each.each_move:
                self._apply(each.name, each.each_move, change)
            elif each.cheap and each.on_inspection:
                self._apply(each.name, each.on_inspection, self.game)
            if each.each_decision:
                self._apply(each.name, each.each_decision, self.game)
        if change and named.COPIES_AGREE in self._checks and self._globals.changed():
            self._apply(named.COPIES_AGREE, partial(without_globals, start=self._globals), change)
        for name, own in self.game.table.ruleset.invariants.items():
            try:
                holds = own.check(self.game.table)
            except Exception as error:
                self._fail(name, _describe(error), error)
            if holds is False:
                self._fail(name, "its check returned False")

    def _check_length(self, before: Game) -> None:
        if len(self.game.results) > len(before.results):
            self._last_result = len(self.moves)
        if named.MATCH_ENDS in self._checks:
            if len(self.moves) - self._last_result > MINI_GAME_LIMIT:
                self._fail(named.MATCH_ENDS, f"{MINI_GAME_LIMIT:,} moves have ended no mini-game")
            if len(self.game.results) > RESULTS_LIMIT:
                self._fail(named.MATCH_ENDS, f"{RESULTS_LIMIT} mini-games have not ended the match")

    def _apply(self, name: str, fault: Callable[[T], str | None], subject: T) -> None:
        try:
            problem = fault(subject)
        except Exception as error:
            self._fail(name, _describe(error), error)
        if problem and name == named.SAVES_AGREE:
            self._look_for_other_cause()
        if problem:
            self._fail(name, problem)

    def _look_for_other_cause(self) -> None:
        """Saves are compared by playing on, so a global or stray chance also sets them apart."""
        now, twin = Globals(self._plugins), copy(self)
        twin.game, twin.moves = self.game.copy(), self.moves.copy()
        self._globals.restore()
        try:
            for _ in range(LOOK_AHEAD):
                if not twin.game.is_over:
                    twin.play(twin.game.legal_moves()[0])
        finally:
            now.restore()

    def _rests_on_globals(self) -> bool:
        if not self._globals.changed():
            return False
        begin = self._start.copy if isinstance(self._start, Game) else self._start.start
        return rests_on_globals(begin, self.moves, self._globals, Globals(self._plugins))

    def _fail(self, name: str, problem: str, cause: Exception | None = None) -> NoReturn:
        # The checks make each move several times, so state in a global can break any of them.
        if name not in (named.COPIES_AGREE, named.NO_GLOBAL_RANDOM) and self._rests_on_globals():
            name, problem, cause = named.COPIES_AGREE, _NOT_REPEATABLE, None
        if name.endswith("-agree") and (changed := self._globals.changed()):
            problem = (
                f"the global {printable(', '.join(changed))} has changed, and {problem}; "
                "keep such state in a bh.Memory"
            )
        violation = Violation(name, problem, self.moves)
        violation.add_note(self._way_here())
        raise violation from cause

    def _way_here(self) -> str:
        if not isinstance(self._start, Game):
            return self._start.text(self.moves)
        try:
            head = self._start.record()
        except FormatError:
            head = "# From a sample or scenario:\n"
        return head + move_lines(self.moves)


def _refuse_empty_checks(rules: Ruleset) -> None:
    """A pass must mean something."""
    if rules.missing_returns:
        raise PluginError(problem_list(list(rules.missing_returns)))
    for name, own in rules.invariants.items() if sys.flags.optimize else ():
        if not getattr(own.check, "__module__", "").startswith(FILE_MODULES):
            raise SetupError(
                f"the invariant {name!r} cannot fail, since Python is dropping every assert: "
                "run it without -O and PYTHONOPTIMIZE"
            )


def _without_past(game: Game) -> Game:
    """Keep the table, and the latest of each of the plugins' events, which saves must hold too."""
    latest = {type(event): event for event in game.events(REFEREE)}
    own = [event for kind, event in latest.items() if not is_from_core(kind)]
    (table := game.table.copy()).agenda.start_past(own)
    return Game(table, History.of(table))


def _known(names: Iterable[str]) -> Iterator[str]:
    for name in [names] if isinstance(names, str) else names:
        if name not in INVARIANTS:
            raise SetupError(unknown("invariant", name, INVARIANTS))
        yield name


def _broken_by(error: Exception) -> str:
    cause = error.__cause__ or error
    if isinstance(cause, EndlessError | RecursionError):
        return named.MATCH_ENDS
    return named.MOVE_EXISTS if isinstance(cause, NoMoveError) else named.MOVES_WORK


def _describe(error: Exception) -> str:
    if isinstance(error, AssertionError):
        return printable(str(error).partition("\n")[0]) or "its assertion failed"
    return str(error) if isinstance(error, Error) else describe_failure(error)


def check(game: Game, *invariants: str) -> None:
    """Check a game as it stands, against the named invariants or all of them.

    Those that compare one decision with the next need moves: see `play_out` and `Umpire`.

    Raises:
        Violation: An invariant is broken.
    """
    Umpire(game, invariants or None).inspect()


def play_out(start: Game | Start, seed: int = 0, invariants: Iterable[str] | None = None) -> Game:
    """Let a `Player` finish a game under an `Umpire`, which inspects whatever is new to it.

    Raises:
        Violation: An invariant is broken.
    """
    umpire, player = Umpire(start, invariants), Player(seed)
    while not umpire.game.is_over:
        if player.sees_something_new(umpire.game):
            umpire.inspect(past=False)
        seat, move = player.choose(umpire.game)
        umpire.play(move, seat)
    umpire.inspect()
    return umpire.game
