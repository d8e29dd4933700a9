"""The lab and its commands under ties, joint winners, team files and teams of any size."""

import csv
from pathlib import Path

import pytest
from bh2045 import lab
from bh2045.lab.experiment import NO_CARD, Experiment, Trial
from bh2045.lab.fingerprints import fingerprint
from bh2045.lab.matches import Rules

import bh2045_core as bh

RULES = Path(__file__).parents[3] / "examples" / "house_rules"
STARS = bh.Team("Stars", [f"FA-0{n}" for n in range(61, 76)])
SHORT_TIES = "--mode exhibition --option ties=true --option turns=3 --seed 1"


def test_a_tie_is_half_a_win_in_every_tally(cli):
    found = cli(f"simulate {SHORT_TIES} --matches 21 --rows rows.csv --json").json
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    tied = [row for row in rows if row["runs_0"] == row["runs_1"]]
    assert 0 < len(tied) == found["shared"] == found["ties"] < found["matches"] == 21
    assert {(r["winner"], r["winning_team"], r["winners"], r["ties"]) for r in tied} == {
        ("", "", "0 1", "1")
    }
    assert found["sides"][0]["wins"] == sum(row["winner"] == "1" for row in rows) + len(tied) / 2
    assert sum(found["wins"]) == sum(team["wins"] for team in found["teams"]) == 21
    assert (
        f"{len(tied)} matches had joint winners" in cli(f"simulate {SHORT_TIES} --matches 21").out
    )


def test_partners_share_a_win_and_rows_follow_worth():
    plugins = [bh.load_plugin(RULES / name) for name in ("partners.py", "points_season.py")]
    found = lab.simulate("partners", expansions=plugins, matches=1, seed=1, records=True)
    [row] = found.rows
    game = bh.replay(row.record, plugins)
    assert (row.winner, row.winners, len(row.winners)) == (None, game.ranking[0], 2)
    assert found.wins == tuple((seat in row.winners) / 2 for seat in range(4))
    assert row.points == tuple(bh.stages.scores(game.table).values())


def test_teams_come_from_files_and_namesakes_are_told_apart(cli, write):
    write("my stars.team", bh.team_text(STARS))
    write("Boston", "A stray file is no team.")
    line = "simulate --mode exhibition --matches 6 --json --teams"
    teams = cli(line, "Boston,my stars.team,boston").json["teams"]
    assert [(each["name"], each["played"]) for each in teams] == [
        ("Boston #1", 4),
        ("Boston #3", 4),
        ("Stars", 4),
    ]
    assert "lost.team" in cli(line, "Boston,lost.team").err
    assert "has 15 cards, not 12" in cli(line, "Boston,my stars.team", "--option=team_size=12").err


def test_teams_are_kept_from_a_finished_match_only_and_replace_nothing(cli, write, finished):
    game = finished("standard", teams=["Boston", bh.Team("../Boston", STARS.cards)])
    write("match.txt", game.record())
    write("club/boston.team", "precious")
    assert cli("teams match.txt --into club").status == 0
    assert Path("club/boston.team").read_text() == "precious"
    assert [bh.read_team(f"club/boston-{n}.team") for n in (2, 3)] == [game.team(0), game.team(1)]
    write("open.txt", bh.new_game(seed=1).record())
    assert "not over" in cli("teams open.txt").err


@pytest.mark.parametrize("size", [12, 15, 24])
def test_a_tried_card_changes_one_card_of_a_deal(size, monkeypatch):
    starts, new_game = [], Rules.new_game

    def noting(*arguments):
        game = new_game(*arguments)
        starts.append([side.cards for side in game.table.sides])
        return game

    experiment = Experiment(Rules.check("exhibition", (), {"team_size": size}), "random", 1)
    monkeypatch.setattr(Rules, "new_game", noting)
    for deal in (0, 1):
        experiment.play(Trial(NO_CARD, deal))
        plain = starts[-1]
        assert experiment.play(Trial("FA-067", deal)).winners
        tried = starts[-1]
        assert sorted(c.id for c in tried[1 - deal]) == sorted(c.id for c in plain[1 - deal])
        assert sum(a != b for a, b in zip(tried[deal], plain[deal], strict=True)) <= 1


def test_a_banned_keyword_bans_its_cards_from_the_lab():
    glove = bh.new_game(options={"ban": "glove"}).table.banned[0]
    with pytest.raises(bh.SetupError, match="is banned"):
        lab.balance(options={"ban": "glove"}, cards=[glove])


def test_the_new_options_have_caches_of_their_own():
    settings = [{}, {"ties": True}, {"team_size": 12}, {"ban": "glove"}]
    experiments = [Experiment(Rules.check("exhibition", (), o), "random", 0) for o in settings]
    assert len({fingerprint(each, "code") for each in experiments} - {None}) == len(settings)
