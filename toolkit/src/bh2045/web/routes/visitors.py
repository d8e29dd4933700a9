"""Who is asking, and about which match."""

from hashlib import sha256
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query, Request
from fastapi.security import HTTPBearer

from bh2045.web import states
from bh2045.web.lobby import Lobby
from bh2045.web.match import Match
from bh2045.web.models import State
from bh2045.web.refusals import Refusal

_KEY_LENGTHS = range(32, 257)
_KEY_HEADER = "Bh2045-Key"
_NO_KEY = (
    "Send a random key of 32 to 256 characters, "
    f"as 'Authorization: Bearer KEY' or '{_KEY_HEADER}: KEY'."
)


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
        is_still_mine = self.chosen_seat in self.match.setup.seats_of(self.visitor.person)
        return (self if is_still_mine else self._replace(chosen_seat=None)).state()


def person_of(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _key(request: Request) -> str | None:
    """The page has a header of its own, since a proxy's password needs `Authorization`."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return request.headers.get(_KEY_HEADER, token.strip() if scheme.lower() == "bearer" else None)


def _visitor(request: Request) -> Visitor:
    key = _key(request) or ""
    person = person_of(key) if len(key) in _KEY_LENGTHS else None
    address = request.client.host if request.client else ""
    return Visitor(request.app.state.lobby, address, person)


Cursor = Annotated[str, Query(max_length=40, description="The last state's `cursor`.")]
OwnSeat = Annotated[int | None, Query(description="Which of your seats, if you have several.")]


# Each is one dependency and not a chain, since resolving one costs FastAPI as much as a move.
class _Visitors(HTTPBearer):
    async def __call__(self, request: Request) -> Visitor:  # type: ignore[override]
        return _visitor(request)


class _Visits(HTTPBearer):
    async def __call__(  # type: ignore[override]
        self, request: Request, match_id: str, seat: OwnSeat = None, cursor: Cursor = ""
    ) -> Visit:
        visitor = _visitor(request)
        if _key(request) is not None:
            visitor.known()  # A mistyped key must not make a player a spectator.
        return visitor.at(await visitor.lobby.find(match_id), seat, cursor)


_SCHEME: dict[str, Any] = {"scheme_name": "key", "description": _NO_KEY}
AVisitor = Annotated[Visitor, Depends(_Visitors(**_SCHEME))]
AVisit = Annotated[Visit, Depends(_Visits(**_SCHEME))]
