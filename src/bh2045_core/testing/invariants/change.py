"""What invariants and promises are given to look at."""

from typing import NamedTuple

from bh2045_core.events.base import Event
from bh2045_core.game import Game
from bh2045_core.pieces.moves import Move


class Change(NamedTuple):
    """One step of a match's history.

    Attributes:
        before: The game before the move.
        seat: Who makes it.
        move: The move.
        after: The game after it, at the next decision.
        events: All that it led to, secret events included.
    """

    before: Game
    seat: int
    move: Move
    after: Game
    events: tuple[Event, ...]
