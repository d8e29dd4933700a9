import json
import os
from pathlib import Path

import pytest
from bh2045.terminal import starting
from bh2045.terminal.saves import SaveFolder

import bh2045_core as bh

QUICK = "--mode exhibition --seed 1 --seats human,random"
MARKING_PLUGIN = """
from pathlib import Path
Path("ran").touch()

def bh_keywords():
    return []
"""


@pytest.fixture
def request_(saves):
    return starting.Request(SaveFolder(saves), ["human", "random"])


def first_move(match):
    match.play(match.game.legal_moves()[0], match.game.to_act[0])


def test_resume_takes_the_latest_unfinished_match_wherever_it_is(play, saves):
    play(QUICK, "1")
    [oldest] = saves.glob("*.json")
    play(f"{QUICK} --save elsewhere/mine.json", "1")
    play(QUICK, *"1" * 30)
    os.utime(oldest, (1, 1))
    assert "mine.json" in play("--resume", *"1" * 30)
    assert oldest.name in play("--resume", *"1" * 30)
    with pytest.raises(bh.SetupError, match="no unfinished match"):
        play("--resume")


def test_resume_keeps_the_seats_and_retells_what_followed_the_last_move(play):
    before = play("--mode exhibition --seed 1 --seats random,human:Ann --save m.json", "1", "1")
    after = play("--resume m.json")
    assert "(random bot)" in " ".join(after.split())
    assert "(Ann)" in after
    assert before.rpartition("* Ann plays")[2][:200] == after.rpartition("* Ann plays")[2][:200]
    assert "puts a card On Deck" not in after


def test_a_save_from_the_library_resumes_with_default_players(play, load):
    bh.write_text("m.json", bh.dumps(bh.new_game("exhibition", seed=1)))
    Path("m.json.seats").write_text("[damaged")
    assert "Who was playing is not on file" in play("--resume m.json", "1")
    assert load("m.json").view(0).sides[0].on_deck


@pytest.mark.parametrize("flags", ["--save m.json", "--resume other.json --save m.json"])
def test_a_file_that_exists_is_never_overwritten(play, flags):
    play(f"{QUICK} --save other.json")
    Path("m.json").write_text("precious")
    with pytest.raises(bh.SetupError, match="already exists"):
        play(flags)
    assert "already exists" in play(QUICK, "save m.json")
    assert Path("m.json").read_text() == "precious"


def test_a_file_with_the_name_of_a_saves_players_is_never_overwritten(play):
    Path("m.json.seats").write_text("precious")
    with pytest.raises(bh.SetupError, match=r"m\.json\.seats' already exists"):
        play("--save m.json")
    assert "m.json.seats already exists" in play(QUICK, "save m.json")
    bh.write_text("m.json", bh.dumps(bh.new_game("exhibition", seed=1)))
    play("--resume m.json", "1")
    assert Path("m.json.seats").read_text() == "precious"


def test_a_save_is_not_given_the_name_of_another_format(play):
    with pytest.raises(bh.SetupError, match=r"name it m\.json"):
        play("--save m.pdf")
    assert "name it m.json" in play(QUICK, "save m.pdf")
    assert not Path("m.pdf").exists()


def test_save_keeps_a_copy_while_play_goes_on(play, load):
    play(f"{QUICK} --save m.json", "1", "save copy.json", "1", "save copy.json", "1")
    assert [len(load(f).view(0).sides[0].in_play) for f in ("copy.json", "m.json")] == [1, 2]


def test_two_sittings_of_one_match_part_ways_and_both_are_kept(play, request_, load):
    play(f"{QUICK} --save m.json")
    one, other = (starting.resume(Path("m.json"), request_) for _ in range(2))
    first_move(one)
    other.play(bh.PASS, 0)
    assert one.path != other.path
    assert "Something else has written" in other.notices[0]
    for match in (one, other):
        assert load(match.path).record() == match.game.record()


def test_a_failed_save_is_reported_once_and_a_copy_takes_over(request_, load):
    match = starting.start(bh.new_game(seed=1), request_._replace(save=Path("usb/m.json")))
    Path("usb").rename("unplugged")
    first_move(match)
    first_move(match)
    assert not match.is_saved
    assert len(match.notices) == 1
    match.save_copy(Path("rescue.json"))
    first_move(match)
    assert load("rescue.json").record() == match.game.record()


def test_a_plugin_file_runs_only_when_the_command_line_names_it(play):
    Path("marker.py").write_text(MARKING_PLUGIN)
    assert "marker.py" in play(f"{QUICK} --with marker.py --save m.json", "1").splitlines()[-1]
    Path("ran").unlink()
    with pytest.raises(bh.PluginError, match=r"last played with: --with .*marker\.py"):
        play("--resume")
    assert not Path("ran").exists()
    assert "wins the match" in play("--resume --with marker.py", *"1" * 30)


def test_a_damaged_save_is_named_and_left_alone(play):
    Path("m.json").write_text(json.dumps({"format": "other"}))
    with pytest.raises(bh.FormatError, match=r"m\.json"):
        play("--resume m.json")
    assert json.loads(Path("m.json").read_text()) == {"format": "other"}


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--seats human,gredy", "did you mean 'greedy'"),
        ("--seats human,human,human", "3 players"),
        ("--mode solo --seats human,human", "2 players"),
        ("--seats human:Al,human:al", "same name"),
        ("--seats human:\x1b[31m", "plain text"),
        ("--teams Bostn", "did you mean 'Boston'"),
        ("--teams Boston,,", "needs 2 teams"),
        ("--mode standrd", "did you mean 'standard'"),
        ("--option buy_row", "NAME=VALUE"),
        ("--save .", "already exists"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_saved(play, saves, flags, problem):
    with pytest.raises(bh.SetupError, match=problem):
        play(flags)
    assert not saves.exists()


def test_a_folder_named_like_an_expansion_is_not_taken_for_its_file(play, tmp_path):
    (tmp_path / "errors").mkdir()
    assert "--with" not in play("--with errors", "quit").rpartition("To go on")[2]


def test_teams_are_left_to_the_lot_however_the_mode_is_spelt(play):
    assert "Boston (you)" in play("--mode Hot_Pepper --teams Boston", "quit")


def test_a_bots_file_is_run_only_when_it_is_typed(play):
    Path("mine.py").write_text("from bh2045.bots import RandomBot")
    seats = "--seats human,mine.py:RandomBot"
    assert "mine.py:RandomBot bot" in " ".join(play(f"--mode exhibition {seats}", "1").split())
    with pytest.raises(bh.SetupError, match="name the players again with --seats"):
        play("--resume")
    assert "wins the match" in play(f"--resume {seats}", *"1" * 60)
