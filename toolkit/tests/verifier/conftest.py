import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from bh2045.cli import main
from bh2045.verifier import watchdog


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def faulty():
    """Give the path of a plugin with a planted fault."""
    return lambda name: str(Path(__file__).parent / "faulty" / f"{name}.py")


@pytest.fixture
def impatient(monkeypatch):
    """Spare a test the watchdog's usual wait."""
    monkeypatch.setattr(watchdog, "LIMIT", 1.0)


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
