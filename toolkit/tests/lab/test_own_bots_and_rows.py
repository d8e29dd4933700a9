import csv
import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from bh2045 import lab
from bh2045.bots import RandomBot, SearchBot

import bh2045_core as bh

MINE = """
class Last:
    def __init__(self, seed):
        pass

    def choose(self, view, moves, sample):
        return moves[-1]
"""


def read_rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_a_factory_plays_as_its_name_does_and_is_no_plugin():
    settings = {"mode": "exhibition", "matches": 2, "seed": 1, "records": True}
    made = lab.simulate(bots=[RandomBot, partial(SearchBot, iterations=2)], **settings)
    named = lab.simulate(bots=["random", "search:2"], **settings)
    assert (made.bots, made.expansions) == (("RandomBot", "SearchBot"), ())
    assert [row.record for row in made.rows] == [row.record for row in named.rows]


def test_import_paths_reach_the_worker_processes(cli, spawn, write, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    write("lab_policy.py", MINE)
    write("deep/other.py", MINE)
    line = "simulate --bots lab_policy:Last,deep/other.py:Last --matches 4 --seed 1 --json"
    process = spawn(f"{line} --jobs 2")
    alone = cli(line).json
    assert json.loads(process.communicate()[0]) == alone
    assert (alone["matches"], alone["expansions"]) == (4, [])


def test_each_bot_has_each_given_team_in_each_seat():
    stars = bh.Team("Stars", [f"FA-0{number}" for number in range(61, 76)])
    bots = ["random", RandomBot]
    found = lab.simulate("exhibition", bots=bots, teams=[stars, "boston"], matches=8, rows=True)
    seen = Counter((row.bots[0], row.teams[0]) for row in found.rows)
    assert seen == {(bot, team): 2 for bot in found.bots for team in ("Stars", "Boston")}


@pytest.mark.parametrize(
    ("teams", "cause"),
    [
        ("Boston", "at least 2 teams, not 1"),
        (["Boston", "New York", "Los Angles"], "did you mean 'Los Angeles'"),
        (["Boston", None], "a starter team's name or a Team"),
    ],
)
def test_bad_teams(teams, cause):
    with pytest.raises(bh.SetupError, match=cause):
        lab.simulate(teams=teams)


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_rows_agree_with_their_records(cli, mode):
    found = cli(f"simulate --mode {mode} --matches 3 --rows rows.csv --records out --json").json
    rows = read_rows("rows.csv")
    assert [row["number"] for row in rows] == ["0", "1", "2"]
    assert sum(row["winning_bot"] == "random" for row in rows) == sum(found["wins"])
    for row in rows:
        record = Path(f"out/match-{row['number']}.txt").read_text(encoding="utf-8")
        game = bh.replay(record)
        assert f"seed: {row['seed']}\n" in record
        assert (int(row["winner"]), int(row["games"])) == (game.winner, len(game.results))
        assert row["team_1"] == game.table.sides[1].name
        runs = [dict(zip(each.seats, each.runs, strict=True)).get(1, 0) for each in game.results]
        assert int(row["runs_1"]) == sum(runs)


def test_rows_count_the_games_that_go_to_extra_innings_and_keep_failures(crashing):
    settings = {"mode": "exhibition", "matches": 40, "seed": 1, "rows": True}
    plain = lab.simulate(**settings).rows
    broken = lab.simulate(expansions=[bh.load_plugin(crashing)], **settings).rows
    assert [row.extra_innings for row in plain] == [int(bool(row.error)) for row in broken]
    assert any(row.error for row in broken)
    assert not any(row.record for row in plain)


def test_rows_and_records_replace_nothing_that_is_needed(cli, write, planted):
    write("bot.py", MINE)
    write("out/match-7.txt", "an earlier run's")
    assert "would overwrite" in cli("simulate --with my.csv --rows my.csv").err
    assert "would overwrite" in cli("simulate --bots bot.py:Last,random --rows bot.py").err
    assert "already holds records" in cli("simulate --records out").err
    assert "cannot be made a folder" in cli("simulate --records my.csv").err
