import asyncio
import json
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from runpy import run_path
from secrets import token_hex
from typing import NamedTuple

import pytest
from bh2045.cli import main

import bh2045_core as bh

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Run `bh2045` with these words in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["bh2045", *words])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def plant():
    """Put a game into a data folder that no server is using, and return the match's id.

    Each player is a browser's key, or a bot's name.
    """
    from bh2045.web.database import Database
    from bh2045.web.match import Match
    from bh2045.web.stored import Position, Seat, Setup

    def hashed(key):
        return sha256(key.encode()).hexdigest()

    async def store(folder, game, players):
        plugins, database = game.table.ruleset.plugins, Database(folder)
        setup = Setup(
            mode=game.table.mode,
            expansions=[plugin.name for plugin in plugins],
            lists=[],
            seats=[
                Seat(kind="person", person=hashed(p)) if len(p) >= 32 else Seat(kind="bot", bot=p)
                for p in players
            ],
            host=hashed(players[0]),
        )
        match = Match(database, token_hex(16), setup, Position(plugins, bh.dumps(game)), game)
        await database.write(*match.first_statements())
        await database.close()
        return match.id

    def plant(folder, game, players):
        with ThreadPoolExecutor(1) as thread:  # Playwright keeps an event loop in this one.
            return thread.submit(asyncio.run, store(folder, game, players)).result()

    return plant


@pytest.fixture(scope="session")
def witness():
    """The class that answers a companion from what one seat saw of a seeded match."""
    return run_path(Path(__file__).with_name("witness.py"))["Witness"]
