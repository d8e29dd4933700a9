import errno
import re
from pathlib import Path

import pytest
from bh2045.sentences import sentences
from bh2045.terminal.alike import is_no_choice, without_repeats

import bh2045_core as bh
from bh2045_core import testing
from bh2045_core.scenarios import parse_scenarios

NAMES = ["Ann", "Bob"]


def position(keys):
    return parse_scenarios(f'[[scenario]]\nname = "A position"\n{keys}')[0].start()


def test_team_lists_all_15_cards(play):
    shown = play("--mode exhibition --seed 1 --seats human,random --no-tips", "team")
    assert (
        len(re.findall(r"Rookie|Veteran", shown.partition("> team")[2].partition("\n>")[0])) >= 15
    )


def test_solo_tells_its_difficulty_and_the_buy_screen_shows_who_would_go(play):
    shown = " ".join(play("--mode solo --seed 1 --option turns=4").split())
    assert "You have 3 opening Buy Rounds." in shown
    assert "Your cards In Play, of which each purchase demotes one" in shown
    assert "six" not in shown


def test_games_are_numbered_within_their_series():
    game = testing.play_out(testing.Setup("beginner", seed=1), 0, [])
    told = sentences(game.events(None), NAMES, "beginner")
    starts = [text.partition(":")[0] for event, text in told if event.kind == "mini-game-started"]
    assert starts[2:4] == ["Season, game 3", "World Series, game 1"]


def test_rookies_are_told_apart_in_extra_innings():
    game = position('turn = "extra"\nvisitor.lineup = ["ST-001"]\nhome.lineup = ["ST-016"]')
    game.play("play ST-001", 0)
    game.play("play ST-016", 1)
    told = {text for _, text in sentences(game.events(None), NAMES, "exhibition")}
    assert told >= {"Ann's Rookie uses Glove.", "Bob's Rookie uses Glove."}


@pytest.mark.parametrize(("threats", "offered"), [(["1B", "1B"], 1), (["1B", "1B", "HR"], 2)])
def test_identical_threats_are_one_choice(threats, offered):
    game = position(f'turn = "home 1"\nvisitor.threats = {threats}\nhome.hand = ["ST-001"]')
    game.play("play ST-001")
    assert len(game.legal_moves()) == len(threats)
    assert len(without_repeats(game, 1).decision.moves) == offered
    assert is_no_choice(game, 1) == (offered == 1)


def test_a_first_save_that_fails_leaves_nothing(command, saves, monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(bh, "write_text", full)
    assert command("play").status
    assert not list(saves.iterdir())


@pytest.mark.parametrize("setting", ["", "relative"])
def test_an_unusable_xdg_setting_is_ignored(play, monkeypatch, tmp_path, setting):
    monkeypatch.delenv("BH2045_SAVES")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", setting)
    play("--mode exhibition")
    assert [path.name for path in Path().iterdir()] == ["home"]


def test_half_a_save_does_not_block_resume(play, saves):
    play("--mode exhibition --seed 1")
    [whole] = saves.glob("*.json")
    (saves / "half.json").write_text(whole.read_text()[:500])
    shown = "".join(play("--resume").split())
    assert "Alatersaveispassedover" in shown
    assert whole.name in shown


def test_a_card_that_a_house_rule_asks_about_is_described(play):
    auction = Path(__file__).parents[3] / "examples" / "house_rules" / "auction.py"
    shown = play(f"--mode solo --seed 1 --with {auction}")
    name = re.search(r"Bid \d+ for (.*) \(", shown)[1]
    assert re.search(f"Cards in question\n - {name} +(Natural|Robot|Cyborg)", shown)
