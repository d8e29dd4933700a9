"""The mistakes that a plugin's author can make, each with an error that says what to write."""

from collections.abc import Iterable
from functools import lru_cache

from bh2045_core.engine.side import NOBODY
from bh2045_core.pieces.moves import RESIGN, Move
from bh2045_core.words import quote

STEP_LIMIT = 20_000
"""The most steps, and the most events, that one move may lead to."""


class EndlessError(RuntimeError):
    """Play can never come to the next decision, or to the end of the match."""

    def __init__(self, why: str = "") -> None:
        super().__init__(
            why or f"one move went past the step limit of {STEP_LIMIT:,}: an endless loop?"
        )


class NoMoveError(ValueError):
    """A decision has no legal move."""


class AnswerError(ValueError):
    """What the plugins have answered to a hook cannot be used."""

    def __init__(self, hook: str, problem: str) -> None:
        super().__init__(hook, problem)
        self.hook = hook

    def __str__(self) -> str:
        return str(self.args[1])


class AllForbiddenError(AnswerError, NoMoveError):
    """Plugins have forbidden every move of a decision."""


def wrong_type(value: object, wanted: type, taker: str) -> TypeError:
    if isinstance(value, type):
        return TypeError(f"{taker} takes an instance: write {value.__name__}(...)")
    return TypeError(f"{taker} takes a bh.{wanted.__name__}, not a {type(value).__name__}")


def no_such_seat(seat: object) -> ValueError:
    why = ": the first of three sides has no opponent" if seat == NOBODY else ""
    return ValueError(f"there is no seat {quote(seat)}{why}")


def check_seats(named: Iterable[object], seats: int) -> None:
    for seat in named:
        if type(seat) is not int or not 0 <= seat < seats:
            raise no_such_seat(seat)


def checked_moves(moves: tuple[Move, ...], decision: str) -> tuple[Move, ...]:
    """See that each move of a decision of this kind can be typed and recorded."""
    try:
        if len({None, *map(_as_typed, moves)}) > len(moves):
            return moves
    except TypeError:
        pass  # A move holds a list, which is named below.
    for move in moves:
        if not isinstance(move, Move) or type(move.args) is not tuple:
            raise _offers(decision, f"{quote(move)}: write bh.Move('verb', ('arg', ...))")
        if _as_typed(move) is None:
            rule = "a move is made of single words, as text, without '#', and is not 'resign'"
            raise _offers(decision, f"{quote(move)}: {rule}")
    raise _offers(decision, "the same move twice")


def _offers(decision: str, what: str) -> ValueError:
    return ValueError(f"the decision {decision!r} offers {what}")


@lru_cache(maxsize=1 << 12, typed=True)  # A plain tuple may equal a move.
def _as_typed(move: object) -> str | None:
    if not isinstance(move, Move) or type(move.args) is not tuple:
        return None
    text = str(move)
    fits = text.split() == [move.verb, *move.args] and "#" not in text and move != RESIGN
    return text.casefold() if fits else None
