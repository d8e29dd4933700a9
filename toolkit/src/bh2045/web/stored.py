"""A match as the database holds it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel

import bh2045_core as bh
from bh2045.spelling import titled
from bh2045.web.changes import Fingerprint, digest
from bh2045.web.models import OptionValue, Status
from bh2045.web.refusals import gathering_doubts, sentence
from bh2045.web.requests import OwnTeam


class Seat(BaseModel, frozen=True):
    """A seat that is not automatic. A person is known by the hash of their key.

    A `bot` in a person's seat stands in for them. `former` are those who have handed it on.
    """

    kind: Literal["person", "bot"]
    name: str = ""
    team: str | OwnTeam | None = None
    bot: str | None = None
    person: str | None = None
    invitation: str | None = None
    former: list[str] = []

    @property
    def has_stand_in(self) -> bool:
        return self.kind == "person" and self.bot is not None


class Setup(BaseModel, frozen=True):
    """What a match is played with, and by whom.

    `fingerprints` are of its plugins that are not official. `changes` tell its players how a plugin
    or a list has come to differ since it began.
    """

    mode: str
    expansions: list[str]
    lists: list[str]
    options: dict[str, OptionValue | list[str]] = {}
    seats: list[Seat]
    host: str
    bot_seed: int = 0
    is_record: bool = False
    made_up: list[int] = []  # In a record from a real table, the seats whose hands nobody entered.
    rematch: str | None = None
    fingerprints: dict[str, Fingerprint] = {}
    changes: list[str] = []
    clock: int | None = None  # The seconds for each move.
    trying: str | None = None  # A card for the first seat's first hand.

    @property
    def title(self) -> str:
        return titled(self.mode)

    @property
    def people(self) -> set[str]:
        return {self.host, *(seat.person for seat in self.seats if seat.person)}

    @property
    def is_hosts_alone(self) -> bool:
        return self.people == {self.host} and not any(seat.former for seat in self.seats)

    @property
    def is_unjoined(self) -> bool:
        return self.is_hosts_alone and not all(seat.person or seat.bot for seat in self.seats)

    def seats_held_by(self, person: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if person and seat.person == person]

    def seats_of(self, person: str | None) -> list[int]:
        """List the seats whose cards a person may see: not a bot's that they play against."""
        held = self.seats_held_by(person)
        return [number for number in held if not self.seats[number].bot] or held


class Waits(BaseModel, frozen=True):
    """By seat, when its decision was put, and since when the clock has had to move for it."""

    asked: dict[int, float] = {}
    missing: dict[int, float] = {}


class Progress(BaseModel, frozen=True):
    """How a match stands, so that it can be listed without being opened.

    `told_since` is the version of the last undo or change of name. Events that were sent before
    it are no longer true. `digest` is `digest_of` the game, if its position is certain.
    """

    version: int
    told_since: int
    status: Status
    names: list[str]
    to_act: tuple[int, ...]
    winner: int | None
    games: int
    digest: str | None = None
    joint_winners: tuple[int, ...] = ()
    waits: Waits = Waits()

    @property
    def winners(self) -> list[int]:
        return list(self.joint_winners) if self.winner is None else [self.winner]


def digest_of(game: bh.Game) -> str:
    """Sum up the score, the diamonds and the piles. A later release must give the same answer."""
    sides = game.table.sides
    piles = [pile for s in sides for pile in (s.hand, s.lineup, s.in_play, s.dugout, s.minors)]
    ids = [sorted(card.id for card in pile) for pile in piles]
    return digest([ids, [(side.runs, [*side.bases], [*side.threats]) for side in sides]])


class Position(NamedTuple):
    """A save and the moves since, which is cheap to add to and to send to a worker."""

    plugins: tuple[bh.Plugin, ...]
    save: str
    moves: tuple[tuple[int, str], ...] = ()

    def saved(self) -> tuple[bh.Game, Sequence[str]]:
        """Return the game of the save, and a sentence for each list that is now read otherwise."""
        game, doubts = _loaded(self.save, self.plugins)
        return game.copy(), doubts

    def game(self) -> bh.Game:
        game, _ = self.saved()
        for seat, move in self.moves:
            game.play(move, seat)
        return game


@lru_cache(maxsize=32)
def _loaded(save: str, plugins: tuple[bh.Plugin, ...]) -> tuple[bh.Game, Sequence[str]]:
    with gathering_doubts() as doubts:
        return bh.loads(save, plugins), [*map(sentence, doubts)]
