"""One match in memory. Nobody sees a change before it is on the disk."""

import asyncio
import secrets
import time
from collections.abc import Sequence

import bh2045_core as bh
from bh2045 import seating
from bh2045.web.database import Database, Statement
from bh2045.web.names import seat_names
from bh2045.web.refusals import Refusal
from bh2045.web.stored import Position, Progress, Setup, digest_of
from bh2045.web.undoing import undone


class Match:
    """A game with its players. Its parts are replaced together, and never changed.

    Attributes:
        id: A secret, since it is all that a spectator needs.
        changing: Held by whoever is making a change.
        reviewing: Held while its review is looked up or made, so that it is made once.
        changed: Set at the next change, and then replaced.
        problem: Why a bot cannot move.
    """

    def __init__(
        self,
        database: Database,
        id: str,
        setup: Setup,
        position: Position,
        game: bh.Game,
        progress: Progress | None = None,
    ) -> None:
        self.id, self.setup, self.position, self.game = id, setup, position, game
        self.progress = progress or _progress(setup, game, 0, 0, digest_of(game))
        self.changing = asyncio.Lock()
        self.reviewing = asyncio.Lock()
        self.changed = asyncio.Event()
        self.problem: str | None = None
        self._database = database

    @property
    def is_live(self) -> bool:
        return self.progress.status == "playing"

    @property
    def bots_to_move(self) -> list[int]:
        return _bots_to_move(self.setup, self.progress)

    def first_statements(self) -> list[Statement]:
        """Return what writes a new match down."""
        row = self.id, self.setup.model_dump_json(), *_columns(self.setup, self.progress)
        return [
            ("INSERT INTO matches VALUES (?, ?, ?, ?, ?)", row),
            ("INSERT INTO saves VALUES (?, ?)", (self.id, self.position.save)),
            *self._people(self.setup),
            *(("UPDATE lists SET expires = NULL WHERE id = ?", [id]) for id in self.setup.lists),
        ]

    async def play(self, move: str, seat: int, decision: int) -> None:
        async with self.changing:
            game = self.game.copy()
            game.play(move, seat, decision=decision)
            is_midway = len(game.results) == self.progress.games and not game.is_over
            await self.commit(game, move=(seat, move) if is_midway and self._replays else None)

    @property
    def _replays(self) -> bool:
        """Whether its moves, which are quicker to write than a save, will lead to the same game.

        Anybody's Python may be edited before they are made again. A list that is edited is refused.
        """
        has_code = any(each.code for each in self.setup.fingerprints.values())
        repeats = all(plugin.repeatable for plugin in self.position.plugins)
        return repeats and not (has_code or self.setup.changes)

    async def resign(self, seat: int) -> None:
        async with self.changing:
            if not self.is_live:
                raise Refusal("not-now", "The match is over.")
            game = self.game.copy()
            game.resign(seat)
            await self.commit(game)

    async def undo(self, seat: int, version: int) -> None:
        async with self.changing:
            if self.is_live and not self.progress.told_since <= version <= self.progress.version:
                raise Refusal("stale", "That move has been undone already.")
            await self.commit(undone(self.setup, self.game, seat), retell=True)

    async def join(self, person: str, invitation: str, name: str) -> None:
        """Seat a friend. Whoever has a seat already keeps it, and uses up no invitation."""
        async with self.changing:
            if self.setup.seats_of(person):
                return
            seats = list(self.setup.seats)
            for number, seat in enumerate(seats):
                if seat.invitation and secrets.compare_digest(
                    seat.invitation.encode(), invitation.encode()
                ):
                    taken = {"person": person, "invitation": None, "name": name or seat.name}
                    seats[number] = seat.model_copy(update=taken)
                    seating.check_names([each.name for each in seats])
                    setup = self.setup.model_copy(update={"seats": seats})
                    await self.commit(setup=setup, retell=True)
                    return
            raise Refusal("forbidden", "This invitation is wrong, or somebody has used it.")

    async def commit(
        self,
        game: bh.Game | None = None,
        *,
        move: tuple[int, str] | None = None,
        setup: Setup | None = None,
        retell: bool = False,
        along_with: Sequence[Statement] = (),
    ) -> None:
        """Write a change, make it, and wake the watchers. The caller holds `changing`."""
        position, statements = self.position, list(along_with)
        if move:
            row = self.id, len(position.moves), *move
            statements.append(("INSERT INTO moves_since_save VALUES (?, ?, ?, ?)", row))
            position = position._replace(moves=(*position.moves, move))
        elif game:
            position = Position(position.plugins, await asyncio.to_thread(bh.dumps, game))
            statements += self._saving(position)
        if setup:
            statements += self._people(setup)
        digest = digest_of(game) if game else self.progress.digest
        game, setup, old = game or self.game, setup or self.setup, self.progress
        version = old.version + 1
        progress = _progress(setup, game, version, version if retell else old.told_since, digest)
        statements.append(self._setting_up(setup))
        query = "UPDATE matches SET progress = ?, bots_to_move = ?, updated = ? WHERE id = ?"
        await self._database.write(*statements, (query, (*_columns(setup, progress), self.id)))
        self.game, self.setup, self.position, self.progress = game, setup, position, progress
        self.wake_watchers()

    async def save_whole(self) -> None:
        """Replace the moves since the last save by a new save."""
        async with self.changing:
            position = Position(self.position.plugins, await asyncio.to_thread(bh.dumps, self.game))
            await self._database.write(*self._saving(position), self._setting_up(self.setup))
            self.position = position

    def _saving(self, position: Position) -> list[Statement]:
        return [
            ("UPDATE saves SET save = ? WHERE match = ?", (position.save, self.id)),
            ("DELETE FROM moves_since_save WHERE match = ?", [self.id]),
        ]

    def _setting_up(self, setup: Setup) -> Statement:
        """It goes with every write, since its fingerprints are renewed when a match is opened."""
        return "UPDATE matches SET setup = ? WHERE id = ?", (setup.model_dump_json(), self.id)

    def wake_watchers(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def _people(self, setup: Setup) -> list[Statement]:
        people = {setup.host, *(seat.person for seat in setup.seats if seat.person)}
        return [("INSERT OR IGNORE INTO people VALUES (?, ?)", (p, self.id)) for p in people]


def _progress(
    setup: Setup, game: bh.Game, version: int, told_since: int, digest: str | None
) -> Progress:
    return Progress(
        version=version,
        told_since=told_since,
        status="opened" if setup.is_record else "over" if game.is_over else "playing",
        names=seat_names([seat.name for seat in setup.seats], game),
        to_act=game.to_act,
        winner=game.winner,
        games=len(game.results),
        digest=digest,
        joint_winners=game.ranking[0] if game.is_over and game.winner is None else (),
    )


def _bots_to_move(setup: Setup, progress: Progress) -> list[int]:
    return [seat for seat in progress.to_act if setup.seats[seat].bot]


def _columns(setup: Setup, progress: Progress) -> tuple[str, bool, float]:
    return progress.model_dump_json(), bool(_bots_to_move(setup, progress)), time.time()
