"""The page and its API, as one application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.utils import get_openapi
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

import bh2045_core as bh
from bh2045.web.guards import Guard, refusal_reply
from bh2045.web.hosts import Hosts
from bh2045.web.lobby import Lobby
from bh2045.web.models import CORE, Refused
from bh2045.web.refusals import Refusal, sentence
from bh2045.web.routes import ROUTERS

_STATIC = Path(__file__).with_name("static")
_SCHEMAS = "#/components/schemas/"
# A system may map these otherwise, and a browser then refuses the page's files.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def create_app(lobby: Lobby, hosts: Hosts) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        resuming = asyncio.create_task(lobby.resume_work())
        yield
        resuming.cancel()
        await lobby.close()

    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = _routed(lifespan=lifespan)
    app.state.lobby = lobby
    app.add_middleware(Guard, hosts=hosts)
    app.add_route("/", lambda _: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC, check_dir=False))
    app.openapi = describe  # type: ignore[method-assign]
    return app


def _routed(**settings: Any) -> FastAPI:
    app = FastAPI(
        docs_url=None,  # These two pages would load scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={HTTPException: _refuse_route, RequestValidationError: _refuse_input},
        generate_unique_id_function=lambda route: route.name,
        **settings,
    )
    for router in ROUTERS:
        app.include_router(router, prefix="/api", responses={"default": {"model": Refused}})
    return app


async def _refuse_route(_: Request, error: HTTPException) -> Response:
    code = error.status_code
    refusal = Refusal("not-found" if code == 404 else "bad-input", sentence(error.detail))
    return refusal_reply(refusal, code)


async def _refuse_input(_: Request, error: RequestValidationError) -> Response:
    """FastAPI would send the input back, which may be large or hold a secret."""
    problems = [
        sentence(f"{'.'.join(map(str, each['loc']))[:100]}: {each['msg']}")
        for each in error.errors()[:3]
    ]
    return refusal_reply(Refusal("bad-input", " ".join(problems)))


@cache
def describe() -> dict[str, Any]:
    """Return the OpenAPI description, with the core's schema among its components."""
    document = get_openapi(title="bh2045", version=version("bh2045"), routes=_routed().routes)
    ours, cores = document["components"]["schemas"], bh.json_schema("all")["$defs"]
    for name in ("Speed", "Hit"):  # Pydantic describes these too.
        ours.pop(name, None)
    assert not ours.keys() & cores.keys(), "a reply has the name of one of the core's classes"
    ours |= cores
    return dict(_linked(document))


def _linked(part: Any) -> Any:
    if isinstance(part, list):
        return [_linked(item) for item in part]
    if not isinstance(part, dict):
        return part
    linked = {key: _linked(value) for key, value in part.items()}
    if name := linked.pop(CORE, None) or linked.get("$ref", "").rpartition("/")[2]:
        linked.pop("title", None)
        linked["$ref"] = _SCHEMAS + name
    return linked
