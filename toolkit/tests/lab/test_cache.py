import json
import sys
import time
from types import SimpleNamespace

import pytest
from bh2045 import lab
from bh2045.bots import RandomBot
from bh2045.lab import experiment, fingerprints, ledgers

import bh2045_core as bh

RULE = "def bh_before_first_card(table):\n    bh.effects.add_runs(bh.Play(table, 0), {})\n"
IMPORT = "import bh2045_core as bh\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BH2045_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(fingerprints, "_STARTED", time.time() + 3600)  # As if each run were new.
    ledgers._running_code.cache_clear()
    yield tmp_path / "cache" / "balance"
    ledgers._running_code.cache_clear()


@pytest.fixture
def run(monkeypatch):
    """Run `balance`, and say which cards it really played."""
    played, play = set(), experiment.Experiment.play

    def spy(self, trial):
        played.add(trial.card_id)
        return play(self, trial)

    def run(*paths, **settings):
        played.clear()
        usual = {"expansions": list(map(bh.load_plugin, paths)), "bot": "random", "deals": 1}
        return lab.balance(**usual | settings), set(played)

    monkeypatch.setattr(experiment.Experiment, "play", spy)
    return run


def test_only_new_cards_are_played_again_even_after_an_edit(run, card_list):
    assert len(run(card_list("MY-1,A,robot,5,1,slow,no,1B,"), deals=3)[1]) > 60
    edited = card_list("MY-1,A,robot,5,1,slow,no,HR,", "MY-2,B,robot,5,1,slow,no,2B,")
    warm, played = run(edited, deals=2)
    assert played == {"MY-1", "MY-2"}
    assert warm == run(edited, deals=2, cache=False)[0]


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"bot": "greedy"},
        {"mode": "solo"},
        {"options": {"turns": 5}},
        {"expansions": ["ballparks"]},
        {"cache": False},
    ],
    ids=str,
)
@pytest.mark.slow
def test_other_settings_are_measured_afresh(run, change):
    run()
    assert not run()[1]
    assert "FA-061" in run(cards=["FA-061"], **change)[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fix.csv", "corrects,hits\nST-001,{}\n"),
        ("new.csv", "id,name,type,cost,revenue,speed,hits\nMY-1,A,robot,5,1,slow,{}\n"),
    ],
)
def test_an_edit_to_a_list_is_noticed(run, write, name, text):
    for hit in "2B", "HR":
        write(name, text.format(hit))
        assert "FA-061" in run(name, cards=["FA-061"], mode="solo", options={"turns": 1})[1]
        assert "FA-061" not in run(name, cards=["FA-061"], mode="solo", options={"turns": 1})[1]


@pytest.mark.parametrize(
    "runs",
    [
        "int(open('runs.txt').read())",
        "int(__import__('os').environ['RUNS'])",
        "__import__('late_settings').RUNS",
    ],
)
def test_whatever_a_rule_reads_the_answer_is_that_of_no_cache(run, write, monkeypatch, runs):
    monkeypatch.syspath_prepend(".")
    write("rule.py", IMPORT + RULE.format(runs))
    for number in 1, 50:
        write("runs.txt", str(number))
        write("late_settings.py", f"RUNS = {number}")
        monkeypatch.setenv("RUNS", str(number))
        found = run("rule.py", cards=["FA-061"])[0]
        fresh = run("rule.py", cards=["FA-061"], cache=False)[0]
        sys.modules.pop("late_settings", None)
        assert (found, found.failed) == (fresh, 0)


def test_matches_are_not_stored_if_other_code_played_them(run, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ledgers, "_running_code", lambda: "a worker of another version")
        run()
    run(progress=lambda done, total: done and monkeypatch.setattr(fingerprints, "_STARTED", 0))
    assert not folder.exists()


def test_the_published_expansions_are_stored(run):
    settings = {"expansions": ["big_fly", "coaches"], "rules_only": True}
    assert run(**settings)[1]
    assert not run(**settings)[1]


def test_any_file_of_the_toolkit_counts_as_the_bots_weights_do(run, write, monkeypatch, tmp_path):
    package = sys.modules["bh2045"]
    folders = [*package.__path__, str(tmp_path / "more")]
    monkeypatch.setattr(package.__spec__, "submodule_search_locations", folders)
    for weights in "[1]", "[2]":
        write("more/bots/weights.json", weights)
        ledgers._running_code.cache_clear()
        assert run()[1]
        assert not run()[1]


def test_nothing_is_stored_that_could_go_stale_unseen(run, folder, monkeypatch):
    run(bot=RandomBot)
    run(expansions=[SimpleNamespace(name="rule", bh_after_turn=lambda table: None)], cards="FA-061")
    monkeypatch.setattr(fingerprints, "_STARTED", 0)  # Every file has changed since the import.
    run()
    assert not folder.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data.replace(b"[0,", b"[1,"),
        bytes.upper,
    ],
)
def test_a_damaged_file_is_replaced(run, folder, damage):
    cold, played = run()
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert run() == (cold, played)
    assert run() == (cold, set())


def test_a_cache_that_cannot_be_written_stops_nothing(run, write):
    write("cache", "a file is in the way")
    assert run()[0] == run(cache=False)[0]


@pytest.mark.slow
def test_runs_may_overlap(cli, spawn, folder):
    line = "balance --bot random --deals 2 -j1 --json --csv"
    processes = [spawn(f"{line} {name}") for name in "ab"]
    answers = [json.loads(process.communicate()[0]) for process in processes]
    assert answers == [cli(f"{line} c").json, cli(f"{line} c --no-cache").json]
    assert len(list(folder.iterdir())) == 1
