"""All the matches of one server: starting them, finding them and listing them."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from pydantic import ValidationError

import bh2045_core as bh
from bh2045.web import limits, new_matches
from bh2045.web.bot_turns import BotTurns
from bh2045.web.database import Database
from bh2045.web.lists import list_plugin
from bh2045.web.match import Match
from bh2045.web.models import Summary
from bh2045.web.refusals import Refusal, log, whereabouts
from bh2045.web.reopening import reopen
from bh2045.web.requests import NewMatch
from bh2045.web.shelf import Shelf
from bh2045.web.stored import Position, Progress, Setup
from bh2045.web.streams import Streams
from bh2045.web.workers import Workers

_KEPT_IN_MEMORY = 500


class Lobby:
    """What the routes share."""

    def __init__(self, database: Database, shelf: Shelf, workers: Workers) -> None:
        self.database, self.shelf, self.workers = database, shelf, workers
        self.bots = BotTurns(self.workers)
        self.streams = Streams()
        self.new_matches = limits.Allowance(limits.MATCHES_A_MINUTE, "new matches")
        self.uploads = limits.Allowance(limits.UPLOADS_A_MINUTE, "uploads")
        # A match that anything still uses is found again, so there are never two of one.
        self._in_use: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()

    async def resume_bots(self) -> None:
        for (match_id,) in await self.database.read("SELECT id FROM matches WHERE bots_to_move"):
            with suppress(Refusal):
                await self.find(match_id)

    def stop_work(self) -> None:
        """End what would keep a request open."""
        self.streams.close()
        self.workers.close()

    async def close(self) -> None:
        """Save each match whole, so that it opens even if a later release changes a rule."""
        self.stop_work()
        await self.bots.close()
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

    async def lists(self, ids: Sequence[str]) -> list[bh.Plugin]:
        plugins = []
        for list_id in dict.fromkeys(ids):
            rows = await self.database.read("SELECT name, data FROM lists WHERE id = ?", list_id)
            if not rows:
                raise Refusal("not-found", "That card list is not here. Upload it again.")
            plugins.append(await asyncio.to_thread(list_plugin, *rows[0]))
        return plugins

    async def create(self, new: NewMatch, host: str) -> Match:
        expansions, lists = self.shelf.select(new.expansions), await self.lists(new.lists)
        setup = new_matches.requested(new, host, expansions, lists)
        return await self.add(self._deal(setup, (*expansions, *lists)))

    async def rematch(self, old: Match) -> Match:
        """Start a match with the same players, once however often it is asked for."""
        async with old.changing:
            if old.progress.status != "over":
                raise Refusal("not-now", "A rematch must wait until the match is over.")
            if old.setup.rematch:
                return await self.find(old.setup.rematch)
            match = self._deal(old.setup, old.position.plugins)
            linked = old.setup.model_copy(update={"rematch": match.id})
            await old.commit(setup=linked, along_with=match.first_statements())
            return self._keep(match)

    def _deal(self, setup: Setup, plugins: tuple[bh.Plugin, ...]) -> Match:
        game, save = new_matches.deal(setup, plugins)
        today = {"fingerprints": self.shelf.fingerprints_of(setup.expansions), "changes": []}
        setup = new_matches.with_new_secrets(setup).model_copy(update=today)
        position = Position(plugins, save)
        return Match(self.database, new_matches.new_secret(), setup, position, game)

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
        return self._keep(self._in_use.get(match_id) or await self._load(match_id))

    async def _load(self, match_id: str) -> Match:
        rows = await self.database.read(
            "SELECT setup, progress, save, seat, move FROM matches JOIN saves ON match = id "
            "LEFT JOIN moves_since_save USING (match) WHERE id = ? ORDER BY number",
            match_id,
        )
        if not rows:
            raise Refusal("not-found", "There is no such match.")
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
        return Match(self.database, match_id, setup, position, game, progress)

    async def summaries(self, person: str, skip: int) -> list[Summary]:
        rows = await self.database.read(
            "SELECT id, setup, progress, updated FROM people JOIN matches ON id = match "
            "WHERE person = ? ORDER BY updated DESC LIMIT ? OFFSET ?",
            person,
            limits.MATCHES_LISTED,
            skip,
        )
        found = []
        for match_id, setup_text, progress_text, updated in rows:
            with suppress(ValidationError):
                setup = Setup.model_validate_json(setup_text)
                progress = Progress.model_validate_json(progress_text)
                mine = setup.seats_of(person)
                found.append(
                    Summary(
                        id=match_id,
                        title=setup.title,
                        my_seats=mine,
                        my_turn=any(seat in progress.to_act for seat in mine),
                        winners=progress.winners,
                        updated=updated,
                        problem=self.shelf.lack(setup.expansions),
                        **progress.model_dump(include={"names", "status", "winner", "games"}),
                    )
                )
        return found
