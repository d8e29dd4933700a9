"""Plugins that are edited, between two runs of the server or during one."""

import shutil

import pytest
from bh2045.web.stored import digest_of

import bh2045_core as bh

CARDS = "id,name,type,cost,revenue,speed,hits,action\nX-1,Zed,robot,5,2,fast,HR,glove\n"
BONUS = """
import bh2045_core as bh

repeatable = True


def bh_after_turn(table):
    table.sides[0].runs += {}
"""
READS_ITS_LIST = """
from pathlib import Path

import bh2045_core as bh


def bh_cards():
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
"""
IMPORTS_LATE = """
def bh_after_turn(table):
    from . import late
"""
NOISY = """
import os, subprocess, sys


def shout():
    if os.getpid() != os.getsid(0):  # The server's own output is read by the test.
        os.write(1, b"Play ball!\\n")
        print("Batter up!", file=sys.__stdout__, flush=True)
        subprocess.run("echo Strike!; cat", shell=True)


class Noisy:
    def __init__(self, seed): pass

    def choose(self, view, moves, sample):
        return shout() or moves[0]


def bh_bots():
    return dict(noisy=Noisy)


shout()
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_crash_and_an_edit_change_no_position_and_the_match_names_the_edit(serve, tmp_path):
    files = {"bonus.py": BONUS.format(1), "own.py": READS_ITS_LIST, "cards.csv": CARDS}
    files["plain.csv"] = CARDS.replace("X-1", "Y-1")
    names = ("bonus.py", "own.py", "plain.csv")
    words = [f"--with={tmp_path / name}" for name in names]
    write(tmp_path, files)
    server = serve(*words)
    ann = server.person()
    ruled, carded, listed = states = [
        ann.play_out(ann.start("me", "me", expansions=[name.partition(".")[0]]), most=6)[-1]
        for name in names
    ]
    assert ruled["view"]["sides"][0]["runs"]
    server.kill()

    write(
        tmp_path,
        {name: text.replace(",5,", ",6,").replace("+= 1", "+= 7") for name, text in files.items()},
    )
    server = serve(*words)
    ann, changed = server.person(ann.key), "The plugin '{}' has changed during this match: {}."
    assert ann.get(ruled) == ruled | {"changes": [changed.format("bonus", "its code is different")]}
    assert ann.get(carded)["changes"] == [changed.format("own", "X-1 is different")]
    refusal = ann.refused("GET", f"matches/{listed['id']}")
    assert "409 unplayable" in refusal
    assert changed.format("plain", "Y-1 is different") in refusal
    assert server.interrupt() == 0

    write(tmp_path, files)
    ann = serve(*words).person(ann.key)
    assert [ann.get(state) for state in states] == states


def test_a_positions_digest_is_the_one_that_databases_hold():
    game = bh.new_game("standard", expansions="all", seed=1)
    for _ in range(40):
        game.play(game.legal_moves()[0])
    assert digest_of(game) == "9ad6597ef0e1"


@pytest.mark.slow
def test_moves_that_now_lead_elsewhere_are_refused_and_kept(serve):
    server = serve()
    ann = server.person()
    state = ann.play_out(ann.start("me", "me", expansions=["errors"]), most=6)[-1]
    server.kill()

    corrected = "import bh2045_errors as e\n" + BONUS.format(1) + "e.bh_after_turn = bh_after_turn"
    server = serve(prelude=corrected)
    refusal = server.person(ann.key).refused("GET", f"matches/{state['id']}")
    assert "409 unplayable" in refusal
    assert "Its last 6 moves had to be made again, and the rules now give another" in refusal
    assert server.interrupt() == 0

    assert serve().interrupt() == 0  # It saves the match whole, although nobody has opened it.
    assert serve(prelude=corrected).person(ann.key).get(state)["view"] == state["view"]


@pytest.mark.slow
def test_edits_while_the_server_runs_reach_no_match_and_no_new_worker(serve, tmp_path):
    lone = f"import sys\nsys.path.append({str(tmp_path / 'mine/lone')!r})\nimport lone_helper\n"
    files = {
        "plain.csv": CARDS,
        "lone/lone.py": lone + READS_ITS_LIST,
        "lone/lone_helper.py": "",
        "lone/cards.csv": CARDS.replace("X-1", "X-2"),
        "project/src/packed/__init__.py": READS_ITS_LIST + IMPORTS_LATE,
        "project/src/packed/late.py": "",
        "project/src/packed/cards.csv": CARDS.replace("X-1", "X-3"),
        "site/extra-1.dist-info/METADATA": "Name: extra\nVersion: 1\n",
        "site/extra-1.dist-info/entry_points.txt": "[bh2045]\nextra = extra\n",
        "site/extra/__init__.py": READS_ITS_LIST + IMPORTS_LATE,
        "site/extra/late.py": "",
        "site/extra/cards.csv": CARDS.replace("X-1", "X-4"),
    }
    write(mine := tmp_path / "mine", files)
    paths = [f"--with={mine / path}" for path in ("plain.csv", "lone/lone.py", "project")]
    server = serve(*paths, "--with=extra", env={"PYTHONPATH": str(mine / "site")})
    write(mine, {name: "half an (edit" for name in files if "dist-info" not in name})
    shutil.rmtree(mine / "project")

    ann, names = server.person(), ["plain", "lone", "packed", "extra", "errors"]
    state = ann.start("me", "random", expansions=names, options={"turns": 2})
    cards = {card["id"] for card in ann.get(state, "/reference")["cards"]}
    assert {"X-1", "X-2", "X-3", "X-4"} <= cards
    while (state := ann.wait(state, is_settled))["offers"]:
        assert ann.get(state, "/previews")["previews"]
        state = ann.move(state)
    assert (state["status"], state["problem"], server.log) == ("over", None, "")
    assert server.interrupt() == 0
    assert [file.name for file in server.data.iterdir()] == ["table.sqlite"]


def is_settled(state):
    return state["offers"] or state["problem"] or state["status"] != "playing"


def test_a_plugin_may_use_its_standard_streams_in_a_worker(serve, tmp_path):
    write(tmp_path, {"noisy.py": NOISY})
    ann = serve(f"--with={tmp_path / 'noisy.py'}").person()
    state = ann.wait(ann.start("noisy", "noisy", expansions=["noisy"]), is_settled)
    assert (state["status"], state["problem"]) == ("over", None)
