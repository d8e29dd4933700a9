"""Running the lab on a list's cards, in the background. A run goes on after a restart."""

import asyncio
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import bh2045_core as bh
from bh2045.web import limits
from bh2045.web.changes import digest
from bh2045.web.lists import without_folders
from bh2045.web.models import Price, Pricing
from bh2045.web.refusals import Refusal, refusal_for, sentence
from bh2045.web.workers import PRICES

if TYPE_CHECKING:
    from bh2045.web.lobby import Lobby

_IN_PLAY = ("id", "type", "revenue", "speed", "pinch_hit", "hits", "actions")


def _play_of(card: Mapping[str, Any]) -> str:
    """A price holds whatever a card is called, and whatever it costs."""
    return digest([card[field] for field in _IN_PLAY])


def _price(plugins: Sequence[bh.Plugin], ids: Sequence[str], gauge: Path) -> dict[str, Any]:
    """The worker tells how far it is through a file, since it has no other way back."""
    from bh2045 import lab  # The server itself has no use for it.

    def tell(done: int, total: int) -> None:
        bh.write_text(gauge, str(done / (total or 1)))

    tell(0, 1)
    try:
        ratings = lab.balance(expansions=plugins, cards=ids, progress=tell).ratings
    except bh.SetupError as error:
        raise Refusal("bad-input", sentence(without_folders(error))) from None
    return {
        each.card.id: {
            "play": _play_of(bh.unstructure(each.card)),
            "fair": max(round(cost.value), 0),
            "low": max(round(cost.low), 0),
            "high": max(round(cost.high), 0),
        }
        for each in ratings
        if (cost := each.fair_cost)
    }


@dataclass
class _Run:
    person: str
    task: asyncio.Task[None] | None = None
    gauge: Path | None = None
    done: float = 0


class Pricings:
    """The runs that are under way, by the id of their kept list. Each person has one at a time."""

    def __init__(self, lobby: "Lobby") -> None:
        self._lobby = lobby
        self._runs: dict[str, _Run] = {}
        self._problems: dict[str, str] = {}

    async def resume(self) -> None:
        query = "SELECT id, person, pricing FROM kept_lists WHERE pricing IS NOT NULL"
        for kept_id, person, ids in await self._lobby.database.read(query):
            if kept_id not in self._runs:
                self._begin(kept_id, _Run(person), json.loads(ids))

    async def start(self, kept_id: str, person: str, ids: Sequence[str]) -> None:
        if len(ids) > limits.CARDS_PRICED:
            raise Refusal(
                "too-large", f"Choose up to {limits.CARDS_PRICED} cards to price at once."
            )
        if any(run.person == person for run in self._runs.values()):
            raise Refusal("not-now", "Some of your cards are being priced. Wait, or cancel that.")
        if len(self._runs) >= limits.WAITING_PRICINGS:
            limit = limits.WAITING_PRICINGS
            raise Refusal("busy", f"The limit is {limit} lists to be priced. Try again later.")
        self._runs[kept_id] = run = _Run(person)
        try:
            await self._note(kept_id, json.dumps(ids))
        except Refusal:
            self.forget(kept_id)
            raise
        if self._runs.get(kept_id) is run:
            self._begin(kept_id, run, ids)

    async def cancel(self, kept_id: str) -> None:
        self.forget(kept_id)
        await self._note(kept_id, None)

    def forget(self, kept_id: str) -> None:
        self._problems.pop(kept_id, None)
        if (run := self._runs.pop(kept_id, None)) and run.task:
            run.task.cancel()

    def close(self) -> None:
        for kept_id in list(self._runs):
            self.forget(kept_id)

    def progress(self, kept_id: str) -> Pricing:
        if not (run := self._runs.get(kept_id)):
            return Pricing(status="idle", done=0, problem=self._problems.get(kept_id))
        with suppress(OSError):
            if run.gauge:
                run.done = min(max(run.done, float(run.gauge.read_text())), 1)
                return Pricing(status="running", done=run.done, problem=None)
        return Pricing(status="waiting", done=run.done, problem=None)

    async def prices(self, kept_id: str, cards: Iterable[Mapping[str, Any]]) -> dict[str, Price]:
        stored, plays = await self._stored(kept_id), {c["id"]: _play_of(c) for c in cards}
        return {id: Price(**each) for id, each in stored.items() if each["play"] == plays.get(id)}

    async def _stored(self, kept_id: str) -> dict[str, Any]:
        rows = await self._lobby.database.read(
            "SELECT prices FROM kept_lists WHERE id = ?", kept_id
        )
        return json.loads(rows[0][0]) if rows else {}

    async def _note(self, kept_id: str, ids: str | None) -> None:
        query = "UPDATE kept_lists SET pricing = ? WHERE id = ?"
        await self._lobby.database.write((query, (ids, kept_id)))

    def _begin(self, kept_id: str, run: _Run, ids: Sequence[str]) -> None:
        self._problems.pop(kept_id, None)
        self._runs[kept_id] = run
        run.task = asyncio.create_task(self._run(kept_id, run, ids))

    async def _run(self, kept_id: str, run: _Run, ids: Sequence[str]) -> None:
        lobby = self._lobby
        try:
            workshop = lobby.workshop(run.person)
            kept = await workshop.find(kept_id)
            plugins = await workshop.rules_for(kept)
            with TemporaryDirectory(prefix="bh2045-pricing-", ignore_cleanup_errors=True) as folder:
                run.gauge = Path(folder, "done")
                found = await lobby.workers.run(PRICES, partial(_price, plugins, ids, run.gauge))
            old = {id: e for id, e in (await self._stored(kept_id)).items() if id in kept.card_ids}
            query = "UPDATE kept_lists SET prices = ?, pricing = NULL WHERE id = ?"
            await lobby.database.write((query, (json.dumps(old | found), kept_id)))
        except Exception as error:
            self._problems[kept_id] = refusal_for(error).message
            with suppress(Refusal):
                await self._note(kept_id, None)
        self._runs.pop(kept_id, None)
