"""The workshop: reading lists, keeping and changing them, and pricing and printing cards."""

import asyncio
from functools import partial
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response

from bh2045.web import limits
from bh2045.web.models import Bench, CardList, Done, FoundCards, Kept, Pricing
from bh2045.web.refusals import Refusal
from bh2045.web.requests import ChosenCards, Draft, Keeping, Renaming, Search
from bh2045.web.routes.starting import RAW_FILE, FileName
from bh2045.web.routes.visitors import AVisitor
from bh2045.web.workers import CARDS, FILES
from bh2045.web.workshop import browsing
from bh2045.web.workshop.examining import examine
from bh2045.web.workshop.keeping import Workshop, storing
from bh2045.web.workshop.rows import for_a_spreadsheet

router = APIRouter()


class Spreadsheet(Response):
    media_type = "text/csv"


async def _to_look_at(visitor: AVisitor) -> Workshop:
    visitor.lobby.looks.spend(visitor.address)
    return visitor.lobby.workshop(visitor.known())


async def _to_change(visitor: AVisitor) -> Workshop:
    workshop = visitor.lobby.workshop(visitor.known())
    visitor.lobby.uploads.spend(visitor.address)
    return workshop


Looking = Annotated[Workshop, Depends(_to_look_at)]
Changing = Annotated[Workshop, Depends(_to_change)]
ListIds = Annotated[
    list[str] | None,
    Query(max_length=limits.LISTS_IN_A_MATCH, description="The card lists that it needs."),
]


@router.post("/lists", openapi_extra=RAW_FILE)
async def upload_list(
    workshop: Changing, request: Request, name: FileName = "cards.csv", lists: ListIds = None
) -> CardList:
    """Read a list of cards or corrections, as CSV or a workbook, and store it if it is sound.

    It may correct the cards of `lists`, and those in your workshop.
    """
    lobby, ids = workshop.lobby, list(dict.fromkeys(lists or ()))
    own = dict(zip(ids, await lobby.lists(ids), strict=True)) | await workshop.plugins()
    job = partial(examine, lobby.shelf.list_name(name), await request.body(), lobby.shelf, own)
    found, text = await lobby.workers.run(FILES, job)
    if found.id:
        await lobby.database.write(*storing(found, text))
    return found


@router.get("/lists/{list_id}", response_class=Spreadsheet)
async def download_list(visitor: AVisitor, list_id: str) -> Spreadsheet:
    """Download a list as CSV."""
    visitor.lobby.looks.spend(visitor.address)
    name, text = await visitor.lobby.stored_list(list_id)
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}.csv"}
    return Spreadsheet(await asyncio.to_thread(for_a_spreadsheet, text), headers=headers)


@router.post("/cards")
async def search_cards(workshop: Looking, search: Search) -> FoundCards:
    """Find the cards that have all these words, yours first, and draw a page of them."""
    lobby = workshop.lobby
    if bans := search.bans:
        plugins = [*lobby.shelf.select(bans.expansions), *await lobby.lists(bans.lists)]
        job = partial(browsing.search_bans, search, lobby.shelf, plugins)
    else:
        own = list((await workshop.plugins()).values())
        job = partial(browsing.search_all, search, lobby.shelf, own)
    return await lobby.workers.run(CARDS, job)


@router.get("/workshop")
async def list_kept(workshop: Looking) -> list[Kept]:
    """List the lists that you keep, the latest first."""
    return await workshop.all()


@router.post("/workshop")
async def keep_list(workshop: Changing, keeping: Keeping) -> Kept:
    """Keep an uploaded list."""
    return await workshop.keep(keeping.list_id, keeping.replacing)


@router.post("/workshop/drawings")
async def draw_draft(workshop: Looking, draft: Draft) -> CardList:
    """Draw a card as it would be in its list, or give its mistakes. Nothing is kept."""
    found = await workshop.draw(draft)
    return found.model_copy(update={"id": None})


@router.post("/workshop/cards")
async def save_card(workshop: Changing, draft: Draft) -> Kept:
    """Add a card or a correction to a list, or replace the one with its id."""
    return await workshop.put_card(draft)


@router.get("/workshop/{kept_id}")
async def open_kept(workshop: Looking, kept_id: str) -> Bench:
    """Get one of your lists, with its cards drawn and their prices."""
    contents = await workshop.contents(kept := await workshop.find(kept_id))
    prices = await workshop.lobby.pricings.prices(kept.id, [each.card for each in contents.cards])
    return Bench(kept=kept, contents=contents, prices=prices)


@router.post("/workshop/{kept_id}/name")
async def rename_kept(workshop: Changing, kept_id: str, renaming: Renaming) -> Kept:
    """Rename a list."""
    return await workshop.rename(kept_id, renaming.title)


@router.delete("/workshop/{kept_id}")
async def delete_kept(workshop: Changing, kept_id: str) -> Done:
    """Delete a list. The matches that use it keep their cards."""
    await workshop.delete(kept_id)
    return Done()


@router.delete("/workshop/{kept_id}/cards/{card_id}")
async def delete_card(workshop: Changing, kept_id: str, card_id: str) -> Done:
    """Delete a card, and with its last card the list."""
    await workshop.delete_card(kept_id, card_id)
    return Done()


async def _holding(workshop: Workshop, kept_id: str, chosen: ChosenCards) -> Kept:
    kept = await workshop.find(kept_id)
    if not set(chosen.cards) <= set(kept.card_ids):
        raise Refusal("not-found", "One of those cards is not in the list.")
    return kept


@router.post("/workshop/{kept_id}/sheets")
async def draw_sheets(workshop: Looking, kept_id: str, chosen: ChosenCards) -> list[str]:
    """Draw these cards to print, as an SVG document for each sheet of nine."""
    plugins = await workshop.rules_for(await _holding(workshop, kept_id, chosen))
    return await workshop.lobby.workers.run(CARDS, partial(browsing.sheets, plugins, chosen.cards))


@router.post("/workshop/{kept_id}/pricing", status_code=202)
async def start_pricing(workshop: Changing, kept_id: str, chosen: ChosenCards) -> Pricing:
    """Start the lab on these cards. Their prices join the list when it is done."""
    kept, pricings = await _holding(workshop, kept_id, chosen), workshop.lobby.pricings
    await pricings.start(kept.id, workshop.person, list(dict.fromkeys(chosen.cards)))
    return pricings.progress(kept.id)


@router.get("/workshop/{kept_id}/pricing")
async def read_pricing(workshop: Looking, kept_id: str) -> Pricing:
    """See how far the lab is."""
    return workshop.lobby.pricings.progress((await workshop.find(kept_id)).id)


@router.delete("/workshop/{kept_id}/pricing")
async def cancel_pricing(workshop: Looking, kept_id: str) -> Done:
    """Stop the lab."""
    await workshop.lobby.pricings.cancel((await workshop.find(kept_id)).id)
    return Done()
