import csv
from pathlib import Path

import pytest
from bh2045 import lab

import bh2045_core as bh

HOME_COOKING = """
import bh2045_core as bh

def bh_before_first_card(table):
    bh.effects.add_runs(bh.Play(table, table.home), 50)
"""
KEYWORD = """
import bh2045_core as bh

def bh_keywords():
    return [bh.Keyword("idle", "Do nothing.", lambda play: None)]

def bh_after_turn(table):
    pass
"""


def changes(**settings):
    found = lab.balance(bot="random", deals=24, rules_only=True, **settings)
    assert (found.ratings, found.failures, found.deals) == ((), (), 24)
    return {(change.mode, change.figure): change for change in found.changes}


def test_a_plugin_is_played_with_and_without(write):
    found = changes(expansions=[bh.load_plugin(write("rule.py", HOME_COOKING))])
    assert len(found) == 7
    for mode in "exhibition", "standard":
        assert found[mode, "runs"].difference.value == pytest.approx(50, abs=2)
        assert found[mode, "home_wins"].with_rule.value == 1
        assert found[mode, "home_wins"].difference.low > 0
        assert found[mode, "extra_innings"].with_rule.value == 0
        assert found[mode, "extra_innings"].without_rule.value > 0
    assert found["standard", "series_length"].with_rule.value == 7


def test_an_option_is_compared_with_its_default_and_the_season_is_no_part_of_the_series():
    found = changes(mode="beginner", options={"series": 1})["beginner", "series_length"]
    assert found.with_rule.value == 1
    assert 4 < found.without_rule.low < found.without_rule.high < 7


def test_a_rule_that_does_nothing_changes_nothing(write):
    idle = bh.load_plugin(write("idle.py", "def bh_after_turn(table): pass"))
    assert {change.difference.value for change in changes(expansions=[idle]).values()} == {0}


def test_three_sides_have_no_home():
    found = changes(mode="hot-pepper", options={"turns": 2})
    assert found["hot-pepper", "runs"].difference.high < 0


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        ("--with coaches", ["coaches"]),
        ("--with all", []),
        ("--with coaches,rule.py", ["rule"]),
        ("--with coaches --option turns=3", ["turns=3"]),
        ("--with keyword.py,my.csv", []),
        ("--with keyword.py,my.csv,rule.py", ["rule"]),
    ],
)
def test_what_counts_as_the_rule(cli, write, card_list, given, rule):
    write("rule.py", HOME_COOKING)
    write("keyword.py", KEYWORD)
    card_list("MY-1,Idler,robot,5,1,slow,no,1B,idle")
    found = cli(f"balance {given} --rules-only --deals 1 --bot random -j1 --json").json
    assert (found["rule"], bool(found["changes"])) == (rule, bool(rule))


@pytest.mark.slow
def test_every_report_has_the_changes_first_and_still_judges_the_cards(cli, write):
    write("rule.py", HOME_COOKING)
    line = "balance --with rule.py --deals 8 --bot random -j1 --csv out.csv --html out.html"
    found, out = cli(line, "--json").json, cli(line).out
    assert len(found["ratings"]) == 60
    for text in out, Path("out.html").read_text(encoding="utf-8"):
        assert text.index("With and without rule") < text.index("Fair costs")
        assert "more runs (exhibition, standard)" in " ".join(text.split())
    rows = csv.DictReader(Path("out.csv").read_text(encoding="utf-8").splitlines())
    written = [float(row["difference_low"]) for row in rows if row["kind"] == "change"]
    assert written == [round(change["difference"]["low"], 4) for change in found["changes"]]


FOLLY = """
import bh2045_core as bh

class Give(bh.Step):
    seat: int

    def run(self, table):
        bh.effects.add_runs(bh.Play(table, 1 - self.seat), 3)

def bh_extra_moves(decision):
    if decision.kind == "on-deck":
        return [bh.ExtraMove(bh.Move("concede"), "Give three runs away", Give(decision.seat))]
"""


def test_the_lab_says_when_the_bots_never_made_a_move(cli, write):
    run = f"--with {write('folly.py', FOLLY)} --mode solo --option series=1 -j1"
    balance = f"balance {run} --rules-only --deals 1 --csv out.csv --html out.html"
    texts = cli(balance).out, cli(f"simulate {run} --matches 2 --bots greedy").out
    for text in *texts, Path("out.csv").read_text(), Path("out.html").read_text(encoding="utf-8"):
        assert "The bots never made the move" in text and "concede" in text
    assert cli(balance, "--json").json["unused_moves"] == ["concede"]
    assert cli(f"simulate {run} --matches 20 --seed 1 --json").json["unused_moves"] == []
