"""Servers that are killed, stopped, short of a plugin or busy with a bot."""

import os
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

import bh2045_core as bh

MERCY_RULE = Path(__file__).parents[3] / "examples" / "house_rules" / "mercy_rule.py"

# These plugins think for as long as the file `hold` exists, and leave their process's id.
THINKING = """
import os, time
from pathlib import Path

HOLD = Path(__file__).with_name("hold")


def think():
    if HOLD.exists():
        HOLD.with_name(f"thinking.{os.getpid()}").touch()
    while HOLD.exists():
        time.sleep(0.02)
"""
SLOW_RULE = f"""{THINKING}
def bh_forbid(table, decision, move):
    return think()
"""
PONDERING = f"""{THINKING}
class Pondering:
    def __init__(self, seed): pass

    def choose(self, view, moves, sample):
        return think() or moves[0]


def bh_bots():
    return dict(pondering=Pondering)
"""


def eventually(test):
    for _ in range(6000):
        if found := test():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


def is_running(pid):
    with suppress(ProcessLookupError, FileNotFoundError):
        os.kill(pid, 0)
        return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    return False


@pytest.fixture
def pondering(tmp_path):
    (tmp_path / "pondering.py").write_text(PONDERING)
    (tmp_path / "hold").touch()
    return f"--with={tmp_path / 'pondering.py'}"


def start_thinking(person, folder):
    """Start a match of two such bots, and return it with the id of the process that thinks."""
    state = person.start("pondering", "pondering", expansions=["pondering"])
    mark = eventually(lambda: next(folder.glob("thinking.*"), None))
    mark.unlink()
    return state, int(mark.suffix[1:])


def test_every_acknowledged_move_survives_kill_9(serve):
    server, acknowledged = serve(), {}
    key = server.person().key

    def play(person):
        state = person.start("me", "me", mode="standard", expansions=["all"])
        with suppress(httpx.TransportError):
            while True:
                acknowledged[state["id"]] = state = person.move(state)

    with ThreadPoolExecutor(4) as threads:
        tables = [threads.submit(play, server.person(key)) for _ in range(4)]
        eventually(lambda: sum(s["move_count"] > 35 for s in [*acknowledged.values()]) == 4)
        server.process.kill()
    assert [table.result() for table in tables] == [None] * 4

    ann = serve().person(key)
    for last in acknowledged.values():
        state = ann.get(last)
        # One more move may have been written, whose reply was never sent.
        assert state == last or state["move_count"] == last["move_count"] + 1
        assert ann.move(state)["move_count"] == state["move_count"] + 1


def test_an_undo_and_a_resent_move_are_still_known_after_kill_9(serve):
    server = serve()
    ann = server.person()
    first, second = ann.play_out(ann.start("me", "me"), most=1)
    undone = ann.ok("POST", f"matches/{first['id']}/undo?seat={first['seat']}", json={"version": 1})
    last = ann.move(undone)
    server.kill()
    ann = serve().person(ann.key)
    assert ann.get(last) == last
    for old in (first, second, undone):
        move = {"move": "pass", "decision": old["view"]["decision"]["id"]}
        assert "409 stale" in ann.refused("POST", f"matches/{last['id']}/moves", json=move)


@pytest.mark.slow
def test_a_bots_turn_resumes_after_kill_9_with_nobody_watching(serve, pondering, tmp_path):
    server = serve(pondering)
    ann = server.person()
    _, thinker = start_thinking(ann, tmp_path)
    server.kill()
    eventually(lambda: not is_running(thinker))
    (tmp_path / "hold").unlink()
    ann = serve(pondering).person(ann.key)
    eventually(lambda: ann.ok("GET", "matches")[0]["status"] == "over")


@pytest.mark.slow
def test_a_thinking_bot_delays_no_other_table_nor_ctrl_c(serve, pondering, tmp_path):
    server = serve(pondering)
    ann, bob = server.person(), server.person()
    slow, thinker = start_thinking(ann, tmp_path)
    quick = bob.wait(bob.start("me", "search:5"))
    assert bob.get(quick, "/previews")["previews"]
    assert bob.play_out(quick)[-1]["status"] == "over"
    slow = ann.get(slow)
    assert (slow["move_count"], any(p["thinking"] for p in slow["players"])) == (0, True)

    with ann.stream(slow) as messages:
        next(messages)
        assert server.interrupt() == 0
        assert list(messages) == []
    assert server.log == ""
    assert not is_running(thinker)


@pytest.mark.slow
def test_a_review_delays_no_table(serve, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_RULE)
    server = serve(f"--with={tmp_path / 'slow.py'}")
    ann, bob = server.person(), server.person()
    over = ann.post(ann.move(ann.start("me", "me", expansions=["slow"])), "/resignation")
    (tmp_path / "hold").touch()
    with ThreadPoolExecutor(1) as thread:
        review = thread.submit(ann.refused, "GET", f"matches/{over['id']}/review")
        eventually(lambda: list(tmp_path.glob("thinking.*")))
        assert bob.play_out(bob.start("me", "random"))[-1]["status"] == "over"
        assert server.interrupt() == 0
    assert review.result() == "503 busy: The server is stopping."


@pytest.mark.slow
def test_ctrl_c_saves_each_match_whole(serve):
    server = serve()
    ann = server.person()
    state = ann.move(ann.start("me", "me"))
    assert server.interrupt() == 0
    with closing(sqlite3.connect(server.data / "table.sqlite")) as database:
        [(save,)] = database.execute("SELECT save FROM saves")
    assert len(bh.loads(save).moves) == 1
    assert serve().person(ann.key).get(state) == state


@pytest.mark.slow
def test_a_bot_whose_process_dies_gets_another_try(serve, pondering, tmp_path):
    ann = serve(pondering).person()
    state, thinker = start_thinking(ann, tmp_path)
    os.kill(thinker, 9)
    eventually(lambda: ann.get(state)["problem"])
    (tmp_path / "hold").unlink()
    end = ann.wait(state)
    assert (end["status"], end["problem"]) == ("over", None)


@pytest.mark.slow
def test_a_match_whose_plugin_is_missing_says_so_and_harms_no_other(serve):
    server = serve(f"--with={MERCY_RULE}")
    ann = server.person()
    plain, ruled = ann.start("me", "me"), ann.start("me", "me", expansions=["mercy_rule"])
    ruled = ann.move(ruled)
    server.kill()

    server = serve()
    ann = server.person(ann.key)
    problem = "This match needs the plugin 'mercy_rule'. Start the server again with it in --with."
    assert ann.refused("GET", f"matches/{ruled['id']}") == f"409 unplayable: {problem}"
    assert [each["problem"] for each in ann.ok("GET", "matches")] == [problem, None]
    assert ann.move(plain)["move_count"] == 1
    server.kill()
    assert serve(f"--with={MERCY_RULE}").person(ann.key).get(ruled) == ruled


def test_a_busy_port_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = command("serve", f"--port={port}", "--data=data")
    assert run.status == 2
    assert f"port {port}: Address already in use; choose another --port" in run.err


def test_a_folder_that_cannot_be_written_is_named(command, tmp_path):
    (tmp_path / "file").touch()
    run = command("serve", "--port=0", "--data=file/data")
    assert run.status == 2
    assert "cannot keep matches in 'file/data': Not a directory" in run.err


def test_a_missing_extra_is_named(command, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("bh2045.web")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    monkeypatch.setattr("bh2045.web", None, raising=False)
    run = command("serve")
    assert run.status == 2
    assert "extra 'web', and uvicorn is not installed" in run.err
