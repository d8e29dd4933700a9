"""Moves, and their text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bh2045_core.pieces.caching import cached


class Move(NamedTuple):
    """One answer to a decision.

    >>> str(Move("pinch-hit", ("ST-005", "lineup")))
    'pinch-hit ST-005 lineup'

    Attributes:
        verb: The first word of the move's text.
        args: The other words.
    """

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.args)))


_LONGEST_MOVE = 1000

PASS = Move("pass")
RESIGN = Move("resign")


def parse_move(text: str) -> Move:
    verb, *args = text.split()
    return Move(verb, tuple(args))


def match_move(given: object, moves: tuple[Move, ...]) -> Move | None:
    """Find a move among these, or the one that its text names in any letter case and spacing."""
    if isinstance(given, Move) and given in moves:
        return given
    has_words = isinstance(given, Move) and isinstance(given.args, Sequence)
    if not (has_words or isinstance(given, str)) or len(text := str(given)) > _LONGEST_MOVE:
        return None
    words = text.casefold().split()
    return next((move for move in moves if str(move).casefold().split() == words), None)


def moves_with(verb: str) -> Callable[[str], Move]:
    """Return what makes this verb's move for a card's id."""
    return cached(lambda card_id: Move(verb, (card_id,)))
