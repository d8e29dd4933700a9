import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import bh2045_core as bh

HEADER = "id,name,type,cost,revenue,speed,pinch_hit,hits,action\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def cli(command):
    """Run a command line in this process. Its words are split at spaces."""
    return lambda line, *more: command(*line.split(), *more)


@pytest.fixture
def spawn():
    """Start a command line as a process, in a group of its own."""
    started = []

    def start(line, **settings):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, "-m", "bh2045", *line.split()]
        started.append(subprocess.Popen(command, start_new_session=True, **pipes | settings))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def write():
    def write_file(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(textwrap.dedent(text), encoding="utf-8")
        return name

    return write_file


@pytest.fixture
def card_list(write):
    return lambda *rows: write("my.csv", HEADER + "".join(f"{row}\n" for row in rows))


@pytest.fixture
def planted(card_list):
    return card_list("MY-1,Slugger,robot,1,1,average,no,HR HR HR,")


@pytest.fixture
def crashing(write):
    """A house rule that fails in some matches, and not in others."""
    return write(
        "crash.py",
        """
        def bh_before_extra_inning(table):
            raise RuntimeError("no extra innings")
        """,
    )


@pytest.fixture
def finished():
    def play(mode="exhibition", **settings):
        game = bh.new_game(mode, seed=1, **settings)
        while not game.is_over:
            game.play(game.legal_moves()[0])
        return game

    return play
