"""What would give secrets away, and so waits until a match is over."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse

import bh2045_core as bh
from bh2045.spelling import squash
from bh2045.web import advice, records, states, team_files
from bh2045.web.match import Match
from bh2045.web.models import Pile, Review, State
from bh2045.web.reference import piles
from bh2045.web.refusals import Refusal
from bh2045.web.routes.designing import ListIds
from bh2045.web.routes.starting import RAW_FILE
from bh2045.web.routes.visitors import AVisitor, Cursor
from bh2045.web.seats import new_secret
from bh2045.web.stored import Position
from bh2045.web.workers import FILES, REVIEWS

router = APIRouter()


async def _finished(visitor: AVisitor, match_id: str) -> Match:
    match = await visitor.lobby.find(match_id)
    if match.is_live:
        raise Refusal("not-now", "That must wait until the match is over.")
    return match


Finished = Annotated[Match, Depends(_finished)]


@router.get("/matches/{match_id}/record", response_class=PlainTextResponse)
async def read_record(match: Finished) -> PlainTextResponse:
    """Download the record, which holds the seed and every move."""
    name = f"bh2045-{squash(ascii(match.setup.mode))}-{match.id[:6]}.txt"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return PlainTextResponse(match.game.record(), headers=headers)


@router.get("/matches/{match_id}/teams/{seat}", response_class=PlainTextResponse)
async def read_team(match: Finished, seat: int) -> PlainTextResponse:
    """Download a seat's team as it ended the match, as a team file."""
    names = match.progress.names
    if seat not in range(len(names)):
        raise Refusal("not-found", f"The seats are numbered from 0 to {len(names) - 1}.")
    text = bh.team_text(match.game.team(seat), match.position.plugins)
    headers = {"content-disposition": team_files.attachment(names[seat])}
    return PlainTextResponse(text, headers=headers)


@router.get("/matches/{match_id}/review")
async def read_review(visitor: AVisitor, match: Finished) -> Review:
    """Judge each move by what its seat knew. The first request takes some seconds."""
    lobby = visitor.lobby
    async with match.reviewing:
        if rows := await lobby.database.read(
            "SELECT review FROM reviews WHERE match = ?", match.id
        ):
            return Review.model_validate_json(rows[0][0])
        job = partial(advice.review, match.position, match.setup.made_up, match.progress.names)
        review = await lobby.workers.run(REVIEWS, job)
        row = match.id, review.model_dump_json()
        await lobby.database.write(("INSERT INTO reviews VALUES (?, ?)", row))
        return review


async def _games_through(match: Match, number: int) -> Sequence[bh.Game]:
    games = await asyncio.to_thread(records.every_game, match.position)
    if number not in range(len(games)):
        raise Refusal("not-found", f"The positions are numbered from 0 to {len(games) - 1}.")
    return games


@router.get("/matches/{match_id}/positions/{number}")
async def read_position(
    visitor: AVisitor, match: Finished, number: int, seat: int | None = None, cursor: Cursor = ""
) -> State:
    """Get the match after some moves, as any seat knew it. The default is your own."""
    games = await _games_through(match, number)
    seat = visitor.at(match).seat if seat is None else seat
    seat = None if seat in match.setup.made_up else seat
    state = states.state(match, visitor.person, seat, cursor, games[number])
    if number:
        state.last_move = records.last_move(games[number - 1], games[number], match.progress.names)
    return state


@router.get("/matches/{match_id}/positions/{number}/piles")
async def read_past_piles(match: Finished, number: int, seat: int | None = None) -> list[Pile]:
    """List the piles after some moves, as a seat knew them, or by default a spectator."""
    seat = None if seat in match.setup.made_up else seat
    return list(piles((await _games_through(match, number))[number], seat))


@router.post("/records", status_code=201, openapi_extra=RAW_FILE)
async def open_record(visitor: AVisitor, request: Request, lists: ListIds = None) -> State:
    """Open a record, to step through and review."""
    lobby, host, ids = visitor.lobby, visitor.known(), list(dict.fromkeys(lists or ()))
    lobby.uploads.spend(visitor.address)
    uploads = dict(zip(ids, await lobby.lists(ids), strict=True))
    job = partial(records.opened, await request.body(), lobby.shelf, uploads, host)
    setup, save = await lobby.workers.run(FILES, job)
    plugins = *lobby.shelf.select(setup.expansions), *(uploads[each] for each in setup.lists)
    position = Position(plugins, save)
    game = await asyncio.to_thread(position.game)
    match = await lobby.add(Match(lobby.database, new_secret(), setup, position, game))
    return visitor.at(match).state()
