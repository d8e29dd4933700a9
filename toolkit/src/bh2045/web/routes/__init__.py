"""The API's routes. Each docstring goes into `/openapi.json`."""

from fastapi import APIRouter

from bh2045.web.models import Refused
from bh2045.web.routes import afterwards, looking, playing, starting

api = APIRouter(prefix="/api", responses={"default": {"model": Refused}})
for module in (starting, playing, looking, afterwards):
    api.include_router(module.router)
