import re
from pathlib import Path

import pytest

import bh2045_core as bh


@pytest.mark.parametrize(
    ("flags", "observer"),
    [
        ("", None),
        ("--seat 1", 1),
        ("--seat boston", 0),
        ("--seat referee", bh.REFEREE),
        ("--referee", bh.REFEREE),
    ],
)
@pytest.mark.parametrize("store", [bh.Game.record, bh.dumps])
def test_it_tells_what_that_observer_saw(cli, finished, write, store, flags, observer):
    names = ["Boston", "New York"]
    game = finished(teams=names)
    write("match", store(game))
    told = [line for line in cli(f"replay match {flags}").out.splitlines() if line]
    assert told == [event.tell(names) for event in game.events(observer)]


def test_json(cli, finished, write):
    game = finished()
    found = cli("replay --json", write("match", game.record())).json
    assert (found["winner"], found["is_over"]) == (game.winner, True)
    assert [event["kind"] for event in found["events"]] == [e.kind for e in game.events(None)]


def test_an_unfinished_match_says_so(cli, write):
    game = bh.new_game("exhibition", seed=1, teams=["Boston", "New York"])
    run = cli("replay", write("match", bh.dumps(game)))
    assert run.out.endswith("The match is not over: it waits for Boston.\n")
    assert "unknown seat '2'" in cli("replay match --seat 2").err


@pytest.mark.parametrize(
    ("old", "new"), [(r"score: 0=\d+", "score: 0=99"), (r"0: play \S+", "0: play FA-061")]
)
def test_a_record_that_diverges_is_reported_and_not_told(cli, finished, write, old, new):
    text = re.sub(old, new, finished().record(), count=1)
    run = cli("replay", write("match", text))
    line = text[: text.index(new)].count("\n") + 1
    assert (run.status, run.out) == (2, "")
    assert f"line {line}" in run.err


def test_house_rules_are_given_again(cli, finished, write, planted):
    write("match", finished(expansions=[bh.load_plugin(planted)]).record())
    run = cli("replay match")
    assert run.status == 2
    assert "--with" in run.err
    assert cli("replay match --with my.csv").status == 0


@pytest.mark.parametrize("store", [bh.Game.record, bh.dumps])
def test_a_file_saved_on_windows_reads_the_same(cli, finished, write, store):
    text = store(finished())
    Path("windows").write_text(text, encoding="utf-16", newline="\r\n")
    assert cli("replay windows") == cli("replay", write("plain", text))
