"""Moves, and their text."""

from typing import NamedTuple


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


PASS = Move("pass")
RESIGN = Move("resign")


def parse_move(text: str) -> Move:
    verb, *args = text.split()
    return Move(verb, tuple(args))


def match_move(text: str, moves: tuple[Move, ...]) -> Move | None:
    """Find the move that this text names, whatever its letter case and spacing."""
    words = text.casefold().split()
    return next((move for move in moves if str(move).casefold().split() == words), None)


class CardMoves:
    """The moves that name one card, built once because every decision lists them."""

    __slots__ = ("buy", "demote", "on_deck", "turn", "turn_with_icon")

    def __init__(self, card_id: str, has_icon: bool) -> None:
        self.on_deck = Move("on-deck", (card_id,))
        self.buy = Move("buy", (card_id,))
        self.demote = Move("demote", (card_id,))
        play = Move("play", (card_id,))
        on_deck = Move("pinch-hit", (card_id, "on-deck"))
        lineup = Move("pinch-hit", (card_id, "lineup"))
        # Indexed by the sources of a pinch hitter: 1 for a card On Deck, plus 2 for a Lineup.
        self.turn_with_icon = (play,), (play, on_deck), (play, lineup), (play, on_deck, lineup)
        self.turn = self.turn_with_icon if has_icon else ((play,),) * 4
