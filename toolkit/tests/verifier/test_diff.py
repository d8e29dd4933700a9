"""`diff` shows what a rule does, and its examples are tests of it."""

import textwrap
from pathlib import Path

import pytest

BRIEFLY = ("--effort", ".1", "--alone", "--mode", "standard")
DISCOUNT = """
    def bh_price(table, seat, price):
        wins = bh.stages.wins(table.results, table.seats)
        return price - 2 if max(wins.values()) - wins[seat] >= 2 else None
"""
GREETING = """
    def bh_anchor(table, name):
        if name == "set-up":
            table.emit(bh.events.Announced("Welcome!"))
"""


@pytest.fixture
def diff(command, monkeypatch):
    monkeypatch.setattr("bh2045.verifier.diffing.MOVES", 2_000)

    def run(source, *more):
        Path("rule.py").write_text(f"import bh2045_core as bh\n{textwrap.dedent(source)}")
        return command("diff", "--with", "rule.py", *(more or (*BRIEFLY, "--json")))

    return run


def only(run, cause):
    [difference] = [each for each in run.json["differences"] if each["cause"] == cause]
    return difference


def edited(old, new):
    text = Path("rule.py").read_text()
    assert old in text
    Path("rule.py").write_text(text.replace(old, new))


def test_a_price_is_shown_at_its_boundary_and_saved_as_tests_of_both(diff, command):
    Path("tests").mkdir()
    run = diff(DISCOUNT, *BRIEFLY, "--json", "--save", "tests/rule.toml")
    price = only(run, "bh_price")
    [without], [with_] = price["without"], price["with"]
    assert int(without.split()[-1].strip(".")) - int(with_.split()[-1].strip(".")) == 2
    assert price["format"] == "scenario" and 'turn = "buy"' in price["text"]
    assert price["boundaries"][0].endswith("trails by 2 wins: not at 1.")
    assert price["counts"]["standard"] > 0 and run.json["unused"] == []
    assert '"../rule.py"' in Path("tests/rule.toml").read_text()
    assert command("scenario", "tests").status == 0
    for old, new in [("price - 2", "price - 1"), (">= 2", ">= 1"), (">= 2", ">= 3")]:
        edited(old, new)
        assert command("scenario", "tests").status == 1
        edited(new, old)


def test_an_example_that_needs_a_past_is_a_record_beside_its_test(diff, command):
    Path("t-bh_anchor.txt").write_text("precious")
    for _ in range(2):  # It replaces its own files, and no others.
        run = diff(GREETING, *BRIEFLY, "--json", "--save", "t.toml")
    assert only(run, "bh_anchor")["format"] == "record"
    assert run.json["saved"] == ["t.toml", "t-bh_anchor-2.txt"]
    assert Path("t-bh_anchor.txt").read_text() == "precious"
    assert command("replay", "t-bh_anchor-2.txt", "--with", "rule.py").status == 0
    assert command("scenario", "t.toml").status == 0
    edited("Welcome", "Hello")
    assert "expected 'Welcome!', actual 'Hello!'" in command("scenario", "t.toml").out


def test_the_text_has_the_position_both_sides_and_the_counts(diff):
    source = """
        def bh_before_actions(play):
            if play.side.bases[2]:
                bh.effects.add_runs(play)
    """
    lines = diff(source, "--effort", ".2", "--alone", "--mode", "exhibition").out.splitlines()
    assert lines[2] == "bh_before_actions, a hook of rule"
    assert "has the bases --" in lines[3]
    assert ["WITHOUT", "|", "WITH"] in [line.split() for line in lines]
    assert lines[-2].endswith("has no runner on third.")
    assert lines[-1].startswith("  Moves in which it acted: exhibition (")


def test_what_only_one_seat_can_see_counts(diff):
    source = """
        class Sign(bh.Memory):
            def __str__(self):
                return "Steal"

        def bh_before_first_card(table):
            table.remember(Sign(), table.seats[0])
    """
    assert only(diff(source), "bh_before_first_card")["with"] == [
        "A secret note for Visitor: Steal."
    ]


def test_a_price_that_goes_by_the_card_says_by_what(diff):
    source = "def bh_price(card, price):\n    return price + (card.type == 'robot')"
    assert only(diff(source), "bh_price")["boundaries"] == [
        "It acts on a card whose type is robot: not cyborg, natural."
    ]


def test_an_option_needs_no_plugin(command):
    run = command(
        "diff", "--option", "ties=yes", "--mode", "exhibition", "--effort", ".05", "--json"
    )
    ties = only(run, "ties")
    assert "extra inning" in " ".join(ties["without"]) and "is tied." in " ".join(ties["with"])


def test_a_series_length_is_compared_within_a_series(command):
    run = command("diff", "--option", "series=3", "--mode", "expert", "--effort", ".02", "--json")
    assert only(run, "series")["with"] == ["The series is a best of 3."]


def test_an_unused_hook_and_a_crash_are_told_and_the_status_is_0(diff, brief_hunt):
    source = """
        def bh_event(event):
            assert event.kind != "mini_game_started"

        def bh_after_mini_game():
            raise ValueError("oops")
    """
    run = diff(source)
    assert (run.status, run.json["unused"]) == (0, ["bh_after_mini_game", "bh_event"])
    assert "did you mean 'mini-game-started'" in run.json["why_unused"]["bh_event"]
    assert "run verify" in run.err and "oops" in run.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "nothing to compare"),
        ("--with eror", "errors"),
        ("--option tys=yes", "ties"),
        ("--with errors --effort 0", "effort"),
        ("--with errors --save precious.toml", "new file"),
        ("--with errors --save tests.csv", "tests.toml"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(command, words, message):
    Path("precious.toml").write_text("Keep me")
    run = command("diff", *words.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err
    assert Path("precious.toml").read_text() == "Keep me"
