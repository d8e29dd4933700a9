"""What every request must pass, and the headers of every reply."""

import asyncio
import json

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bh2045.web import limits
from bh2045.web.hosts import Hosts
from bh2045.web.refusals import STATUSES, Refusal, refusal_for

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_UPLOADS = ("/api/lists", "/api/records", "/api/teams", "/api/companion", "/api/companion/hints")


def refusal_reply(refusal: Refusal, status: int | None = None) -> Response:
    needs = {"needs": refusal.needs} if refusal.needs else {}
    body = json.dumps({"code": refusal.code, "message": refusal.message, **needs})
    return Response(body, status or STATUSES[refusal.code], media_type="application/json")


class Guard:
    """Refuses foreign and oversized requests, and turns any error into a refusal."""

    def __init__(self, app: ASGIApp, hosts: Hosts) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_api, has_started, unread = scope["path"].startswith("/api/"), False, list[Message]()

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            nonlocal has_started
            if message["type"] == "http.response.start":
                has_started, headers = True, [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store" if is_api else b"no-cache"))
                message["headers"] = headers
            await send(message)

        try:
            headers = Headers(scope=scope)
            self._check_sender(headers, is_api)
            most = limits.UPLOAD_BYTES if scope["path"] in _UPLOADS else limits.BODY_BYTES
            unread.append({"type": "http.request", "body": await _body(headers, receive, most)})
            await self._app(scope, receive_again, send_with_headers)
        except Exception as error:
            reply = refusal_reply(refusal_for(error))
            if not has_started:
                await reply(scope, receive, send_with_headers)

    def _check_sender(self, headers: Headers, is_api: bool) -> None:
        host = headers.get("host", "")
        if not self._hosts.has(host):
            advice = "Use its numeric address, or start it with --allow-host."
            raise Refusal("forbidden", f"This server does not answer to that name. {advice}")
        origin = headers.get("origin")
        is_foreign = origin and not self._hosts.is_own_page(origin, host)
        # Another site may link to the page, but not to the API.
        if is_foreign or (is_api and headers.get("sec-fetch-site") in ("cross-site", "same-site")):
            raise Refusal("forbidden", "Requests from other sites are refused.")


async def _body(headers: Headers, receive: Receive, most: int) -> bytes:
    body, more = bytearray(), True
    declared = int(headers.get("content-length", 0))
    try:
        async with asyncio.timeout(limits.SECONDS_FOR_A_BODY):
            while more and max(declared, len(body)) <= most:
                message = await receive()
                if message["type"] != "http.request":
                    raise Refusal("bad-input", "The request was broken off.")
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        limit = limits.SECONDS_FOR_A_BODY
        raise Refusal("too-slow", f"A request must arrive within {limit} seconds.") from None
    if max(declared, len(body)) > most:
        raise Refusal("too-large", f"That is larger than the limit of {most:,} bytes.")
    return bytes(body)
