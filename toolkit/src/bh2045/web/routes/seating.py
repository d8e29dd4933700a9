"""Taking a seat, handing it on, and leaving."""

from fastapi import APIRouter

from bh2045.web.clocks import clocks
from bh2045.web.models import Clock, Done, Invitation, State
from bh2045.web.requests import FormerKey, Handover, Invited, Joining
from bh2045.web.routes.visitors import AVisit, AVisitor, person_of
from bh2045.web.seats import invited_seat

router = APIRouter()


@router.post("/matches/{match_id}/invitation")
async def read_invitation(visit: AVisit, invited: Invited) -> Invitation:
    """See which seat an invitation is for, without using it."""
    visit.match.check_live()
    setup = visit.match.setup
    number = invited_seat(setup, invited.invitation, visit.visitor.person)
    return Invitation(seat=number, takes_over=setup.seats[number].person is not None)


@router.post("/matches/{match_id}/join")
async def join(visit: AVisit, joining: Joining) -> State:
    """Take the seat that an invitation is for."""
    await visit.match.join(visit.visitor.known(), joining.invitation, joining.name.strip())
    return visit.state_after_change()


@router.post("/matches/{match_id}/seats/{number}")
async def hand_over(visit: AVisit, number: int, handover: Handover) -> State:
    """Hand your seat to a bot or to a new invitation, or take it back.

    Any player may hand a seat to a bot once its `seconds_until_away` are 0.
    """
    await visit.match.hand_over(number, visit.visitor.known(), handover.to)
    return visit.state_after_change()


@router.get("/matches/{match_id}/clocks")
async def read_clocks(visit: AVisit) -> list[Clock]:
    """See how much longer each person may keep the table waiting."""
    return clocks(visit.match.setup, visit.match.progress)


@router.delete("/matches/{match_id}")
async def remove_match(visitor: AVisitor, match_id: str) -> Done:
    """Take a match off your list. A bot takes your seat; one that nobody has joined is deleted."""
    await visitor.lobby.remove(match_id, visitor.known())
    return Done()


@router.post("/key")
async def take_over_key(visitor: AVisitor, former: FormerKey) -> Done:
    """Add all the seats and lists of another key to your own. That key then has none."""
    if (person := visitor.known()) != (old := person_of(former.key)):
        visitor.lobby.uploads.spend(visitor.address)
        await visitor.lobby.change_key(old, person)
    return Done()
