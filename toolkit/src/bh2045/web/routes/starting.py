"""Ways into a match."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from bh2045.web import team_files
from bh2045.web.catalogue import catalogue
from bh2045.web.models import Catalogue, State, Summary, TeamFile
from bh2045.web.people import summaries
from bh2045.web.requests import NewMatch, Selection
from bh2045.web.routes.visitors import AVisit, AVisitor
from bh2045.web.workers import FILES

router = APIRouter()

RAW_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
FileName = Annotated[str, Query(max_length=300, description="The file's name.")]


@router.post("/catalogue")
async def read_catalogue(visitor: AVisitor, selection: Selection) -> Catalogue:
    """List what can be chosen for a match that has these expansions and lists."""
    lobby = visitor.lobby
    plugins = [*lobby.shelf.select(selection.expansions), *await lobby.lists(selection.lists)]
    return catalogue(lobby.shelf, plugins)


@router.get("/matches")
async def list_matches(
    visitor: AVisitor, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> list[Summary]:
    """List your matches, the latest first. To get older ones, skip those that you have."""
    return await summaries(visitor.lobby.database, visitor.lobby.shelf, visitor.known(), skip)


@router.post("/matches", status_code=201)
async def create_match(visitor: AVisitor, new: NewMatch) -> State:
    """Start a match. An empty object starts one against a bot."""
    host = visitor.known()
    visitor.lobby.new_matches.spend(visitor.address)
    return visitor.at(await visitor.lobby.create(new, host)).state()


@router.post("/matches/{match_id}/rematch")
async def rematch(visit: AVisit) -> State:
    """Go to a new match with the same set-up and players."""
    visitor = visit.visitor
    if visitor.known() != visit.match.setup.host:
        visit.own_seat()
    visitor.lobby.new_matches.spend(visitor.address)
    return visitor.at(await visitor.lobby.rematch(visit.match, visitor.known())).state()


@router.post("/teams", openapi_extra=RAW_FILE)
async def upload_team(visitor: AVisitor, request: Request, name: FileName = "Team") -> TeamFile:
    """Read a team file, to give its team to a seat of a new match. Nothing is kept."""
    lobby = visitor.lobby
    visitor.known()
    lobby.uploads.spend(visitor.address)
    job = partial(team_files.examine, name, await request.body(), lobby.shelf)
    return await lobby.workers.run(FILES, job)
