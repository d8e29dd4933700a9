"""What the checks of a move are given to look at."""

from typing import NamedTuple

from bh2045_core.events.base import Event
from bh2045_core.game import Game
from bh2045_core.pieces.moves import Move


class Change(NamedTuple):
    """One move, with the game on either side of it and all its events, secret ones included."""

    before: Game
    seat: int
    move: Move
    after: Game
    events: tuple[Event, ...]
