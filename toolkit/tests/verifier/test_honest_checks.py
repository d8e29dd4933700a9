"""A pass must mean something."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import bh2045_core as bh

INVARIANT = """
    def check(table):
        {}

    def bh_invariants():
        return [bh.Invariant("mine", check)]
"""
TRICK = """
    def trick(play):
        {}

    def bh_keywords():
        return [bh.Keyword("trick", "do it", trick)]

    def bh_cards():
        return [bh.Card("XX-1", "Trickster", cost=1, revenue=3, actions="trick")]
"""
TYPE = "' '.join(card.type for card in play.opponent.hand[:1])"
SCENARIO = '[[scenario]]\nname = "A Glove"\nturn = "home 1"\nhome.hand = ["ST-001"]\n'
BRIEFLY = ("--mode", "exhibition", "--effort", ".01")


@pytest.fixture
def rule(command):
    def write(source):
        Path("rule.py").write_text(f"import bh2045_core as bh\n{textwrap.dedent(source)}")
        return "rule.py"

    return write


@pytest.fixture
def verify(command, rule):
    return lambda source, *more: command("verify", "--effort", ".2", "--with", rule(source), *more)


@pytest.mark.parametrize(("result", "status"), [("False", 1), ("None", 0), ("0", 0)])
def test_only_false_fails_an_invariant_and_a_save_still_opens(verify, result, status):
    assert verify(INVARIANT.format(f"return {result}"), *BRIEFLY).status == status
    plugins = [bh.load_plugin("rule.py")]
    assert bh.loads(bh.dumps(bh.new_game(expansions=plugins)), plugins).to_act


def test_an_assert_fails_under_pythonoptimize(rule):
    line = [sys.executable, "-m", "bh2045", "verify", "--with", rule(INVARIANT.format("assert 0"))]
    environment = os.environ | {"PYTHONOPTIMIZE": "1"}
    run = subprocess.run(line, env=environment, capture_output=True, text=True)
    assert (run.returncode, "FAILED mine" in run.stdout) == (1, True)


def test_a_hook_without_its_return_is_named(verify):
    run = verify("def bh_cards():\n    [bh.Card('XX-1', 'Lost', cost=1)]")
    assert run.status
    assert "bh_cards has no return" in run.err


def test_a_recheck_must_use_the_plugin(verify):
    Path("other.txt").write_text("mode: exhibition\nseed: 1\n")
    run = verify(INVARIANT.format("pass"), "--recheck", "other.txt")
    assert run.status
    assert "never uses 'rule'" in run.err


@pytest.mark.parametrize(
    "effect",
    [
        f"play.table.emit(bh.events.Announced({TYPE}))",
        "play.side.lineup[:3] = sorted(play.side.lineup[:3], key=lambda card: card.id)",
    ],
    ids=["a type", "a place"],
)
def test_a_partial_leak_is_found(command, rule, effect):
    source = TRICK.format(f"bh.effects.show(play, play.side.lineup[:1]); {effect}")
    failure = command("verify", "--with", rule(source), "--json").json["failure"]
    assert failure["invariant"] == "secrets-kept"


def test_what_is_shown_on_purpose_is_no_leak(verify):
    run = verify(TRICK.format(f"bh.effects.show(play, {TYPE})"), *BRIEFLY)
    assert run.status == 0


@pytest.mark.parametrize(
    ("move", "status"), [("play ST-002", 0), ("paly ST-001", 1), ("play ST-01", 1)]
)
def test_an_illegal_move_must_be_spelt_right(command, move, status):
    Path("a.toml").write_text(f'{SCENARIO}expect.illegal = ["home: {move}"]')
    assert command("scenario", "a.toml").status == status


def test_a_scenario_that_expects_nothing_is_no_pass(command):
    Path("a.toml").write_text(SCENARIO)
    run = command("scenario", "a.toml")
    assert (run.status, run.out.splitlines()[-1]) == (1, "0 passed, 0 failed, 1 expecting nothing")


def test_a_failure_names_the_pending_decision(command):
    lines = 'visitor.threats = ["1B", "1B"]\nmoves = ["home: play ST-001"]\n'
    Path("a.toml").write_text(f'{SCENARIO}{lines}expect.visitor.bases = "A--"')
    assert "still pending: the 'cancel' decision of home" in command("scenario", "a.toml").out
