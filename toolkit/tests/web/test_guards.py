"""Foreign requests, bad input and the stated limits."""

import asyncio
import socket
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from bh2045.web import limits
from bh2045.web.plugin_files import PluginFiles
from bh2045.web.refusals import Refusal
from bh2045.web.workers import Lane, Workers

MANUAL = Path(__file__).parents[3] / "docs" / "serving.md"
JSON = {"content-type": "application/json"}


def test_it_listens_on_loopback(server):
    assert server.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("path", ["/", "/openapi.json", "/api/matches", "/api/nothing", "/docs"])
def test_every_reply_has_a_strict_policy(ann, path):
    headers = ann.http.get(path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] == ("no-store" if "api/" in path else "no-cache")


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://example.org"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"host": "example.org"},
        {"host": "localhost.example.org", "origin": "http://localhost.example.org"},
        {"host": "["},
    ],
)
def test_other_origins_and_hosts_are_refused(ann, headers):
    assert ann.refused("POST", "matches", json={}, headers=headers).startswith("403 forbidden")
    assert (
        "access-control-allow-origin" not in ann.send("OPTIONS", "matches", headers=headers).headers
    )
    assert ann.ok("GET", "matches") == []


def test_its_own_origin_and_a_link_from_elsewhere_are_let_in(server, ann):
    own = {"origin": server.url, "sec-fetch-site": "same-origin"}
    assert ann.ok("GET", "matches", headers=own) == []
    assert ann.ok("GET", "matches", headers={"host": "localhost:1"}) == []
    assert ann.http.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


def test_the_static_folder_is_all_that_can_be_read(ann):
    for path in ("%2e%2e/app.py", "..%2fapp.py", "%00", "a" * 5000):
        assert ann.http.get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"mode": "cricket"}, "There is no mode 'cricket'. There are"),
        ({"expansions": ["nothing"]}, "This server has no 'nothing'."),
        ({"options": {"turns": 10}}, "must be a whole number from 1 to 9"),
        ({"options": {"turns": {}}}, "options.turns"),
        ({"seats": [{"kind": "me"}] * 3}, "That mode has 2 seats, not 3."),
        ({"seats": [{"kind": "me", "name": "x" * 17}]}, "up to 16 characters"),
        ({"seats": [{"kind": "me", "name": "a\x1b[31m"}]}, "must be plain text"),
        ({"seats": [{"kind": "me", "team": "Bostn"}]}, "did you mean 'Boston'?"),
        ({"seats": [{"kind": "bot", "bot": "gredy"}]}, "did you mean 'greedy'?"),
        ({"seats": [{"kind": "bot", "bot": "search:2001"}]}, "at most 2,000"),
        ({"seats": [{"kind": "bot", "bot": "search:0"}]}, "budget"),
        ({"lists": ["a"] * 9}, "at most 8 items"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(ann, body, message):
    refusal = ann.refused("POST", "matches", json=body)
    assert refusal.startswith("422 bad-input")
    assert message in refusal


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff", b"[" * 9000, b'{"mode": NaN}', rb'{"mode": "\ud800", "\ud800": 1}'],
    ids=range(7),
)
def test_a_body_that_is_no_set_up_is_refused(ann, body):
    assert " bad-input: " in ann.refused("POST", "matches", content=body, headers=JSON)


def test_a_name_stays_text(ann):
    name = "<b>'); --\"&é"
    assert ann.get(ann.start({"kind": "me", "name": name}))["players"][0]["name"] == name


def test_what_does_not_exist_is_not_found(ann):
    for path in ("matches/none", "matches/%00/stream", "matches/%ed%a0%80/record", "nothing"):
        assert ann.refused("GET", path).startswith("404 not-found")
    assert "Upload it again" in ann.refused("POST", "matches", json={"lists": ["none"]})


@pytest.mark.parametrize(
    ("path", "limit"), [("matches", 16_000), ("lists", 1_000_000), ("records", 1_000_000)]
)
def test_a_large_body_is_refused(server, ann, path, limit):
    refusal = f"413 too-large: That is larger than the limit of {limit:,} bytes."
    assert ann.refused("POST", path, content=iter([b" " * limit, b" "])) == refusal
    head = f"POST /api/{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {limit + 1}\r\n\r\n"
    assert reply_to(server, head).startswith(b"HTTP/1.1 413")  # The body is not waited for.


def reply_to(server, text):
    with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), 60) as line:
        line.sendall(text.encode())
        return line.recv(1000)


def test_streams_new_matches_uploads_and_slow_bodies_have_limits(serve):
    server = serve(
        "--allow-host=Table.example",
        prelude="limits.STREAMS, limits.STREAMS_OF_A_MATCH, limits.SECONDS_FOR_A_BODY = 3, 2, 1\n"
        "limits.MATCHES_A_MINUTE, limits.UPLOADS_A_MINUTE = 2, 0",
    )
    ann = server.person()
    one, other = ann.start("me", "me"), ann.start("me", "me")
    assert "429 too-many: The limit is 2 new matches" in ann.refused("POST", "matches", json={})
    for path in ("lists", "records"):
        assert "429 too-many: The limit is 0 uploads" in ann.refused("POST", path, content=b"a")
    with ExitStack() as streams:
        for _ in range(2):
            streams.enter_context(ann.stream(one))
        assert "2 open pages for one match" in ann.refused("GET", f"matches/{one['id']}/stream")
        streams.enter_context(ann.stream(other))
        assert "3 open pages in all" in ann.refused("GET", f"matches/{other['id']}/stream")
    head = "POST /api/matches HTTP/1.1\r\nHost: table.example\r\nContent-Length: 2\r\n\r\n"
    assert reply_to(server, head).startswith(b"HTTP/1.1 408")
    with ann.stream(one) as messages:  # Those that were closed no longer count.
        assert next(messages)


def test_an_allowance_is_for_one_address_and_one_minute(monkeypatch):
    allowance = limits.Allowance(1, "things")
    allowance.spend("first")
    allowance.spend("second")
    with pytest.raises(Refusal, match="1 things a minute"):
        allowance.spend("first")
    monkeypatch.setattr(limits, "monotonic", lambda: time.monotonic() + 61)
    allowance.spend("first")


def test_a_job_is_stopped_at_its_time_limit_and_a_long_queue_is_refused(tmp_path):
    async def three_jobs():
        workers, lane = (
            Workers(PluginFiles(tmp_path)),
            Lane("A nap", processes=1, seconds=0.2, queue=1),
        )
        jobs = [workers.run(lane, partial(time.sleep, 600)) for _ in range(3)]
        return [each.message for each in await asyncio.gather(*jobs, return_exceptions=True)]

    late = "A nap may take 0.2 seconds, and this took longer."
    assert asyncio.run(three_jobs()) == [late, late, "The server is busy. Try again shortly."]


def test_the_manual_states_every_limit():
    stated = MANUAL.read_text().partition("## Limits")[2].partition("\n## ")[0]
    numbers = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert numbers
    assert not [name for name, value in numbers.items() if f" {value:,} " not in stated]
