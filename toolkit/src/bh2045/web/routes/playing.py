"""Following a match, and changing it."""

from fastapi import APIRouter

from bh2045.web.models import State
from bh2045.web.requests import NewMove, Undoing
from bh2045.web.routes.visitors import AVisit, AVisitor
from bh2045.web.streams import Stream

router = APIRouter(prefix="/matches/{match_id}")


@router.post("/moves")
async def make_move(visit: AVisit, new: NewMove) -> State:
    """Make a move. It is on the disk before the reply is sent."""
    await visit.match.play(new.move, visit.own_seat(), new.decision)
    return visit.state_after_change()


@router.get("")
async def read_state(visit: AVisit) -> State:
    """Get the match as your seat knows it. Without a seat you are a spectator."""
    return visit.state()


@router.get("/stream", response_class=Stream, status_code=200)
async def stream(visitor: AVisitor, match_id: str) -> Stream:
    """Get `{"version": N}` as a server-sent event, at once and after every change."""
    match = await visitor.lobby.find(match_id)
    visitor.lobby.bots.wake(match)
    return Stream(match, visitor.lobby.streams)


@router.post("/undo")
async def undo(visit: AVisit, undoing: Undoing) -> State:
    """Take back your last move and the bots' replies, if nobody plays from another device."""
    await visit.match.undo(visit.own_seat(), undoing.version)
    return visit.state_after_change()


@router.post("/resignation")
async def resign(visit: AVisit) -> State:
    """Give up the match. Among three or four, a bot takes your seat and the rest play on."""
    await visit.match.resign(visit.own_seat())
    return visit.state_after_change()
