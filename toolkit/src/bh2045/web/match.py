"""One match in memory. Nobody sees a change before it is on the disk."""

import asyncio
import time
from collections.abc import Collection, Sequence
from functools import reduce

import bh2045_core as bh
from bh2045.web import clocks, seats
from bh2045.web.database import Database, Statement
from bh2045.web.names import seat_names
from bh2045.web.refusals import Refusal
from bh2045.web.stored import Position, Progress, Setup, Waits, digest_of
from bh2045.web.undoing import undone


class Match:
    """A game with its players. Its parts are replaced together, and never changed.

    Attributes:
        id: A secret, since it is all that a spectator needs.
        changing: Held by whoever is making a change.
        reviewing: Held while its review is looked up or made, so that it is made once.
        changed: Set at the next change, and then replaced.
        problem: Why a bot cannot move.
        is_gone: Whether it has been called off.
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
        waits = clocks.waits_after(Waits(), game.to_act, ())
        self.progress = progress or _progress(setup, game, 0, 0, digest_of(game), waits)
        self.changing = asyncio.Lock()
        self.reviewing = asyncio.Lock()
        self.changed = asyncio.Event()
        self.problem: str | None = None
        self.is_gone = False
        self._database = database

    @property
    def is_live(self) -> bool:
        return self.progress.status == "playing"

    @property
    def bots_to_move(self) -> list[int]:
        """The bots' seats that owe a move, and those whose time has run out."""
        late = [seat for seat, due in self.deadlines.items() if due <= time.time()]
        return [] if self.is_gone else _bots_to_move(self.setup, self.progress) + late

    @property
    def deadlines(self) -> dict[int, float]:
        return clocks.deadlines(self.setup, self.progress)

    def first_statements(self) -> list[Statement]:
        """Return what writes a new match down."""
        row = self.id, self.setup.model_dump_json(), *_columns(self.setup, self.progress)
        return [
            ("INSERT INTO matches VALUES (?, ?, ?, ?, ?)", row),
            ("INSERT INTO saves VALUES (?, ?)", (self.id, self.position.save)),
            *map(self._listing, self.setup.people),
            *(("UPDATE lists SET expires = NULL WHERE id = ?", [id]) for id in self.setup.lists),
        ]

    async def play(self, move: str, seat: int, decision: int, *, by_bot: bool = False) -> None:
        async with self.changing:
            has_bot = bool(self.setup.seats[seat].bot)
            if by_bot and seat not in self.bots_to_move:
                raise bh.StaleMove("the seat has been taken back")
            if has_bot and not by_bot:
                raise Refusal("not-now", "A bot is playing for you. Take your seat back first.")
            game = self.game.copy()
            game.play(move, seat, decision=decision)
            is_midway = len(game.results) == self.progress.games and not game.is_over
            is_late = by_bot and not has_bot
            await self.commit(
                game,
                move=(seat, move) if is_midway and self._replays else None,
                present=() if is_late else [seat],
                late=seat if is_late else None,
            )

    @property
    def _replays(self) -> bool:
        """Whether its moves, which are quicker to write than a save, will lead to the same game.

        Anybody's Python may be edited before they are made again. A list that is edited is refused.
        """
        has_code = any(each.code for each in self.setup.fingerprints.values())
        repeats = all(plugin.repeatable for plugin in self.position.plugins)
        return repeats and not (has_code or self.setup.changes)

    def check_live(self) -> None:
        if not self.is_live:
            raise Refusal("not-now", "The match is over.")

    async def resign(self, seat: int) -> None:
        """Among more than two, a bot takes the seat, if there are others who can play on."""
        async with self.changing:
            self.check_live()
            if len(self.game.table.sides) > 2 and not (self.problem or self.setup.is_unjoined):
                await self.commit(setup=seats.with_stand_in(self.setup, seat))
            else:
                game = self.game.copy()
                game.resign(seat)
                await self.commit(game)

    async def undo(self, seat: int, version: int) -> None:
        async with self.changing:
            if self.is_live and not self.progress.told_since <= version <= self.progress.version:
                raise Refusal("stale", "That move has been undone already.")
            earlier = undone(self.setup, self.game, seat)
            await self.commit(earlier, retell=True, present=earlier.to_act)

    async def join(self, person: str, invitation: str, name: str) -> None:
        """Seat a friend. Whoever has a seat already keeps it, and uses up no invitation."""
        async with self.changing:
            if self.setup.seats_of(person):
                return
            self.check_live()
            number = seats.invited_seat(self.setup, invitation, person)
            # Nobody's time has been running out while a seat was empty.
            was_empty = not (self.setup.seats[number].person or self.setup.seats[number].bot)
            await self.commit(
                setup=seats.joined(self.setup, number, person, name),
                retell=True,
                present=self.progress.to_act if was_empty else [number],
                along_with=[self._listing(person)],
            )

    async def hand_over(self, number: int, person: str, to: str) -> None:
        """Give a seat to a bot or to an invitation, or take it back."""
        async with self.changing:
            self.check_live()
            setup = self.setup
            if number not in range(len(setup.seats)) or setup.seats[number].kind != "person":
                raise Refusal("not-found", "No person has that seat.")
            seat = setup.seats[number]
            if to == "bot":
                self._check_may_replace(number, person)
                await self.commit(setup=seats.with_stand_in(setup, number), present=[number])
            elif seat.person != person:
                raise Refusal("forbidden", "That seat is not yours.")
            elif to == "invitation":
                await self.commit(setup=seats.with_invitation(setup, number))
            else:
                await self.commit(
                    setup=seats.taken_back(setup, number),
                    present=[number] if seat.bot else (),
                    along_with=[self._listing(person)],
                )

    def _check_may_replace(self, number: int, person: str) -> None:
        seat = self.setup.seats[number]
        if person not in self.setup.people:
            raise Refusal("forbidden", "You have no seat in this match.")
        if seat.bot or person == (seat.person or self.setup.host):
            return
        waits = clocks.clocks(self.setup, self.progress)
        if not any(each.seat == number and not each.seconds_until_away for each in waits):
            wait = f"{clocks.patience(self.setup) / 60:,.0f} minutes"
            raise Refusal("not-now", f"A player must keep the table waiting for {wait} first.")

    async def remove(self, person: str) -> None:
        """Take the match off a person's list, so that it never waits for them again.

        A bot takes their seats. If nobody else has ever had one, the match is deleted instead.
        """
        async with self.changing:
            unlisting = "DELETE FROM people WHERE person = ? AND match = ?", (person, self.id)
            held = self.setup.seats_held_by(person)
            if self.is_live and self.setup.is_hosts_alone and person == self.setup.host:
                await self._database.write(
                    unlisting,
                    ("DELETE FROM matches WHERE id = ?", [self.id]),
                    ("DELETE FROM saves WHERE match = ?", [self.id]),
                    ("DELETE FROM moves_since_save WHERE match = ?", [self.id]),
                )
                self.is_gone = True
                self.wake_watchers()
            elif self.is_live and held:
                setup = reduce(seats.with_stand_in, held, self.setup)
                await self.commit(setup=setup, along_with=[unlisting])
            else:
                await self._database.write(unlisting)

    async def commit(
        self,
        game: bh.Game | None = None,
        *,
        move: tuple[int, str] | None = None,
        setup: Setup | None = None,
        retell: bool = False,
        present: Collection[int] = (),
        late: int | None = None,
        along_with: Sequence[Statement] = (),
    ) -> None:
        """Write a change, make it, and wake the watchers. The caller holds `changing`.

        `present` and `late` are as for `clocks.waits_after`.
        """
        if self.is_gone:
            raise Refusal("not-found", "This match has been called off.")
        position, statements = self.position, list(along_with)
        if move:
            row = self.id, len(position.moves), *move
            statements.append(("INSERT INTO moves_since_save VALUES (?, ?, ?, ?)", row))
            position = position._replace(moves=(*position.moves, move))
        elif game:
            position = Position(position.plugins, await asyncio.to_thread(bh.dumps, game))
            statements += self._saving(position)
        if setup:
            statements += map(self._listing, setup.people - self.setup.people)
        digest = digest_of(game) if game else self.progress.digest
        game, setup, old = game or self.game, setup or self.setup, self.progress
        version = old.version + 1
        waits = clocks.waits_after(old.waits, game.to_act, present, late)
        told_since = version if retell else old.told_since
        progress = _progress(setup, game, version, told_since, digest, waits)
        statements.append(self.setting_up(setup))
        query = "UPDATE matches SET progress = ?, bots_to_move = ?, updated = ? WHERE id = ?"
        await self._database.write(*statements, (query, (*_columns(setup, progress), self.id)))
        self.game, self.setup, self.position, self.progress = game, setup, position, progress
        self.wake_watchers()

    async def save_whole(self) -> None:
        """Replace the moves since the last save by a new save."""
        async with self.changing:
            position = Position(self.position.plugins, await asyncio.to_thread(bh.dumps, self.game))
            await self._database.write(*self._saving(position), self.setting_up(self.setup))
            self.position = position

    def _saving(self, position: Position) -> list[Statement]:
        return [
            ("UPDATE saves SET save = ? WHERE match = ?", (position.save, self.id)),
            ("DELETE FROM moves_since_save WHERE match = ?", [self.id]),
        ]

    def setting_up(self, setup: Setup) -> Statement:
        """It goes with every write, since its fingerprints are renewed when a match is opened."""
        return "UPDATE matches SET setup = ? WHERE id = ?", (setup.model_dump_json(), self.id)

    def wake_watchers(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def _listing(self, person: str) -> Statement:
        return "INSERT OR IGNORE INTO people VALUES (?, ?)", (person, self.id)


def _progress(
    setup: Setup, game: bh.Game, version: int, told_since: int, digest: str | None, waits: Waits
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
        waits=waits,
    )


def _bots_to_move(setup: Setup, progress: Progress) -> list[int]:
    return [seat for seat in progress.to_act if setup.seats[seat].bot]


def _columns(setup: Setup, progress: Progress) -> tuple[str, bool, float]:
    """A running clock counts as a bot to move, so that a restart sets it going again."""
    needs_bots = bool(_bots_to_move(setup, progress) or clocks.deadlines(setup, progress))
    return progress.model_dump_json(), needs_bots, time.time()
