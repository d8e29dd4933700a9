"""Real servers, each a process of its own, and people who talk to them."""

import os
import random
import re
import signal
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

import httpx
import pytest

HOUSE_RULES = Path(__file__).parents[3] / "examples" / "house_rules"
PATIENCE = 120  # Only a test that has hung waits so long.
_TLS = ssl.create_default_context()  # It is never used, but httpx is slow to make one each time.


class Server:
    def __init__(self, folder, *words, prelude="", env=None):
        self.data, self._log = folder / "data", folder / f"{token_hex(4)}.log"
        self.people = []
        program = f"from bh2045.web import limits\n{prelude}\nimport bh2045.cli as c\nc.main()"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, "serve", "--port=0", f"--data={self.data}", *words],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env={**os.environ, **(env or {})},
                start_new_session=True,
            )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Serving on http://"), self.log
        self.url = re.search(r"http://[^/]+", greeting)[0]

    @property
    def log(self):
        return self._log.read_text()

    def person(self, key=None):
        self.people.append(Person(self.url, token_hex(16) if key is None else key))
        return self.people[-1]

    def interrupt(self):
        """Press Ctrl-C, which a terminal sends to the workers too, and return the exit status."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.communicate()
        for person in self.people:
            person.http.close()


class Person:
    """A browser with a key, or with none if that is empty."""

    def __init__(self, url, key):
        self.key = key
        headers = {"authorization": f"Bearer {key}"} if key else {}
        self.http = httpx.Client(
            base_url=url, headers=headers, timeout=PATIENCE, trust_env=False, verify=_TLS
        )

    def send(self, method, path, **rest):
        return self.http.request(method, f"/api/{path}", **rest)

    def ok(self, method, path, **rest):
        reply = self.send(method, path, **rest)
        assert reply.is_success, reply.text
        return reply.json()

    def refused(self, method, path, **rest):
        """Return the status, the code and the message, as one text."""
        reply = self.send(method, path, **rest)
        assert reply.is_error, reply.text
        return "{} {code}: {message}".format(reply.status_code, **reply.json())

    def start(self, *seats, mode="exhibition", **rest):
        """Start a match. A seat is `me`, `friend`, a bot's name, or all its fields."""
        kinds = {"me": {"kind": "me"}, "friend": {"kind": "friend"}}
        seats = [kinds.get(s, {"kind": "bot", "bot": s}) if type(s) is str else s for s in seats]
        body = {"mode": mode, "seats": seats, "expansions": [], **rest}
        return self.ok("POST", "matches", json=body)

    def get(self, state, part="", **params):
        return self.ok("GET", f"matches/{state['id']}{part}", params=params)

    def post(self, state, part, **body):
        return self.ok("POST", f"matches/{state['id']}{part}", json=body)

    def join(self, state, seat=1, **rest):
        return self.post(state, "/join", invitation=state["players"][seat]["invitation"], **rest)

    def move(self, state, move=None):
        move = move or state["offers"][0]["move"]
        return self.post(state, "/moves", move=move, decision=state["view"]["decision"]["id"])

    def upload(self, data, name="cards.csv"):
        return self.ok("POST", "lists", params={"name": name}, content=data)

    @contextmanager
    def stream(self, state):
        with self.http.stream("GET", f"/api/matches/{state['id']}/stream") as reply:
            assert reply.is_success
            yield (line for line in reply.iter_lines() if line.startswith("data:"))

    def wait(self, state, until=lambda state: state["offers"] or state["status"] != "playing"):
        """Follow the stream, by default until it is this person's move or the match is over."""
        if until(state):
            return state
        with self.stream(state) as messages:
            return next(state for _ in messages if until(state := self.get(state)))

    def play_out(self, state, most=10_000):
        """Make random moves, and return every state that was met."""
        chance, states = random.Random(0), [self.wait(state)]
        while (state := states[-1])["status"] == "playing" and len(states) <= most:
            states.append(self.wait(self.move(state, chance.choice(state["offers"])["move"])))
        return states


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do it no harm. It offers every example house rule."""
    files = sorted([*HOUSE_RULES.glob("*.py"), *HOUSE_RULES.glob("*.csv")])
    server = Server(tmp_path_factory.mktemp("server"), *(f"--with={file}" for file in files))
    yield server
    server.kill()


@pytest.fixture(scope="session")
def plain_server(tmp_path_factory):
    """Another, which has no house rule."""
    server = Server(tmp_path_factory.mktemp("plain"))
    yield server
    server.kill()


@pytest.fixture
def ann(server):
    return server.person()


@pytest.fixture
def bob(server):
    return server.person()


@pytest.fixture
def stranger(server):
    return server.person(key="")


@pytest.fixture
def serve(tmp_path):
    """Start servers on the folder `tmp_path / "data"`."""
    servers = []

    def start(*words, **settings):
        servers.append(Server(tmp_path, *words, **settings))
        return servers[-1]

    yield start
    for server in servers:
        if not server.process.stdout.closed:
            server.kill()
