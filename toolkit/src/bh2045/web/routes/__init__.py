"""The API's routes. Each docstring goes into `/openapi.json`."""

from bh2045.web.routes import afterwards, companion, designing, looking, playing, seating, starting

# They are tried in this order, so the busiest come first.
ROUTERS = [
    playing.router,
    looking.router,
    seating.router,
    starting.router,
    afterwards.router,
    designing.router,
    companion.router,
]
