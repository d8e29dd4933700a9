"""The companion for a match with real cards. The server stores nothing of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from fastapi import APIRouter

import bh2045_core as bh
from bh2045.web import companion
from bh2045.web.companion import Following, RealMatch
from bh2045.web.models import Hint
from bh2045.web.routes.visitors import AVisitor, Visitor
from bh2045.web.workers import Lane

T = TypeVar("T")

router = APIRouter(prefix="/companion")
_LANE = Lane("Following a match", 2, 120)


async def _run(
    visitor: Visitor, work: Callable[[RealMatch, Sequence[bh.Plugin]], T], match: RealMatch
) -> T:
    lobby = visitor.lobby
    visitor.known()
    plugins = [*lobby.shelf.select(match.expansions), *await lobby.lists(match.lists)]
    return await lobby.workers.run(_LANE, partial(work, match, plugins))


@router.post("")
async def follow(visitor: AVisitor, match: RealMatch) -> Following:
    """Follow a match with real cards through its entries, and get the next question."""
    return await _run(visitor, companion.following, match)


@router.post("/hints")
async def hint_for_real_cards(visitor: AVisitor, match: RealMatch) -> Hint:
    """Get the best move of the seat whose hand is entered."""
    return await _run(visitor, companion.hint, match)
