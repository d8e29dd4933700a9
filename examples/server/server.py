"""A small match service, to copy: SQLite holds the saves, and each seat has a secret token."""

import argparse
import secrets
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Annotated, Any

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, StrictInt

import bh2045_core as bh

LOOPBACK = "127.0.0.1"
TABLES = """
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS matches (id TEXT PRIMARY KEY, save TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, match TEXT, seat INTEGER);
"""
WRITING = Lock()  # SQLite's own waiting takes no turns, so under load a writer could time out.
router = APIRouter()


class NewMatch(BaseModel, extra="forbid"):
    """There is no seed here: whoever knew it would know every card."""

    mode: str = "standard"
    expansions: list[str] = []
    teams: list[str | None] | None = None
    options: dict[str, bool | int | str | list[str]] = {}


class NewMove(BaseModel, extra="forbid"):
    move: str
    decision: StrictInt  # The view's `decision.id`, so that a resent request cannot play twice.


@contextmanager
def transaction(request: Request) -> Iterator[sqlite3.Connection]:
    """Commit before answering. Writers queue, so none plays on a save that is out of date."""
    queue = nullcontext() if request.method == "GET" else WRITING
    with queue, closing(sqlite3.connect(request.app.state.database, timeout=30)) as db, db:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("BEGIN" if request.method == "GET" else "BEGIN IMMEDIATE")
        yield db


def load(db: sqlite3.Connection, match: str) -> bh.Game:
    row = db.execute("SELECT save FROM matches WHERE id = ?", [match]).fetchone()
    if row is None:
        raise HTTPException(404, "there is no such match")
    return bh.loads(row[0])


def store(db: sqlite3.Connection, match: str, game: bh.Game) -> None:
    db.execute("INSERT OR REPLACE INTO matches VALUES (?, ?)", [match, bh.dumps(game)])


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


Token = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def observer(request: Request, match: str, token: Token) -> int | None:
    """The token alone says who is asking. Without one it is a spectator."""
    if "authorization" not in request.headers:
        return None
    with closing(sqlite3.connect(request.app.state.database, timeout=30)) as db:
        query = "SELECT seat FROM seats WHERE token_hash = ? AND match = ?"
        row = db.execute(query, [token and hashed(token.credentials), match]).fetchone()
    if row is None:
        raise HTTPException(401, "this token has no seat in this match")
    return int(row[0])


Observer = Annotated[int | None, Depends(observer)]


def player(seat: Observer) -> int:
    if seat is None:
        raise HTTPException(401, "send your seat's token as 'Authorization: Bearer TOKEN'")
    return seat


Player = Annotated[int, Depends(player)]


@router.post("/matches", status_code=201)
def create_match(request: Request, new: NewMatch) -> dict[str, Any]:
    game = bh.new_game(new.mode, expansions=new.expansions, teams=new.teams, options=new.options)
    match = secrets.token_urlsafe(12)
    tokens = [secrets.token_urlsafe(32) for side in game.view(None).sides if not side.automatic]
    with transaction(request) as db:
        store(db, match, game)
        rows = [(hashed(token), match, seat) for seat, token in enumerate(tokens)]
        db.executemany("INSERT INTO seats VALUES (?, ?, ?)", rows)
    return {"match": match, "tokens": tokens}


@router.get("/matches/{match}")
def read_view(request: Request, match: str, seat: Observer) -> Any:
    with transaction(request) as db:
        return bh.unstructure(load(db, match).view(seat))


@router.get("/matches/{match}/events")
def read_events(request: Request, match: str, seat: Observer, since: int = 0) -> Any:
    with transaction(request) as db:
        return bh.unstructure(load(db, match).events(seat, since))


@router.post("/matches/{match}/moves")
def make_move(request: Request, match: str, seat: Player, new: NewMove) -> Any:
    with transaction(request) as db:
        game = load(db, match)
        game.play(new.move, seat, decision=new.decision)
        store(db, match, game)
    return bh.unstructure(game.view(seat))


@router.post("/matches/{match}/resignation")
def resign(request: Request, match: str, seat: Player) -> Any:
    with transaction(request) as db:
        game = load(db, match)
        game.resign(seat)
        store(db, match, game)
    return bh.unstructure(game.view(seat))


async def refuse(request: Request, error: Exception) -> JSONResponse:
    """Only these errors are the client's business: a plugin's may name hidden cards."""
    legal = [str(move) for move in getattr(error, "legal", ())]
    status = 409 if isinstance(error, bh.StaleMove) else 422
    return JSONResponse({"detail": str(error), "legal": legal}, status)


async def refuse_body(request: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI would send the input back, but JSON cannot hold some, such as NaN."""
    detail = [{key: each[key] for key in ("type", "loc", "msg")} for each in error.errors()]
    return JSONResponse({"detail": detail}, 422)


def create_app(database: Path) -> FastAPI:
    database.touch(mode=0o600)  # Saves hold every secret.
    with closing(sqlite3.connect(database)) as db:
        db.executescript(TABLES)
    app = FastAPI(
        exception_handlers={
            bh.IllegalMove: refuse,
            bh.SetupError: refuse,
            RequestValidationError: refuse_body,
        }
    )
    app.state.database = database
    app.include_router(router)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", type=Path, default=Path("matches.sqlite"))
    parser.add_argument("--port", type=int, default=8045, help="0 takes any free port")
    arguments = parser.parse_args()
    try:
        app = create_app(arguments.database)
        listener = socket.create_server((LOOPBACK, arguments.port))
    except (OSError, OverflowError, sqlite3.Error) as error:
        parser.error(f"cannot serve {arguments.database} on port {arguments.port}: {error}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    print(f"Serving on http://{LOOPBACK}:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
