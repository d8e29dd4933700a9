"""What must hold of a save's contents. A checksum finds accidents, but anybody can compute one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import NoneType
from typing import get_args

import attrs

from bh2045_core.engine.integrity import first_fault
from bh2045_core.engine.questions import Question
from bh2045_core.engine.table import Table
from bh2045_core.exceptions import Error, FormatError, PluginError
from bh2045_core.match.history import History
from bh2045_core.pieces.bases import RunnerPath
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move, match_move
from bh2045_core.pieces.terms import Action, Hit, Speed
from bh2045_core.pieces.values import Value, is_from_core
from bh2045_core.pipeline.mini_game import MiniGame
from bh2045_core.plugins.finding import describe_failure
from bh2045_core.views.building import build_view
from bh2045_core.words import printable

_SEAT_FIELDS = {"seat", "seats", "opponent", "other", "underdog", "buyers", "homes", "pairs"}
_LEAVES = (..., NoneType, bool, int, str, Card, Action, Hit, Speed, RunnerPath)  # No value is here.


def _impossible(fault: str) -> FormatError:
    return FormatError(f"the save holds an impossible position: {printable(fault)}")


def is_spoilt(table: Table) -> bool:
    """Say whether a table breaks a promise, as it may through a plugin's mistake."""
    try:
        _check_promises(table)
    except Error:
        return True
    return False


def ready(table: Table, *, spoilt: bool) -> Table:
    """Check a table that was just read, and give its pending decisions their moves."""
    if not spoilt:
        _check_promises(table)
    table.agenda.ask_again(table, _checked_secret_move)
    return table


def _checked_secret_move(question: Question, sealed: Move) -> Move:
    if (move := match_move(sealed, question.legal)) is None:
        raise _impossible("a secret move is not legal")
    return move


def check_shown(table: Table, history: History) -> None:
    """Check that the views can be made, and the events told."""
    told = list(table.agenda.newest_first())
    if fault := next(_stray_seats(told, len(table.sides)), None):
        raise _impossible(fault)
    try:
        for side in table.sides:
            build_view(table, side.seat, {})
        for value in (*told, *(memory for _, memory in table.memories.listed())):
            str(value)
    except Exception:
        # A mistake in a plugin's text must not cost anybody a match.
        if not _may_be_genuine(table, history):
            raise


def _may_be_genuine(table: Table, history: History) -> bool:
    """Only a replay tells it from a forgery, and not every game can be replayed."""
    rules = table.ruleset
    if history.setup is None or not rules.repeatable:
        return bool(rules.plugins)
    try:
        return history.copy().table_at(table.agenda.past, rules) == table
    except Exception:
        return False


def _faults(table: Table) -> Iterator[str]:
    agenda = table.agenda
    steps = [*agenda.steps, *agenda.secret_round, *(each.decision for each in agenda.pending)]
    yield from _stray_seats(steps, len(table.sides))
    for game in (step for step in steps if isinstance(step, MiniGame)):
        if not 2 <= len(set(game.seats)) == len(game.seats) <= 3:
            yield "a mini-game needs two or three different seats"
        if game.buy_row not in range(len(table.market.rows)):
            yield "a mini-game has a Buy Row that does not exist"
    if table.ranking:
        seats = sorted(seat for group in table.ranking for seat in group)
        if seats != list(range(len(table.sides))) or not all(table.ranking):
            yield "the ranking needs every seat once"
    for result in table.results:
        if len(result.seats) != len(result.runs) or len(set(result.seats)) < 2:
            yield "a result needs two seats or more, each with its runs"
        if result.winner not in (None, *result.seats):
            yield "a mini-game was won by a seat that did not play"
    for number, (wins, points) in table.awards:
        sizes = {len(wins), len(points or wins)}
        if number not in range(len(table.results)) or sizes != {len(table.sides)}:
            yield "a result's worth needs that result, and a number for each seat"
    if table.stage is not None and len(set(table.seats)) < 2:
        yield "a mini-game needs two sides or more"
    for side in table.sides:
        if side.automatic != (side.seat in table.ruleset.modes[table.mode].automatic):
            yield f"seat {side.seat} is not played as it is in {table.mode}"
        if not set(side.protected) <= set(range(1, len(side.threats) + 1)):
            yield f"seat {side.seat} has protected a threat that does not stand"
        if not side.automatic and not all(map(side.tracker.batches.get, side.lineup + side.hand)):
            yield f"seat {side.seat} has a card face down that never went there"
        if not all(side.tracker.batches.get(card) for card, _ in side.tracker.origins):
            yield f"seat {side.seat} has a card in a mix that never went there"
        for rider in side.riders:
            table.ruleset.abilities[rider]


def _stray_seats(values: Iterable[object], seats: int) -> Iterator[str]:
    """Look for seats that do not exist, in the core's own steps and events."""
    known = {None, *range(seats)}
    for value in values:
        if not isinstance(value, Value):
            continue
        naming_seats, holding_values = _fields_to_search(type(value))
        for name in naming_seats:
            held = getattr(value, name)
            if held not in known and not known.issuperset(_flat(held)):
                yield f"{value.kind} names a seat that does not exist"
        for name in holding_values:
            if held := getattr(value, name):
                yield from _stray_seats(_flat(held), seats)


@lru_cache(maxsize=1 << 8)
def _fields_to_search(kind: type[Value]) -> tuple[list[str], list[str]]:
    """Name the fields that hold the core's seats, and those whose type lets them hold a value."""
    fields = attrs.fields(kind)
    return (
        [f.name for f in fields if f.name in _SEAT_FIELDS and is_from_core(kind)],
        [f.name for f in fields if f.name not in _SEAT_FIELDS and not _is_plain(f.type)],
    )


def _is_plain(kind: object) -> bool:
    parts = get_args(kind)
    return all(map(_is_plain, parts)) if parts else kind in _LEAVES


def _flat(held: object) -> list[object]:
    return [each for item in held for each in _flat(item)] if isinstance(held, tuple) else [held]


def _check_promises(table: Table) -> None:
    if fault := first_fault(table) or next(_faults(table), None):
        raise _impossible(fault)
    for name, invariant in table.ruleset.invariants.items():
        try:
            invariant.check(table)
        except AssertionError as error:
            raise _impossible(f"it breaks the invariant {name!r}") from error
        except Exception as error:
            owner = table.ruleset.owner("invariant", name)
            raise PluginError(
                f"plugin {owner!r} failed to check the save: {describe_failure(error)}"
            ) from error
