"""Finding which pending decision a caller's move answers, or saying why it answers none."""

from collections.abc import Sequence
from enum import Enum
from typing import Final

from bh2045_core.exceptions import IllegalMove, SetupError, StaleMove
from bh2045_core.extending.steps import Decision
from bh2045_core.pieces.moves import Move, match_move
from bh2045_core.rulesets.failures import raise_blamed
from bh2045_core.state.seats import checked_seat, whole_number
from bh2045_core.state.table import Table
from bh2045_core.words import listed, printable, quote


class DefaultSeat(Enum):
    FIRST_TO_ACT = 0

    def __repr__(self) -> str:
        return "<first to act>"


FIRST: Final = DefaultSeat.FIRST_TO_ACT
_LONGEST_MOVE = 1000


def decision_id(counts: list[int], seat: int) -> int:
    # No two seats share an id, so a resent move is stale even if it names no seat.
    return counts[seat] * len(counts) + seat


def checked_answer(
    table: Table, counts: list[int], move: object, seat: object, given_id: object
) -> tuple[Decision, Move]:
    """Return the decision that a move answers, and the move as that decision lists it."""
    seat = _mover(table, seat)
    for pending, legal in table._asked:
        if pending.seat == seat:
            if given_id is not None:
                _check_id(given_id, decision_id(counts, seat), seat, legal)
            return pending, _among(table, pending, legal, move)
    if given_id is not None:
        _check_id(given_id, None, seat, ())
    if not table._asked:
        raise IllegalMove("the match is over, so no move is legal")
    waiting = listed(f"seat {each.seat}" for each, _ in table._asked)
    raise IllegalMove(f"seat {seat} has no legal move now: the game waits for {waiting}")


def _mover(table: Table, seat: object) -> int:
    if seat is None:
        raise IllegalMove("a spectator has no moves")
    if seat is FIRST:
        return table._asked[0][0].seat if table._asked else 0
    try:
        return checked_seat(seat, len(table.sides))
    except SetupError as error:
        raise IllegalMove(str(error)) from None


def _check_id(given: object, pending_id: int | None, seat: int, legal: tuple[Move, ...]) -> None:
    if isinstance(given, str) and len(given) < _LONGEST_MOVE and given.strip().isdecimal():
        given = int(given)  # As it comes from a form or a URL.
    if (number := whole_number(given)) is None:
        raise StaleMove(f"a decision's id is a whole number, not {quote(given)}", legal)
    if number != pending_id:
        raise StaleMove(f"decision {quote(given)} is not pending for seat {seat}", legal)


def _among(table: Table, pending: Decision, legal: tuple[Move, ...], move: object) -> Move:
    if isinstance(move, Move) and move in legal:
        return move
    has_words = isinstance(move, Move) and isinstance(move.args, Sequence)
    text = str(move) if has_words or isinstance(move, str) else None
    if text and len(text) < _LONGEST_MOVE and (found := match_move(text, legal)):
        return found
    raise IllegalMove(
        f"{quote(move if text is None else text)} is not legal for seat {pending.seat} at this "
        f"{pending.kind} decision{_why_not(table, pending, text)}; "
        f"the legal moves are: {', '.join(map(str, legal))}",
        legal,
    )


def _why_not(table: Table, pending: Decision, text: str | None) -> str:
    if not (text and len(text) < _LONGEST_MOVE and table._hooks.forbid):
        return ""
    table = table._copy()
    try:
        move = match_move(text, table._offered_moves(pending))
        reason = move and table._objection(pending, move)
    except Exception as error:
        raise_blamed(error, table)
    return f": {printable(reason)}" if reason else ""
