"""Checks on what a house rule hands the engine. The official plugins are spared their cost."""

from collections.abc import Iterable

from bh2045_core.model.moves import RESIGN, Move
from bh2045_core.model.side import NOBODY
from bh2045_core.model.steps import Decision
from bh2045_core.words import quote


def vet_instances(values: Iterable[object], wanted: type, taker: str) -> None:
    for value in values:
        if isinstance(value, type):
            raise TypeError(f"{taker} takes an instance: write {value.__name__}(...)")
        if not isinstance(value, wanted):
            raise TypeError(f"{taker} takes a bh.{wanted.__name__}, not a {type(value).__name__}")
        hash(value)  # A list in it would be shared by all copies of the game.


def vet_seat(seat: object, seats: int) -> None:
    if type(seat) is not int or not 0 <= seat < seats:
        why = ": the first of three sides has no opponent" if seat == NOBODY else ""
        raise ValueError(f"there is no seat {quote(seat)}{why}")


def vet_moves(moves: tuple[Move, ...], decision: Decision) -> None:
    """See that a decision can be answered, and that each of its moves can be typed and recorded."""
    where = f"the decision {decision.kind!r}"
    if not moves:
        raise ValueError(f"{where} has no legal move")
    for move in moves:
        if not isinstance(move, Move) or not isinstance(move.args, tuple):
            raise TypeError(f"{where} offers {quote(move)}: write bh.Move('verb', ('arg', ...))")
        words = [move.verb, *move.args]
        if str(move).split() != words or "#" in str(move) or move == RESIGN:
            raise ValueError(
                f"{where} offers {quote(move)}: a move is made of single words, as text, "
                "without '#', and is not 'resign'"
            )
    if len({str(move).casefold() for move in moves}) < len(moves):
        raise ValueError(f"{where} offers the same move twice")
