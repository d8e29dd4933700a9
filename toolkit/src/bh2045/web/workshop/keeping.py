"""Each person's lists. A change makes a new version, so a match keeps the cards that it has."""

import asyncio
import time
from collections.abc import Collection, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

import bh2045_core as bh
from bh2045.spelling import squash
from bh2045.web import limits
from bh2045.web.database import Statement
from bh2045.web.lists import list_title
from bh2045.web.models import CardList, Kept, ListFacts
from bh2045.web.refusals import Refusal
from bh2045.web.requests import Draft
from bh2045.web.seats import new_secret
from bh2045.web.workers import CARDS, FILES, Lane
from bh2045.web.workshop import rows
from bh2045.web.workshop.examining import examine

if TYPE_CHECKING:
    from bh2045.web.lobby import Lobby

_SECONDS_TO_KEEP_AN_UNUSED_LIST = 24 * 60 * 60


def storing(found: CardList, text: bytes) -> list[Statement]:
    """Store a version of a list, and delete the old ones that no match or workshop holds."""
    expires = time.time() + _SECONDS_TO_KEEP_AN_UNUSED_LIST
    unkept = "id NOT IN (SELECT list FROM kept_lists)"
    return [
        (f"DELETE FROM lists WHERE expires < ? AND {unkept}", [time.time()]),
        ("INSERT OR IGNORE INTO lists VALUES (?, ?, ?, ?)", (found.id, found.name, expires, text)),
        ("UPDATE lists SET expires = ? WHERE id = ? AND expires", (expires, found.id)),
    ]


class Workshop:
    """One person's lists. They have one such object at a time, which makes changes in turn."""

    def __init__(self, lobby: "Lobby", person: str) -> None:
        self.lobby, self.person = lobby, person
        self._changing = asyncio.Lock()

    async def all(self) -> list[Kept]:
        """List them, the latest first."""
        query = "SELECT id, list, facts FROM kept_lists WHERE person = ? ORDER BY updated DESC"
        kept = []
        for kept_id, list_id, text in await self.lobby.database.read(query, self.person):
            facts = ListFacts.model_validate_json(text)
            title = list_title(facts.name)
            kept.append(Kept(id=kept_id, list_id=list_id, title=title, needs=[], **dict(facts)))
        for each in kept:
            wanted = set(each.card_ids if each.kind == "corrections" else ())
            for other in kept:
                if other.kind == "cards" and not wanted.isdisjoint(other.card_ids):
                    each.needs.append(other.id)
                    wanted -= set(other.card_ids)
        return kept

    async def find(self, kept_id: str) -> Kept:
        for each in await self.all():
            if each.id == kept_id:
                return each
        raise Refusal("not-found", "That list is not in your workshop.")

    async def plugins(self) -> dict[str, bh.Plugin]:
        ids = list(dict.fromkeys(each.list_id for each in await self.all()))
        return dict(zip(ids, await self.lobby.lists(ids), strict=True))

    async def rules_for(self, kept: Kept) -> list[bh.Plugin]:
        """Give a list with all that it needs."""
        lists = [each.list_id for each in await self.all() if each.id in (*kept.needs, kept.id)]
        return [*self.lobby.shelf.select(kept.expansions), *await self.lobby.lists(lists)]

    async def examine(
        self, name: str, data: bytes, only: str | None = None, lane: Lane = CARDS
    ) -> tuple[CardList, bytes]:
        job = partial(examine, name, data, self.lobby.shelf, await self.plugins(), only)
        return await self.lobby.workers.run(lane, job)

    async def contents(self, kept: Kept) -> CardList:
        return (await self.examine(*await self.lobby.stored_list(kept.list_id)))[0]

    async def keep(self, list_id: str, replacing: Collection[str]) -> Kept:
        """Add an upload. It is numbered if a list that stays has its name."""
        async with self._changing:
            name, text = await self.lobby.stored_list(list_id)
            kept = await self.all()
            if same := next((each for each in kept if each.list_id == list_id), None):
                return same
            gone = [each for each in kept if each.id in replacing]
            taken = {squash(each.name) for each in kept if each not in gone}
            names = (f"{name}_{n}" if n > 1 else name for n in count(1))
            name = next(each for each in names if squash(each) not in taken)
            others = [self._deleting(each) for each in gone[1:]]
            return await self._save(gone[0] if gone else None, name, text, others)

    async def rename(self, kept_id: str, title: str) -> Kept:
        async with self._changing:
            kept, name = await self.find(kept_id), self.lobby.shelf.list_name(f"{title}.csv")
            if any(squash(e.name) == squash(name) and e != kept for e in await self.all()):
                raise Refusal("bad-input", "Another of your lists has that name.")
            return await self._save(kept, name, (await self.lobby.stored_list(kept.list_id))[1])

    async def delete(self, kept_id: str) -> None:
        async with self._changing:
            await self._delete(await self.find(kept_id))

    async def draw(self, draft: Draft) -> CardList:
        """Try a card in its list, and keep nothing."""
        _, name, text, card_id = await self._drafted(draft)
        return (await self.examine(name, text, card_id))[0]

    async def put_card(self, draft: Draft) -> Kept:
        async with self._changing:
            kept, name, text, _ = await self._drafted(draft)
            return await self._save(kept, name, text)

    async def delete_card(self, kept_id: str, card_id: str) -> None:
        """A list goes with its last card."""
        async with self._changing:
            kept = await self.find(kept_id)
            if kept.card_ids == [card_id]:
                await self._delete(kept)
            else:
                name, text = await self.lobby.stored_list(kept.list_id)
                await self._save(
                    kept, name, await asyncio.to_thread(rows.without_row, text, card_id)
                )

    async def _drafted(self, draft: Draft) -> tuple[Kept | None, str, bytes, str]:
        """Give the list that a card goes into, its name, its text with the card, and the id."""
        everything, kind = await self.all(), "corrections" if draft.corrects else "cards"
        name = self.lobby.shelf.list_name(f"My {kind}")
        usual = next((each for each in everything if squash(each.name) == squash(name)), None)
        kept = await self.find(draft.kept) if draft.kept else usual
        if kept and kept.kind != kind:
            raise Refusal("bad-input", f"The list {kept.title} holds {kept.kind}. Choose another.")
        name, text = (
            await self.lobby.stored_list(kept.list_id)
            if kept
            else (name, rows.blank_list(corrects=draft.corrects))
        )
        taken = [card_id for each in everything for card_id in each.card_ids]
        card_id = draft.row.id or rows.free_id([*taken, *self.lobby.shelf.card_ids])
        row = draft.row.model_copy(update={"id": card_id})
        return kept, name, await asyncio.to_thread(rows.with_row, text, row), card_id

    async def _save(
        self, kept: Kept | None, name: str, data: bytes, along_with: Sequence[Statement] = ()
    ) -> Kept:
        if not kept:
            await self._check_room()
        found, text = await self.examine(name, data, lane=FILES)
        if not found.id:
            raise Refusal("bad-input", " ".join(each.message for each in found.mistakes[:3]))
        cards = [each.card for each in found.cards]
        starters = [card for card in cards if card["cost"] is None and found.kind == "cards"]
        facts = ListFacts(
            name=name,
            kind=found.kind,
            card_ids=[card["id"] for card in cards],
            teams=list(dict.fromkeys(card["team"] for card in starters)),
            expansions=found.expansions,
        )
        row = found.id, facts.model_dump_json(), time.time(), kept.id if kept else new_secret()
        await self.lobby.database.write(
            *storing(found, text),
            (
                "INSERT OR IGNORE INTO kept_lists VALUES (?, ?, '', '', '{}', NULL, 0)",
                (row[3], self.person),
            ),
            ("UPDATE kept_lists SET list = ?, facts = ?, updated = ? WHERE id = ?", row),
            *along_with,
        )
        return await self.find(row[3])

    async def _check_room(self) -> None:
        [(in_all,)] = await self.lobby.database.read("SELECT count(*) FROM kept_lists")
        if len(await self.all()) >= limits.KEPT_LISTS:
            raise Refusal("too-many", f"A workshop keeps {limits.KEPT_LISTS} lists. Delete one.")
        if in_all >= limits.KEPT_LISTS_IN_ALL:
            raise Refusal("too-many", f"This server keeps {limits.KEPT_LISTS_IN_ALL:,} lists.")

    async def _delete(self, kept: Kept) -> None:
        await self.lobby.database.write(self._deleting(kept))

    def _deleting(self, kept: Kept) -> Statement:
        self.lobby.pricings.forget(kept.id)
        return "DELETE FROM kept_lists WHERE id = ?", [kept.id]
