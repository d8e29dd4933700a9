from pathlib import Path

import pytest

import bh2045_core as bh

SAMPLE = Path(__file__).parents[1] / "data" / "teams-1" / "sample.team"
TEAM = bh.Team("Montréal #1", [f"ST-{n:03}" for n in range(1, 16)], ["FA-067"])
TEXT = bh.team_text(TEAM)


def test_a_file_of_the_first_version_opens():
    assert bh.read_team(SAMPLE) == TEAM


def test_a_team_survives_any_editor(saved_oddly):
    assert bh.read_team(saved_oddly(TEXT, "mine.team")) == TEAM


@pytest.mark.parametrize("name", ["A: b", "cards", " 100% \n", "\u2013 x", "\x1b[31m"])
def test_any_name_comes_back(name):
    team = bh.Team(name, TEAM.cards)
    assert bh.parse_team(bh.team_text(team)) == bh.Team(bh.printable(name), TEAM.cards)


def test_a_team_may_be_typed_freely(tmp_path):
    ids = ", ".join(TEAM.cards).lower()
    text = f"My best\nTeam: Owls #1 # first\n\nCARDS: {ids}\nMinors\n- FA\u2013067;\n"
    (tmp_path / "Owls.txt").write_text(text, encoding="utf-8")
    game = bh.new_game(teams=[bh.read_team(tmp_path / "Owls.txt"), None])
    assert game.team(0) == bh.Team("Owls #1", TEAM.cards, TEAM.minors)
    assert bh.parse_team("cards: ST-001", "teams/Owls.txt").name == "Owls"


def test_a_comment_names_each_card_and_its_expansion():
    assert "BF-198  # Adam Wright, from big_fly" in bh.team_text(bh.Team("A", ["BF-198"]), "all")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no 'cards:' line"),
        (
            TEXT.replace("minors:", "minros:"),
            "line 19: unknown key 'minros'; did you mean 'minors'",
        ),
        (TEXT.replace("cards:\n", ""), "line 3: expected 'cards:' above this"),
        (f"FA-110\n{TEXT}", "line 1: expected 'cards:' above this"),
        (f"nmae: Owls\n{TEXT}", "did you mean 'name'"),
        (f"{TEXT}cards: FA-110", "'cards' is on line 3 too"),
        (f"{TEXT}FA-110 (Slugger)", "line 21: '.Slugger.' is no card id"),
        (TEXT.replace("team 1", "team 2"), "newer than this engine's"),
        (TEXT.replace("team 1", "record 1"), "expected 'format: bh2045-team 1'"),
        (TEXT + " " * 100_000, "larger than the limit"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_mistake_is_named_with_its_line(text, cause):
    with pytest.raises(bh.FormatError, match=f"mine.team.*{cause}"):
        bh.parse_team(text, "mine.team")
