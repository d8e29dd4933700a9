"""What a player can look up or ask."""

import asyncio
from functools import partial

from fastapi import APIRouter, Response

from bh2045.drawing import card_svg
from bh2045.web.advice import hints
from bh2045.web.models import BoxScores, Hints, Pile, Previews, Reference
from bh2045.web.previews import previews
from bh2045.web.reference import box_scores, piles, reference
from bh2045.web.refusals import Refusal
from bh2045.web.routes.visitors import AVisit, AVisitor
from bh2045.web.workers import ADVICE

router = APIRouter(prefix="/matches/{match_id}")


class Drawing(Response):
    media_type = "image/svg+xml"


@router.get("/previews")
async def read_previews(visit: AVisit) -> Previews:
    """See what each of your legal moves would do."""
    match = visit.match
    job = partial(previews, match.position, visit.seat_to_move(), match.progress.names)
    return await visit.visitor.lobby.workers.run(ADVICE, job)


@router.get("/hints")
async def read_hints(visit: AVisit) -> Hints:
    """Get each of your legal moves' chance of winning the mini-game, with a reason."""
    job = partial(hints, visit.match.position, visit.seat_to_move(), visit.match.progress.names)
    return await visit.visitor.lobby.workers.run(ADVICE, job)


@router.get("/piles")
async def read_piles(visit: AVisit) -> list[Pile]:
    """List every pile, with the cards in it that you may know."""
    return list(piles(visit.match.game, visit.seat))


@router.get("/box-score")
async def read_box_scores(visitor: AVisitor, match_id: str) -> BoxScores:
    """Get what each card has done, in the match and in each mini-game."""
    return await asyncio.to_thread(box_scores, (await visitor.lobby.find(match_id)).game.copy())


@router.get("/reference")
async def read_reference(visitor: AVisitor, match_id: str) -> Reference:
    """Get the match's lessons, keywords and cards."""
    return reference((await visitor.lobby.find(match_id)).game)


@router.get("/cards/{card_id:path}.svg", response_class=Drawing)
async def draw_card(visitor: AVisitor, match_id: str, card_id: str) -> Drawing:
    """Draw any card of the match's rules, wherever that card now is."""
    card = (await visitor.lobby.find(match_id)).game.table.ruleset.find_card(card_id)
    if card is None:
        raise Refusal("not-found", "This match has no such card.")
    return Drawing(card_svg(card), headers={"cache-control": "private, max-age=86400"})
