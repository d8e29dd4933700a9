"""A copy, a save and a replay must each be the same game as the original."""

from collections.abc import Callable, Sequence

from bh2045_core.exceptions import FormatError, IllegalMove
from bh2045_core.files.records import replay
from bh2045_core.files.saves import dumps, loads
from bh2045_core.game import Game
from bh2045_core.pieces.moves import Move
from bh2045_core.testing.differences import games_differ
from bh2045_core.testing.invariants.change import Change
from bh2045_core.testing.isolation import Globals, with_lenders

LOOK_AHEAD = 8


def copies_agree(change: Change) -> str | None:
    twin = change.before.copy()
    # The events of a copy are slow to read, so they are fetched only to explain a difference.
    public = twin.play(change.move, change.seat)
    told = change.after.events(None)
    if twin.table == change.after.table and public == told[len(told) - len(public) :]:
        return None
    problem = games_differ(change.after, twin)
    return problem and f"the same move went two ways in two copies: {problem}"


def without_globals(change: Change, start: Globals) -> str | None:
    """Make the move again as a new process would, with the plugins' globals as they began."""
    now = Globals(with_lenders(change.after.table.ruleset))
    start.restore()
    try:
        return copies_agree(change)
    finally:
        now.restore()


def rests_on_globals(
    begin: Callable[[], Game], moves: Sequence[tuple[int, Move]], start: Globals, now: Globals
) -> bool:
    """Tell state from a cache: a later match, or a restart after each move, goes another way."""
    try:
        later = _course(begin, moves, lambda: None)
        start.restore()
        first, second = [_course(begin, moves, lambda: None) for _ in range(2)]
        start.restore()
        return not first == second == later == _course(begin, moves, start.restore)
    finally:
        now.restore()


def _course(
    begin: Callable[[], Game], moves: Sequence[tuple[int, Move]], between: Callable[[], None]
) -> list[object]:
    course: list[object] = []
    try:
        game = begin()
        for seat, move in moves:
            between()
            course += game.pending(seat).labels, game.play(move, seat)
        between()
        course += [game.table, *(game.view(seat) for seat in game.to_act)]
    except Exception as error:
        course.append(type(error))
    return course


def saves_agree(game: Game) -> str | None:
    loaded = loads(dumps(game), game.table.ruleset.plugins)
    if problem := games_differ(game, loaded):
        return f"a loaded save is not the game that was saved: {problem}"
    original = game.copy()
    for _ in range(LOOK_AHEAD):
        if original.is_over or original.legal_moves() != loaded.legal_moves():
            break
        move = original.legal_moves()[0]
        try:
            original.play(move)
        except Exception:
            return None  # Not the save's fault, and play will come to it.
        loaded.play(move)
    problem = games_differ(original, loaded)
    return problem and f"a loaded save goes on differently: {problem}"


def replays_agree(game: Game) -> str | None:
    try:
        record = game.record()
    except FormatError:
        return _undo_works(game)  # A position has no record, but an undo replays it too.
    problem = games_differ(game, replay(record, game.table.ruleset.plugins))
    return problem and f"its record replays as another match: {problem}"


def _undo_works(game: Game) -> str | None:
    if game.is_over:
        return None
    twin = game.copy()
    try:
        twin.play(twin.legal_moves()[0])
    except Exception:
        return None  # Another invariant's business.
    try:
        twin.undo()
    except IllegalMove as error:
        return str(error)
    problem = games_differ(game, twin)
    return problem and f"a move and an undo lead to another position: {problem}"
