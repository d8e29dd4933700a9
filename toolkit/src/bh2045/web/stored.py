"""A match as the database holds it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel

import bh2045_core as bh
from bh2045.web.models import OptionValue, Status
from bh2045.words import titled


class Seat(BaseModel, frozen=True):
    """A seat that is not automatic. A person is known by the hash of their key."""

    kind: Literal["person", "bot"]
    name: str = ""
    team: str | None = None
    bot: str | None = None
    person: str | None = None
    invitation: str | None = None


class Setup(BaseModel, frozen=True):
    """What a match is played with, and by whom."""

    mode: str
    expansions: list[str]
    lists: list[str]
    options: dict[str, OptionValue | list[str]] = {}
    seats: list[Seat]
    host: str
    bot_seed: int = 0
    is_record: bool = False
    rematch: str | None = None

    @property
    def title(self) -> str:
        return titled(self.mode)

    def seats_of(self, person: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if person and seat.person == person]


class Progress(BaseModel, frozen=True):
    """How a match stands, so that it can be listed without being opened.

    `told_since` is the version of the last undo or change of name. Events that were sent before
    it are no longer true.
    """

    version: int
    told_since: int
    status: Status
    names: list[str]
    to_act: tuple[int, ...]
    winner: int | None
    games: int


class Position(NamedTuple):
    """A save and the moves since, which is cheap to add to and to send to a worker."""

    plugins: tuple[bh.Plugin, ...]
    save: str
    moves: tuple[tuple[int, str], ...] = ()

    def game(self) -> bh.Game:
        game = _loaded(self.save, self.plugins).copy()
        for seat, move in self.moves:
            game.play(move, seat)
        return game


_loaded = lru_cache(maxsize=32)(bh.loads)
