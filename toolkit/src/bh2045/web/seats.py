"""Seats that change hands. Nobody who has seen one hand of a match is given another."""

import secrets

from bh2045.seating import DEFAULT_BOT, check_names
from bh2045.web import limits
from bh2045.web.refusals import Refusal
from bh2045.web.stored import Seat, Setup


def new_secret() -> str:
    return secrets.token_hex(16)


def _changed(setup: Setup, number: int, **fields: object) -> Setup:
    seats = list(setup.seats)
    seats[number] = seats[number].model_copy(update=fields)
    return setup.model_copy(update={"seats": seats})


def invited_seat(setup: Setup, invitation: str, person: str | None) -> int:
    """Find the seat that an invitation is for, if this person may take it."""
    for number, seat in enumerate(setup.seats):
        if seat.invitation and secrets.compare_digest(
            seat.invitation.encode(), invitation.encode(errors="replace")
        ):
            if any(person in other.former for other in setup.seats if other is not seat):
                raise Refusal("forbidden", "You have seen another seat's cards in this match.")
            return number
    raise Refusal("forbidden", "This invitation has been used, or its link is not whole.")


def joined(setup: Setup, number: int, person: str, name: str) -> Setup:
    seat = setup.seats[number]
    if seat.person:
        setup = _changed(setup, number, former=[*seat.former, seat.person], name="")
    name = name or setup.seats[number].name
    setup = _changed(setup, number, person=person, name=name, invitation=None, bot=None)
    check_names([each.name for each in setup.seats])
    return setup


def with_stand_in(setup: Setup, number: int) -> Setup:
    """Let a bot play a person's seat, which stays theirs to take back."""
    return _changed(setup, number, bot=DEFAULT_BOT)


def with_invitation(setup: Setup, number: int) -> Setup:
    """Offer a seat to somebody new. Its holder keeps it until they accept."""
    seat = setup.seats[number]
    if len(seat.former) >= limits.HANDOVERS:
        raise Refusal("too-many", f"A seat can go to a new player {limits.HANDOVERS} times.")
    return _changed(setup, number, invitation=seat.invitation or new_secret())


def taken_back(setup: Setup, number: int) -> Setup:
    return _changed(setup, number, bot=None, invitation=None)


def for_a_new_match(seat: Seat) -> Seat:
    """Forget who held a seat before, and give it an invitation if it is empty."""
    invitation = new_secret() if seat.kind == "person" and not seat.person else None
    return seat.model_copy(update={"invitation": invitation, "former": []})
