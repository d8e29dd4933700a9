import io
import os
import sys

import pexpect
import pytest
from bh2045.cli import app
from bh2045.terminal.screen import Screen
from rich.console import Console
from typer.testing import CliRunner

import bh2045_core as bh


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """The saves folder. Every test has its own, and works in an empty folder at 80 columns."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BH2045_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "saves"


@pytest.fixture
def play():
    """Run `bh2045 play` in this process with some lines of input, and return what it printed."""

    def run(flags, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        result = CliRunner().invoke(app, ["play", *flags.split()], typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture
def load():
    return lambda path, *plugins: bh.loads(bh.read_text(path), plugins)


@pytest.fixture
def draw():
    """Show something on a screen without colour, and return the text."""

    def run(page, width=80):
        file = io.StringIO()
        Screen(Console(file=file, width=width), io.StringIO()).show(page)
        return file.getvalue()

    return run


@pytest.fixture
def spawn():
    """Start `bh2045 play` on a real pseudo-terminal of 80 by 24."""
    children = []

    def run(flags, **env):
        child = pexpect.spawn(
            sys.executable,
            ["-m", "bh2045", "play", *flags.split()],
            env={**os.environ, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **env},
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=120,
        )
        child.delaybeforesend = None
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield run
    for child in children:
        child.close(force=True)
