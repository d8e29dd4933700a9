"""Finding which pending decision a caller's move answers, or saying why it answers none."""

import re
from enum import Enum
from typing import Final

from bh2045_core.engine.questions import Question, objection
from bh2045_core.engine.seats import DEALER, checked_seat, mover_name, whole_number
from bh2045_core.engine.table import Table
from bh2045_core.exceptions import IllegalMove, SetupError, StaleMove
from bh2045_core.match.history import EVENT_LIMIT, MOVE_LIMIT, History
from bh2045_core.pieces.moves import Move, match_move
from bh2045_core.plugins.failures import raise_blamed
from bh2045_core.words import listed, printable, quote


class DefaultSeat(Enum):
    FIRST_TO_ACT = 0

    def __repr__(self) -> str:
        return "<first to act>"


FIRST: Final = DefaultSeat.FIRST_TO_ACT
_LONGEST_ID = 1000
_ID = re.compile(r"\s*-?\d+\s*")


def checked_answer(
    table: Table, history: History, move: object, seat: object, given_id: object
) -> tuple[Question, Move]:
    """Return the question that a move answers, and the move as that question lists it."""
    pending = table.agenda.pending
    if seat is FIRST:
        question, mover = pending[0] if pending else None, 0
    else:
        question = table.agenda.question_for(mover := _checked_mover(table, seat))
    if given_id is not None:
        _check_id(given_id, question, history)
    if question is None:
        if not pending:
            raise IllegalMove("the match is over, so no move is legal")
        raise IllegalMove(f"{mover_name(mover)} has no legal move now: {waiting_for(table)}")
    if (found := match_move(move, question.legal)) is None:
        raise _refusal(table, question, move)
    if history.move_count >= MOVE_LIMIT or history.event_count >= EVENT_LIMIT:
        raise IllegalMove(
            f"the match has reached its limit of {MOVE_LIMIT:,} moves or {EVENT_LIMIT:,} events: "
            "it can still be saved, undone or resigned"
        )
    return question, found


def waiting_for(table: Table) -> str:
    return f"the game waits for {listed(mover_name(q.decision.seat) for q in table.agenda.pending)}"


def seat_or_dealer(table: Table, seat: object) -> int:
    if seat is DEALER or (table.unseen is not None and whole_number(seat) == DEALER):
        return DEALER
    return checked_seat(seat, len(table.sides))


def _checked_mover(table: Table, seat: object) -> int:
    if seat is None:
        raise IllegalMove("a spectator has no moves")
    try:
        return seat_or_dealer(table, seat)
    except SetupError as error:
        raise IllegalMove(str(error)) from None


def _check_id(given: object, question: Question | None, history: History) -> None:
    legal = question.legal if question else ()
    if isinstance(given, str) and len(given) < _LONGEST_ID and _ID.fullmatch(given):
        given = int(given)  # As it comes from a form or a URL.
    if (number := whole_number(given)) is None:
        raise StaleMove(f"a decision's id is a whole number, not {quote(given)}", legal)
    if question is None or number != history.decision_id(question.decision.seat):
        raise StaleMove(f"decision {quote(given)} is not pending for this seat", legal)


def _refusal(table: Table, question: Question, move: object) -> IllegalMove:
    decision, forbidden = question.decision, match_move(move, question.offered)
    try:
        reason = forbidden and objection(table := table.copy(), decision, forbidden)
    except Exception as error:
        raise_blamed(error, table)
    typed = str(move) if isinstance(move, Move) and isinstance(move.args, tuple) else move
    return IllegalMove(
        f"{quote(typed)} is not legal for {mover_name(decision.seat)} "
        f"at this {decision.kind} decision"
        f"{f': {printable(reason)}' if reason else ''}; "
        f"the legal moves are: {', '.join(map(str, question.legal))}",
        question.legal,
    )
