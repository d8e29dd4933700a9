"""Cutting a case down to a few moves, for as long as it shows the same thing.

A scenario is best, since it starts just before the point and can drop every card that plays no
part. What needs a match's past, such as a plugin's memory, stays a record.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeAlias

import attrs

from bh2045_core.exceptions import Error
from bh2045_core.game import Game
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.plugins.lookup import ruleset
from bh2045_core.testing import dealing
from bh2045_core.testing.cases import Case, Script, Start
from bh2045_core.testing.isolation import isolated
from bh2045_core.testing.player import Player
from bh2045_core.testing.simpler import named_cards, simpler_cases
from bh2045_core.testing.starts import Position

Judge: TypeAlias = Callable[[Start, Script], Case | None]

_BUDGET = 30_000  # Work is counted in moves, so that a seed gives the same result.
_COST_OF_A_TRIAL = 30
_POSITIONS = 24  # Enough to reach back through a Buy Round, to the start of its mini-game.
_FEW = 3


def shrink(
    case: Case,
    shows: Judge,
    fresh: Iterable[Start] = (),
    *,
    as_scenario: bool = True,
    effort: float = 1,
) -> Case:
    """Return the smallest case found that shows what this one does.

    Args:
        case: A `Setup` or `Position`, with its moves. What it was asked to have stays.
        shows: Given a start and a script, which yields a game's seats and moves, it plays until
            the thing shows, and returns the case so far; or `None` if it never does.
        fresh: Other starts, from which to look for a shorter record.
        as_scenario: Whether a record may become a scenario.
        effort: How long to try, as a multiple of the default.
    """
    shrinker = _Shrinker(case, shows, _BUDGET * effort)
    if isinstance(case.start, Position) or not (as_scenario and shrinker.lift()):
        shrinker.look_for_shorter(fresh)
        if not (as_scenario and shrinker.best != case and shrinker.lift()):
            shrinker.simplify()
    return shrinker.best


class _Shrinker:
    def __init__(self, case: Case, shows: Judge, budget: float) -> None:
        self.best, self._shows, self._budget = case, shows, budget
        self._spent = 0

    def _run(self, start: Start, script: Script, most_moves: int) -> Case | None:
        self._spent += _COST_OF_A_TRIAL + most_moves
        try:
            found = self._shows(start, script)
        except Error:
            return None  # An impossible position, an illegal move or a missing plugin.
        return found if found and len(found.moves) <= most_moves else None

    def _try(self, case: Case, most_moves: int) -> bool:
        found = self._run(case.start, partial(_loosely, case.moves, most_moves), most_moves)
        self.best = found or self.best
        return bool(found)

    def lift(self) -> bool:
        """Start from a position just before the point, or an earlier one, and simplify that."""
        record, cases = self.best, _from_positions(self.best)
        if not cases or self._shows_too_soon(cases[0]):
            return False
        if not any(self._try(case, len(case.moves) + _FEW) for case in reversed(cases)):
            return False
        self.simplify()
        rules = ruleset(self.best.start.expansions)
        if named_cards(self.best).isdisjoint(dealing.kept_out(rules, "exhibition", 0, {})):
            return True
        self.best = record  # Only the match itself can tell how such a card got in.
        return False

    def _shows_too_soon(self, case: Case) -> bool:
        """If a scenario shows it where the match did not, the cause is what the scenario lacks."""
        start, moves = case
        if not (found := self._run(start, partial(_just, moves[:-1]), len(moves))):
            return False
        # The last of those moves may be one that was only tried.
        reached = len(self.best.moves) - len(moves) + len(found.moves)
        real = (self.best.moves[:count] for count in (reached, max(reached - 1, 0)))
        return not any(
            self._run(self.best.start, partial(_just, each), reached + 1) for each in real
        )

    def look_for_shorter(self, starts: Iterable[Start]) -> None:
        """Play new matches, each cut off before it is as long as the best so far."""
        player, limit = Player(), self._spent + self._budget * 2 / 3
        for start in starts:
            most = len(self.best.moves) - 1
            if most < _FEW or self._spent > limit:
                return
            self.best = self._run(start, player.script(most), most) or self.best

    def simplify(self) -> None:
        """Drop one thing after another, for as long as it still shows."""
        place, improved, limit = 0, False, self._spent + self._budget / 2
        tried = {repr(self.best)}  # Or two ways to say one thing could take turns for ever.
        while self._spent < limit:
            simpler = next(islice(self._simpler_cases(), place, None), None)
            if simpler is None and not improved:
                return
            if simpler is None:
                place, improved = 0, False
                continue
            former = self.best
            if (key := repr(simpler)) not in tried:
                tried.add(key)
                self._try(simpler, len(former.moves))
            improved |= self.best != former
            place += self.best == former

    def _simpler_cases(self) -> Iterator[Case]:
        yield from simpler_cases(self.best)
        start, moves = self.best
        if isinstance(start, Position) and moves[1:] and start.asked.keys() <= {"options"}:
            yield from _from_positions(self.best)[:0:-1]


def _just(moves: tuple[tuple[int, Move], ...], _game: Game) -> Iterator[tuple[int, Move]]:
    return iter(moves)


def _loosely(
    moves: tuple[tuple[int, Move], ...], most: int, game: Game
) -> Iterator[tuple[int, Move]]:
    """Make the moves that still fit, and the plainest at any other decision."""
    waiting = list(moves)
    for _ in range(most):
        if game.is_over:
            return
        fitting = (n for n, (s, move) in enumerate(waiting[:_FEW]) if move in game.legal_moves(s))
        place = next(fitting, None)
        if place == 0 or (place and (waiting[0][0] not in game.to_act or waiting[0][1] == PASS)):
            yield waiting[place]
            del waiting[: place + 1]
            continue
        seat, legal = game.to_act[0], game.legal_moves()
        if waiting and waiting[0][0] == seat and waiting[0][1].verb in {m.verb for m in legal}:
            del waiting[0]  # Its card is gone.
        blanks = (move for move in legal if str(move).startswith("play robot-"))
        yield seat, PASS if PASS in legal else next(blanks, legal[0])


def _from_positions(case: Case) -> list[Case]:
    """List the last positions that the moves pass through, each with the moves that are left."""
    start, moves = case
    games: list[Game] = []
    # The last move may fail, and a plugin that is not repeatable may go another way.
    with isolated(start.expansions), suppress(Error):
        if moves:
            games.append((game := start.start()).copy())
        for seat, move in moves[:-1]:
            game.play(move, seat)
            games.append(game.copy())
    return list(islice(_described(start, games, moves), _POSITIONS))[::-1]


def _described(
    start: Start, games: list[Game], moves: tuple[tuple[int, Move], ...]
) -> Iterator[Case]:
    asked = getattr(start, "asked", {})
    for place, game in reversed(list(enumerate(games))):
        if game.table.stage not in (None, games[-1].table.stage):
            return  # A scenario would make it part of this one.
        rest, seats = moves[place:], game.table.seats
        if all(seat in seats for seat, _ in rest) and (position := Position.of(game)):
            options = position.keys["options"].items() & asked.get("options", {}).items()
            position = attrs.evolve(position, asked={**asked, "options": dict(options)})
            yield Case(position, tuple((seats.index(seat), move) for seat, move in rest))
