"""Live updates. A stream tells only that a match has changed, so it can hold no secret."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from bh2045.web import limits
from bh2045.web.match import Match
from bh2045.web.refusals import Refusal

_SECONDS_BETWEEN_SIGNS_OF_LIFE = 20


class Streams:
    """The streams that are open."""

    def __init__(self) -> None:
        self._open = Counter[Match]()
        self.is_closed = False

    def enter(self, match: Match) -> None:
        if self._open[match] >= limits.STREAMS_OF_A_MATCH:
            limit = limits.STREAMS_OF_A_MATCH
            raise Refusal("too-many", f"The limit is {limit} open pages for one match.")
        if self._open.total() >= limits.STREAMS:
            raise Refusal("too-many", f"The limit is {limits.STREAMS} open pages in all.")
        self._open[match] += 1

    def leave(self, match: Match) -> None:
        self._open -= Counter([match])

    def close(self) -> None:
        self.is_closed = True
        for match in self._open:
            match.wake_watchers()


class Stream(StreamingResponse):
    """Server-sent events, each with the match's version."""

    media_type = "text/event-stream"

    def __init__(self, match: Match, streams: Streams) -> None:
        self._match, self._streams = match, streams
        super().__init__(self._messages(), headers={"x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._streams.enter(self._match)
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._streams.leave(self._match)

    async def _messages(self) -> AsyncIterator[str]:
        told = None
        while not (self._streams.is_closed or self._match.is_gone):
            changed, version = self._match.changed, self._match.progress.version
            yield ":\n\n" if version == told else f'retry: 1000\ndata: {{"version": {version}}}\n\n'
            told = version
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_SIGNS_OF_LIFE):
                    await changed.wait()
