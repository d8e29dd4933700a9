"""Who is asking, and about which match."""

from hashlib import sha256
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from bh2045.web import states
from bh2045.web.lobby import Lobby
from bh2045.web.match import Match
from bh2045.web.models import State
from bh2045.web.refusals import Refusal

_KEY_LENGTHS = range(32, 257)
_NO_KEY = "Send a random key of 32 to 256 characters, as 'Authorization: Bearer KEY'."


class Visitor(NamedTuple):
    """The sender of a request. A person is the hash of a key, so that no key is ever stored."""

    lobby: Lobby
    address: str
    person: str | None

    def known(self) -> str:
        if self.person is None:
            raise Refusal("no-key", _NO_KEY)
        return self.person

    def at(self, match: Match, seat: int | None = None, cursor: str = "") -> "Visit":
        if seat is not None and seat not in match.setup.seats_of(self.person):
            raise Refusal("forbidden", "That seat is not yours.")
        return Visit(self, match, seat, cursor)


class Visit(NamedTuple):
    """A request about one match."""

    visitor: Visitor
    match: Match
    chosen_seat: int | None
    cursor: str

    @property
    def seat(self) -> int | None:
        """The seat asked for, or else the visitor's first that must move, or else their first."""
        if self.chosen_seat is not None:
            return self.chosen_seat
        mine = self.match.setup.seats_of(self.visitor.person)
        return min(mine, key=lambda seat: seat not in self.match.progress.to_act, default=None)

    def own_seat(self) -> int:
        self.visitor.known()
        if (seat := self.seat) is None:
            raise Refusal("forbidden", "You have no seat in this match.")
        return seat

    def seat_to_move(self) -> int:
        if (seat := self.own_seat()) not in self.match.progress.to_act:
            raise Refusal("not-now", "It is not your move.")
        return seat

    def state(self) -> State:
        return states.state(self.match, self.visitor.person, self.seat, self.cursor)

    def state_after_change(self) -> State:
        self.visitor.lobby.bots.wake(self.match)
        return self.state()


def _visitor(request: Request, sent: HTTPAuthorizationCredentials | None) -> Visitor:
    person = None
    if sent and len(sent.credentials) in _KEY_LENGTHS:
        person = sha256(sent.credentials.encode()).hexdigest()
    elif "authorization" in request.headers:
        raise Refusal("no-key", _NO_KEY)
    address = request.client.host if request.client else ""
    return Visitor(request.app.state.lobby, address, person)


Cursor = Annotated[str, Query(max_length=40, description="The last state's `cursor`.")]
OwnSeat = Annotated[int | None, Query(description="Which of your seats, if you have several.")]


# Each is one dependency and not a chain, since resolving one costs FastAPI as much as a move.
class _Visitors(HTTPBearer):
    async def __call__(self, request: Request) -> Visitor:  # type: ignore[override]
        return _visitor(request, await super().__call__(request))


class _Visits(HTTPBearer):
    async def __call__(  # type: ignore[override]
        self, request: Request, match_id: str, seat: OwnSeat = None, cursor: Cursor = ""
    ) -> Visit:
        visitor = _visitor(request, await super().__call__(request))
        return visitor.at(await visitor.lobby.find(match_id), seat, cursor)


_SCHEME: dict[str, Any] = {"scheme_name": "key", "description": _NO_KEY, "auto_error": False}
AVisitor = Annotated[Visitor, Depends(_Visitors(**_SCHEME))]
AVisit = Annotated[Visit, Depends(_Visits(**_SCHEME))]
