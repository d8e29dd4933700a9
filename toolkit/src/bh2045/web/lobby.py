"""All the matches of one server: starting them, finding them and listing them."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from functools import reduce
from weakref import WeakValueDictionary

from pydantic import ValidationError

import bh2045_core as bh
from bh2045.web import limits, new_matches, seats
from bh2045.web.bot_turns import BotTurns
from bh2045.web.database import Database
from bh2045.web.lists import list_plugin
from bh2045.web.match import Match
from bh2045.web.people import check_may_merge, key_statements, with_new_key
from bh2045.web.refusals import Refusal, log, whereabouts
from bh2045.web.reopening import reopen
from bh2045.web.requests import NewMatch
from bh2045.web.shelf import Shelf
from bh2045.web.stored import Position, Progress, Setup, Waits
from bh2045.web.streams import Streams
from bh2045.web.workers import Workers
from bh2045.web.workshop.keeping import Workshop
from bh2045.web.workshop.pricing import Pricings

_KEPT_IN_MEMORY = 500
_NO_MATCH = "There is no such match. It may have been called off, or its link cut short."


class Lobby:
    """What the routes share."""

    def __init__(self, database: Database, shelf: Shelf, workers: Workers) -> None:
        self.database, self.shelf, self.workers = database, shelf, workers
        self.bots = BotTurns(self.workers, self._on_time)
        self.streams = Streams()
        self.new_matches = limits.Allowance(limits.MATCHES_A_MINUTE, "new matches")
        self.uploads = limits.Allowance(limits.UPLOADS_A_MINUTE, "uploads")
        self.looks = limits.Allowance(limits.LOOKS_A_MINUTE, "drawings and searches")
        self.pricings = Pricings(self)
        self._workshops: WeakValueDictionary[str, Workshop] = WeakValueDictionary()
        # A match that anything still uses is found again, so there are never two of one.
        self._in_use: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()
        self._resuming: set[asyncio.Task[None]] = set()
        self._changing_keys = asyncio.Lock()
        self._keys_changed = 0

    async def resume_work(self) -> None:
        await self.pricings.resume()
        for (match_id,) in await self.database.read("SELECT id FROM matches WHERE bots_to_move"):
            await self._resume(match_id)

    async def _resume(self, match_id: str) -> None:
        with suppress(Refusal):
            await self.find(match_id)

    def _on_time(self, match_id: str) -> None:
        self._resuming.add(task := asyncio.create_task(self._resume(match_id)))
        task.add_done_callback(self._resuming.discard)

    def stop_work(self) -> None:
        """End what would keep a request open."""
        self.streams.close()
        self.pricings.close()
        self.workers.close()

    async def close(self) -> None:
        """Save each match whole, so that it opens even if a later release changes a rule."""
        self.stop_work()
        await self.bots.close()
        await asyncio.gather(*self._resuming)
        unsaved = await self.database.read("SELECT DISTINCT match FROM moves_since_save")
        saving = [self._save_whole(match_id) for (match_id,) in unsaved]
        await asyncio.gather(*saving, return_exceptions=True)  # Where one fails, its moves remain.
        await self.database.close()

    async def _save_whole(self, match_id: str) -> None:
        match = await self.find(match_id)
        if (
            match.progress.digest
        ):  # A position that is in doubt waits for its plugin to be put back.
            await match.save_whole()

    def workshop(self, person: str) -> Workshop:
        return self._workshops.setdefault(person, Workshop(self, person))

    async def stored_list(self, list_id: str) -> tuple[str, bytes]:
        """Give a list's name and text."""
        for name, text in await self.database.read(
            "SELECT name, data FROM lists WHERE id = ?", list_id
        ):
            return name, text
        raise Refusal("not-found", "That card list is not here. Upload it again.")

    async def lists(self, ids: Sequence[str]) -> list[bh.Plugin]:
        return [
            await asyncio.to_thread(list_plugin, *await self.stored_list(list_id))
            for list_id in dict.fromkeys(ids)
        ]

    async def create(self, new: NewMatch, host: str) -> Match:
        expansions, lists = self.shelf.select(new.expansions), await self.lists(new.lists)
        setup = new_matches.requested(new, host, expansions, lists)
        return await self.add(self._deal(setup, (*expansions, *lists)))

    async def rematch(self, old: Match, person: str) -> Match:
        """Start a match with the same players, once however often it is asked for."""
        async with old.changing:
            if old.progress.status != "over":
                raise Refusal("not-now", "A rematch must wait until the match is over.")
            # An earlier rematch may have been called off.
            if not await self.database.read(
                "SELECT 1 FROM saves WHERE match = ?", old.setup.rematch
            ):
                setup = reduce(seats.taken_back, old.setup.seats_held_by(person), old.setup)
                match = self._deal(setup.model_copy(update={"rematch": None}), old.position.plugins)
                linked = old.setup.model_copy(update={"rematch": match.id})
                await old.commit(setup=linked, along_with=match.first_statements())
                return self._keep(match)
        return await self.find(str(old.setup.rematch))

    def _deal(self, setup: Setup, plugins: tuple[bh.Plugin, ...]) -> Match:
        game, save = new_matches.deal(setup, plugins)
        today = {"fingerprints": self.shelf.fingerprints_of(setup.expansions), "changes": []}
        setup = new_matches.with_new_secrets(setup).model_copy(update=today)
        position = Position(plugins, save)
        return Match(self.database, seats.new_secret(), setup, position, game)

    async def add(self, match: Match) -> Match:
        await self.database.write(*match.first_statements())
        return self._keep(match)

    def _keep(self, match: Match) -> Match:
        match = self._in_use.setdefault(match.id, match)
        self._recent[match.id] = match
        self._recent.move_to_end(match.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        if not match.problem:
            self.bots.wake(match)
        return match

    async def find(self, match_id: str) -> Match:
        match = self._in_use.get(match_id)
        while not match:
            keys_changed, match = self._keys_changed, await self._load(match_id)
            async with self._changing_keys:
                if keys_changed != self._keys_changed:  # What was read may name an old key.
                    match = None
        if match.is_gone:
            raise Refusal("not-found", _NO_MATCH)
        return self._keep(match)

    async def _load(self, match_id: str) -> Match:
        rows = await self.database.read(
            "SELECT setup, progress, save, updated, seat, move FROM matches "
            "JOIN saves ON match = id LEFT JOIN moves_since_save USING (match) "
            "WHERE id = ? ORDER BY number",
            match_id,
        )
        if not rows:
            raise Refusal("not-found", _NO_MATCH)
        moves = tuple((seat, move) for *_, seat, move in rows if move is not None)
        try:
            setup = Setup.model_validate_json(rows[0][0])
            progress = Progress.model_validate_json(rows[0][1])
            if lack := self.shelf.lack(setup.expansions):
                raise Refusal("unplayable", lack)
            plugins = *self.shelf.select(setup.expansions), *await self.lists(setup.lists)
        except (bh.Error, ValidationError) as error:
            log.error("a match cannot be opened: %s", whereabouts(error))
            raise Refusal("unplayable", "This match cannot be opened. It is damaged.") from None
        stored = setup, progress, Position(plugins, rows[0][2], moves)
        setup, progress, position, game = await asyncio.to_thread(reopen, self.shelf, *stored)
        # A match of version 1 has waited since it was last written.
        asked = {seat: progress.waits.asked.get(seat, rows[0][3]) for seat in progress.to_act}
        waits = Waits(asked=asked, missing=progress.waits.missing)
        progress = progress.model_copy(update={"waits": waits})
        return Match(self.database, match_id, setup, position, game, progress)

    async def remove(self, match_id: str, person: str) -> None:
        """Take a match off a person's list, even one that cannot be opened."""
        try:
            match = await self.find(match_id)
        except Refusal:
            query = "DELETE FROM people WHERE person = ? AND match = ?"
            await self.database.write((query, (person, match_id)))
        else:
            await match.remove(person)
            self.bots.wake(match)

    async def change_key(self, old: str, new: str) -> None:
        """Give all that one person has to another, in one write."""

        def held() -> list[Match]:
            return [each for each in self._in_use.values() if old in each.setup.people]

        async with AsyncExitStack() as locks:
            await locks.enter_async_context(self._changing_keys)
            await check_may_merge(self.database, old, new)
            for match in held():
                await locks.enter_async_context(match.changing)
            renamed = {match: with_new_key(match.setup, old, new) for match in held()}
            await self.database.write(*key_statements(old, new, renamed))
            for match, setup in renamed.items():
                match.setup = setup
            self._keys_changed += 1
