import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest


def test_version(cli):
    run = cli("--version")
    assert run.status == 0
    assert version("bh2045") in run.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --mode standrad", "did you mean 'standard'"),
        ("simulate --with rally_cup", "did you mean 'rally_cap'"),
        ("simulate --with missing.csv", "no such file"),
        ("simulate --bots random,gredy", "did you mean 'greedy'"),
        ("simulate --bots random", "standard needs 2 bots, not 1"),
        ("simulate --mode solo --bots random,random", "solo needs 1 bot, not 2"),
        ("simulate --matches 0", "matches must be"),
        ("simulate --jobs 0", "--jobs"),
        ("simulate --option buy_row", "NAME=VALUE"),
        ("simulate --option buy_rows=3", "did you mean 'buy_row'"),
        ("simulate --scheduler=", "needs an address"),
        ("balance --deals -1", "deals must be"),
        ("balance --cards FA-67", "did you mean 'FA-067'"),
        ("balance --cards ST-001", "is a starter"),
        ("balance --cards FA-067 --rules-only", "but not both"),
        ("simulate --matches 99999999999999999999", "matches must be at most"),
        ("balance --bot nobody", "unknown bot"),
        ("balance --csv no/such/folder.csv", "cannot be written"),
        ("balance --html .", "cannot be written"),
        ("balance --csv ~no-such-user/report.csv", "cannot be written"),
        ("cards --with ~no-such-user/rule.py", "no such file"),
        ("balance --csv same --html same", "would overwrite"),
        ("replay", "Missing argument"),
        ("replay missing.txt", "cannot be read"),
        ("replay .", "cannot be read"),
        ("scenario missing.toml", "cannot be read"),
        ("scenario .", "no .toml file"),
        ("cards --with nothing", "unknown expansion"),
        ("plugins --with nothing", "unknown expansion"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(cli, line, cause):
    run = cli(line, "--json")
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_what_a_plugin_prints_stays_out_of_the_json(cli, write):
    write("noisy.py", "print('loaded')\ndef bh_after_turn(table):\n    print('turn')\n")
    run = cli("simulate --mode exhibition --matches 1 --with noisy.py --json")
    assert run.json["matches"] == 1
    assert "loaded" in run.err
    assert "turn" in run.err


def test_so_does_what_it_writes_to_the_descriptor(spawn, write):
    write("noisy.py", "import os\nos.write(1, b'loaded')\ndef bh_after_turn(): pass\n")
    out, err = spawn("plugins --with noisy.py --json").communicate()
    assert (list(json.loads(out)), err) == (["plugins"], "loaded")


def test_a_closed_pipe_changes_no_exit_status(spawn):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn("cards", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == ("", 0)


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs a device that is full")
def test_a_full_disk_is_reported_once(spawn):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        process = spawn("--version", stdout=full)
    assert process.communicate()[1] == "error: No space left on device\n"
    assert process.returncode == 2


def test_an_ascii_terminal_shows_any_name(spawn, card_list):
    card_list("MY-1,Peña 野球,robot,5,1,slow,no,1B,")
    process = spawn("cards MY-1 --with my.csv", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, "")
    assert r"Pe\xf1a" in out


def test_starting_imports_nothing_heavy():
    code = "import sys, bh2045.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "typer" in loaded
    assert not loaded & {"distributed", "hypothesis", "numpy", "pytest", "bh2045.lab"}
