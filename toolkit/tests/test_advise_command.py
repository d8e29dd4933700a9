"""`bh2045 advise` on records, saves and scenarios."""

from pathlib import Path

import pytest

import bh2045_core as bh

LATE = """
[[scenario]]
name = "Home is behind, and faces a single and a home run"
turn = "home 5"
[scenario.visitor]
in_play = ["ST-052", "FA-067"]
threats = ["1B", "HR"]
runs = 1
{}
[scenario.home]
hand = ["ST-043", "ST-042"]
{}
"""
DECIDED = """
[[scenario]]
name = "Home is far ahead, with one card to play"
turn = "home 6"
home = { hand = ["ST-043"], runs = 9 }
"""


def test_a_scenario_with_teams_is_judged(command):
    Path("late.toml").write_text(LATE.format('team = "San Francisco"', 'team = "New York"'))
    advice = command("advise", "late.toml", "--json", "--playouts", "4").json["advice"]
    assert {"play ST-043", "play ST-042"} <= {each["move"] for each in advice}
    assert {*advice[0]} >= {"move", "label", "chance", "reason"}
    assert advice[0]["label"] in command("advise", "late.toml", "--playouts", "4").out


def test_blanks_that_would_decide_are_refused_with_what_to_add(command):
    Path("late.toml").write_text(LATE.format("", 'team = "New York"'))
    run = command("advise", "late.toml")
    assert run.status == 2
    assert 'visitor.team = "Boston"' in run.err
    assert "home.team" not in run.err


def test_blanks_that_decide_nothing_are_allowed(command):
    Path("decided.toml").write_text(DECIDED)
    assert command("advise", "decided.toml", "--json").json["advice"][0]["chance"] == 1


def test_a_buy_round_is_judged(command):
    Path("buy.toml").write_text("""
        [[scenario]]
        name = "Home has 9 to spend"
        turn = "buy"
        buy_row = ["FA-067", "FA-110"]
        visitor = { team = "Boston", wins = 1, revenue = 10 }
        home = { team = "New York", revenue = 9 }
        moves = ["home: buy-first"]
    """)
    report = command("advise", "buy.toml", "--json").json
    assert (report["team"], report["decision"]) == ("New York", "buy")
    assert report["advice"][0]["move"].startswith("buy ")


def test_a_record_and_its_save_get_the_same_advice(command):
    game = bh.new_game("exhibition", seed=1)
    Path("game.txt").write_text(game.record())
    Path("game.json").write_text(bh.dumps(game))
    one, other = (
        command("advise", f, "--json", "--playouts", "2") for f in ("game.txt", "game.json")
    )
    assert one.json == other.json
    assert len(one.json["advice"]) == len(game.legal_moves())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECIDED * 2, "it has 2 scenarios"),
        (DECIDED + 'moves = ["home: pass"]', "'pass' is not legal"),
        ("mode: exhibition\nseed: 1\n0: resign", "the match is over"),
        ("mode: exhibition\nseed: dealer", "waits for the dealer: Which team"),
        ("# hand entered: 1\nmode: exhibition\nseed: 1", "its hand was not entered"),
    ],
)
def test_what_cannot_be_judged_is_refused(command, text, cause):
    Path("position").write_text(text)
    run = command("advise", "position")
    assert run.status == 2
    assert cause in run.err
