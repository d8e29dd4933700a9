"""The example as its users run it: a process of its own, on a free loopback port."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

import bh2045_core as bh

SERVER = [sys.executable, str(Path(__file__).with_name("server.py"))]


@contextmanager
def serving(database):
    """Run the server, and end it as a crash would: with no chance to tidy up."""
    command = [*SERVER, "--database", str(database), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            process.kill()


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "matches.sqlite"


@pytest.fixture(scope="module")
def client(database):
    with serving(database) as client:
        yield client


class Match:
    def __init__(self, client, **arguments):
        created = client.post("/matches", json=arguments).raise_for_status().json()
        self.client, self.id, self.tokens = client, created["match"], created["tokens"]

    def ask(self, seat, method="GET", path="", **arguments):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.client.request(
            method, f"/matches/{self.id}{path}", headers=headers, **arguments
        )

    def view(self, seat):
        return self.ask(seat).raise_for_status().json()

    def first_move(self, seat):
        decision = self.view(seat)["decision"]
        return {"move": decision["moves"][0]["text"], "decision": decision["id"]}

    def send(self, seat, move):
        return self.ask(seat, "POST", "/moves", json=move)

    def stored(self, database):
        with closing(sqlite3.connect(database)) as db:
            [save] = db.execute("SELECT save FROM matches WHERE id = ?", [self.id]).fetchone()
        return bh.loads(save)


def test_a_match_survives_a_crash_and_is_played_to_the_end(tmp_path):
    with serving(tmp_path / "db") as client:
        match = Match(client, mode="exhibition")
        for seat in (0, 1, 0):
            move = match.first_move(seat)
            view = match.send(seat, move).raise_for_status().json()
    with serving(tmp_path / "db") as match.client:
        assert match.view(0) == view
        assert match.send(0, move).status_code == 409
        while not view["winners"]:
            seat = view["to_act"][0]
            view = match.send(seat, match.first_move(seat)).raise_for_status().json()
        assert match.view(None)["winner"] == match.stored(tmp_path / "db").winner
        assert view["winner"] in (0, 1)


def test_a_tied_match_ends_with_joint_winners(client, database):
    def play_out(seed):
        game = bh.new_game("exhibition", seed=seed, options={"ties": True, "turns": 3})
        while not game.is_over:
            game.play(game.legal_moves()[0])
        return game

    game = next(game for game in map(play_out, range(100)) if game.winner is None)
    game.undo()
    match, [seat] = Match(client, mode="exhibition"), game.to_act
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE matches SET save = ? WHERE id = ?", [bh.dumps(game), match.id])
    view = match.send(seat, match.first_move(seat)).raise_for_status().json()
    assert (view["winner"], view["winners"], view["to_act"]) == (None, [0, 1], [])


def test_concurrent_resends_play_once_and_lose_no_other_seats_move(client, database):
    match = Match(client, mode="tournament", expansions=["coaches"])
    requests = [(seat, match.first_move(seat)) for seat in range(4)] * 4
    with ThreadPoolExecutor(len(requests)) as pool:
        statuses = list(pool.map(lambda request: match.send(*request).status_code, requests))
    assert [sorted(statuses[seat::4]) for seat in range(4)] == [[200, 409, 409, 409]] * 4
    assert match.stored(database).record().count(": draft ") == 4


def test_each_token_gets_its_own_seats_view_and_events(client, database):
    match = Match(client, mode="exhibition")
    game = match.stored(database)
    for seat in (0, 1, None):
        assert match.view(seat) == bh.unstructure(game.view(seat))
        events = match.ask(seat, path="/events", params={"since": 3}).json()
        assert events == bh.unstructure(game.events(seat, 3))
    files = b"".join(file.read_bytes() for file in database.parent.iterdir())
    assert not any(token.encode() in files for token in match.tokens)


def test_a_move_needs_the_token_of_the_seat_that_owes_it(client):
    match, other = Match(client, mode="exhibition"), Match(client, mode="solo")
    before, move = match.view(0), match.first_move(0)
    match.tokens += [*other.tokens, "guess"]
    assert [match.send(seat, move).status_code for seat in (None, 1, 2, 3)] == [401, 409, 401, 401]
    assert match.ask(2).status_code == 401
    assert match.view(0) == before


def test_an_illegal_move_is_refused_with_the_legal_ones(client):
    match = Match(client, mode="exhibition")
    before, move = match.view(0), match.first_move(0)
    refusal = match.send(0, {**move, "move": "bunt"})
    assert (refusal.status_code, refusal.json()["legal"][0]) == (422, move["move"])
    assert match.send(0, {"move": move["move"]}).status_code == 422
    assert match.view(0) == before


def test_a_seat_can_resign_once(client):
    match = Match(client)
    assert match.ask(1, "POST", "/resignation").json()["winner"] == 0
    assert match.ask(0, "POST", "/resignation").status_code == 422


@pytest.mark.parametrize(
    ("arguments", "word"),
    [({"mode": "sol"}, "solo"), ({"seed": 1}, "seed"), ({"expansions": ["x.py"]}, "is a file")],
)
def test_a_wrong_set_up_is_refused(client, arguments, word):
    refusal = client.post("/matches", json=arguments)
    assert refusal.status_code == 422
    assert word in refusal.text


def test_an_unknown_match_or_host_name_is_refused(client):
    assert client.get("/matches/nothing").status_code == 404
    assert client.get("/matches/nothing", headers={"Host": "other.invalid"}).status_code == 400


@pytest.mark.parametrize("body", ['{"mode": NaN}', '{"options": {"turns": Infinity}}'])
def test_a_number_that_json_lacks_is_the_clients_mistake(client, body):
    answer = client.post("/matches", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == 422
