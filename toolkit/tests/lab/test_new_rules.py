"""Options, corrections and modes' own teams reach the bots and the lab."""

import errno
import sys
from pathlib import Path

import pytest
from bh2045.cli import process_pool

import bh2045_core as bh

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"
RULES = ["auction", "batting_order", "contract", "derby", "snake_draft", "underdog_discount"]


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("rules", [RULES, ["salary_cap", "underdog_discount", "no_doubter"]])
def test_bots_play_them(cli, bot, rules):
    plugins = ",".join(str(EXAMPLES / f"{name}.py") for name in rules)
    options = "--option turns=3 --option hand_size=5 --option series=3"
    run = cli(f"simulate --bots {bot},{bot} --matches 1 --jobs 1 {options} --json --with", plugins)
    assert (run.status, run.json["failures"]) == (0, [])


def test_a_league_is_simulated(cli):
    run = cli("simulate --mode league --matches 2 --jobs 1 --with", str(EXAMPLES / "league.py"))
    assert run.status == 0


def test_the_lab_judges_the_cards_that_a_list_corrects(cli, write):
    write("errata.csv", "corrects,cost\nFA-110,1\n")
    run = cli("balance --with errata.csv --deals 2 --jobs 1 --seed 1 --json")
    assert [(each["id"], each["cost"]) for each in run.json["ratings"]] == [("FA-110", 1)]


def test_a_report_that_cannot_be_written_is_named_and_leaves_nothing(cli, monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(bh, "write_text", full)
    run = cli("balance --cards FA-110 --deals 1 --jobs 1")
    assert "balance-report.csv: cannot be written: No space left" in run.err
    assert not list(Path().iterdir())


def test_replay_warns_of_a_plugin_that_the_match_never_had(cli, write, finished):
    run = cli("replay --with coaches", write("match", finished().record()))
    assert run.status == 0
    assert "warning: --with coaches is ignored" in run.err


def test_a_doubt_about_a_list_is_one_plain_line(cli, write):
    write("my.csv", "id,name,type,cost,revenue,speed,artist\nMY-1,Ace,robot,1,1,slow,Ann")
    [line] = cli("cards --with my.csv").err.splitlines()
    assert line.startswith("warning: ")
    assert "'artist' is ignored" in line


def test_windows_gets_no_more_jobs_than_it_can_wait_for(monkeypatch):
    asked = []

    def refuse(jobs, *_):
        asked.append(jobs)
        raise NotImplementedError

    monkeypatch.setattr(process_pool, "_Pool", refuse)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(NotImplementedError), process_pool.process_pool(100):
        pass
    assert asked == [61]
