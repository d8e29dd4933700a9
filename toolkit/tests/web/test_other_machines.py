"""Behind a proxy, and on systems that are set up otherwise."""

import asyncio
import sqlite3

import pytest
from bh2045.web.database import Database
from bh2045.web.hosts import Hosts

import bh2045_core as bh

PASSWORD = {"authorization": "Basic YW5uOnNlY3JldA=="}


@pytest.mark.parametrize(
    ("allowed", "host", "origin", "is_let_in"),
    [
        ("table.test:8443", "table.test:8443", "https://table.test:8443", True),
        ("table.test:8443", "table.test", "https://table.test:8443", True),
        ("table.test", "table.test", "https://table.test:8443", True),
        ("table.test", "table.test:443", "https://table.test", True),
        ("https://Table.test/", "table.test", "https://table.test", True),
        ("bücher.test", "xn--bcher-kva.test", "http://xn--bcher-kva.test", True),
        ("::", "[::1]", "https://[::1]:8443", True),
        ("table.test:8443", "table.test", "https://table.test:9000", False),
        ("table.test", "table.test:8443", "https://table.test:9000", False),
        ("table.test", "table.test", "https://other.table.test", False),
        ("table.test", "table.test", "null", False),
        ("table.test:8443", "other.test:8443", "https://other.test:8443", False),
    ],
)
def test_a_host_is_known_with_or_without_its_port(allowed, host, origin, is_let_in):
    hosts = Hosts([allowed])
    assert (hosts.has(host) and hosts.is_own_page(origin, host)) == is_let_in


def test_a_host_that_could_never_match_is_refused(command):
    run = command("serve", "--port=0", "--data=data", "--allow-host=table.test:port")
    assert (run.status, "NAME or NAME:PORT, not 'table.test:port'" in run.err) == (2, True)


def test_a_proxys_headers_and_a_systems_wrong_types_do_no_harm(serve):
    types = {"js/main.js": "text/javascript", "css/base.css": "text/css", "art/ball.svg": "image/"}
    mistake = "import mimetypes as m; [m.add_type('text/plain', s) for s in ('.js','.css','.svg')]"
    server = serve("--allow-host=table.test:8443", prelude=mistake)
    ann, proxied, watcher = server.person(), server.person(""), server.person("")
    passed_on = {"host": "table.test", "origin": "https://table.test:8443", **PASSWORD}
    proxied.http.headers.update({**passed_on, "bh2045-key": ann.key})
    watcher.http.headers.update(passed_on)

    state = proxied.move(proxied.start("me", "me"))
    assert ann.get(state) == state
    assert watcher.get(state)["seat"] is None
    with watcher.stream(state) as messages:
        assert next(messages) == 'data: {"version": 1}'
    for file, media_type in types.items():
        assert ann.http.get(f"/static/{file}").headers["content-type"].startswith(media_type)


def test_a_commit_reaches_the_drive_itself(tmp_path):
    async def settings():
        store = Database(tmp_path)
        names = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        found = [await store.read(f"PRAGMA {name}") for name in names]
        await store.close()
        return found

    assert asyncio.run(settings()) == [[(2,)], [(1,)], [(1,)]]


def test_an_sqlite_that_is_too_old_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.7.17")
    with pytest.raises(bh.SetupError, match=r"needs SQLite 3\.8\.2, and Python has 3\.7\.17"):
        Database(tmp_path)
