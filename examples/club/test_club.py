import runpy
from pathlib import Path

import bh2045_core as bh


def test_the_club_plays_fifteen_matches_and_keeps_its_teams(tmp_path, capsys):
    runpy.run_path(str(Path(__file__).with_name("club.py")))["main"](tmp_path)
    _, *rows = capsys.readouterr().out.splitlines()
    assert sum(int(row.split()[2]) for row in rows) == 15
    teams = [bh.read_team(file) for file in tmp_path.iterdir()]
    assert len(teams) == len(rows) == 10
    assert all(len(team.cards) == 15 and team.minors for team in teams)
