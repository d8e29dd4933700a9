"""A run that is stopped keeps what it has finished, and spoils nothing."""

import csv
import json
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGTERM

import pytest
from bh2045 import lab
from bh2045.lab import experiment, simulation

ENDLESS = "simulate --mode exhibition --matches 1000000000 --rows rows.csv"
BALANCE = "balance --rules-only --bot random --deals 4 -j1 --no-cache --csv r.csv --html r.html"


def rows():
    return list(csv.DictReader(Path("rows.csv").read_text(encoding="utf-8").splitlines()))


@pytest.fixture
def signal_in(monkeypatch):
    """Send this process a signal, from within one call of a function."""

    def arrange(owner, name, number, call=1):
        function, calls = getattr(owner, name), []

        def spy(*arguments, **keywords):
            calls.append(name)
            if len(calls) == call:
                signal.raise_signal(number)
            return function(*arguments, **keywords)

        monkeypatch.setattr(owner, name, spy)

    return arrange


@pytest.mark.parametrize("number", [SIGINT, SIGTERM, SIGHUP])
@pytest.mark.parametrize(("place", "finished"), [("play_rotated", 4), ("row_of", 5)])
def test_finished_rows_are_kept_whatever_follows(cli, signal_in, number, place, finished):
    signal_in(simulation, place, number, call=5)
    signal_in(lab, "csv_report", SIGINT)
    run = cli(f"{ENDLESS} --records out --json")
    assert (run.status, run.json["interrupted"]) == (128 + number, True)
    assert run.json["matches"] == len(rows()) == len(list(Path("out").iterdir())) == finished


def test_a_signal_after_the_last_match_loses_nothing(cli, signal_in):
    signal_in(lab, "csv_report", SIGTERM)
    assert cli(f"{ENDLESS} --matches 3").status == 128 + SIGTERM
    assert len(rows()) == 3


def test_a_signal_that_was_ignored_stays_so(cli, signal_in):
    signal_in(simulation, "play_rotated", SIGHUP)
    before = signal.signal(SIGHUP, signal.SIG_IGN)
    try:
        assert cli(f"{ENDLESS} --matches 3").status == 0
    finally:
        signal.signal(SIGHUP, before)


@pytest.mark.parametrize("numbers", [[SIGINT, SIGINT], [SIGTERM], [SIGHUP]], ids=str)
def test_a_signal_to_every_process_keeps_the_rows(spawn, numbers):
    process = spawn(f"{ENDLESS} --jobs 2 --json")
    next(line for line in process.stderr if not line.startswith("0/"))
    for number in numbers:
        os.killpg(process.pid, number)
    out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, found["interrupted"]) == (128 + numbers[0], True)
    assert found["matches"] == sum(found["wins"]) == len(rows()) > 0
    assert "Traceback" not in err


def test_a_terminal_that_closes_keeps_the_rows(write):
    write("tell.py", "def bh_before_extra_inning(table):\n    print('tied')\n")
    window, terminal = pty.openpty()
    start = "import os; os.login_tty(0); from bh2045.cli import main; main()"
    command = [sys.executable, "-c", start, *ENDLESS.split(), "--with=tell.py", "--seed=1"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with os.fdopen(window, "rb", buffering=0) as screen:
            shown = b""
            while shown.count(b"tied") < 5:
                shown += screen.read(1000)
    assert process.returncode == 128 + SIGHUP
    assert rows()
    assert not any(row["error"] for row in rows())


@pytest.mark.parametrize("number", [SIGINT, SIGTERM])
def test_a_partial_report_goes_beside_a_whole_one(cli, signal_in, number):
    cli(BALANCE)
    whole = {file: file.read_bytes() for file in Path().iterdir()}
    signal_in(experiment.Experiment, "play", number, call=10)
    run = cli(BALANCE)
    assert run.status == 128 + number
    assert "Wrote r-partial.csv\nWrote r-partial.html" in run.out
    assert "cut short" in Path("r-partial.html").read_text(encoding="utf-8")
    assert whole == {file: file.read_bytes() for file in map(Path, ("r.csv", "r.html"))}
