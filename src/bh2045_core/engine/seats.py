"""Who is looking, and which events it sees."""

from collections.abc import Iterable
from enum import Enum
from operator import index
from typing import Final, TypeAlias

from bh2045_core.events.base import Event, SecretEvent
from bh2045_core.exceptions import SetupError
from bh2045_core.words import quote


class Referee(Enum):
    """The type of `REFEREE`. It equals no text or number, so no request can ask for it."""

    REFEREE = "referee"


REFEREE: Final = Referee.REFEREE
"""The observer who sees every card."""


class Dealer(int, Enum):
    """The type of `DEALER`. No list of seats has a place for it, not even from the end."""

    DEALER = -100

    def __str__(self) -> str:
        return "dealer"

    def __repr__(self) -> str:
        return "DEALER"


DEALER: Final = Dealer.DEALER
"""Who answers for chance in a game with `dealer=True`. It is used as a seat is."""

Observer: TypeAlias = int | Referee | None
"""A seat, `None` for a spectator, or `REFEREE`."""


def whole_number(value: object) -> int | None:
    """Return the value as an `int` if it is an integer of any library's, and not a truth value."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return index(value)


def mover_name(seat: int) -> str:
    return "the dealer" if seat == DEALER else f"seat {seat}"


def checked_seat(seat: object, seats: int) -> int:
    number = seat if type(seat) is int else whole_number(seat)
    if number is None or not 0 <= number < seats:
        raise SetupError(f"there is no seat {quote(seat)}: the seats are 0 to {seats - 1}")
    return number


def checked_observer(seat: object, seats: int) -> Observer:
    if seat is None or seat is REFEREE:
        return seat
    return checked_seat(seat, seats)


def seen_by(events: Iterable[Event], observer: Observer) -> tuple[Event, ...]:
    """The one gate for secret events."""
    seen = []
    for event in events:
        if not isinstance(event, SecretEvent) or event.seat == observer or observer is REFEREE:
            seen.append(event)
        elif (masked := event.masked()) is not None:
            seen.append(masked)
    return tuple(seen)
