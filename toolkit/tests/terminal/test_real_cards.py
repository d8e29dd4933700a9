"""`bh2045 play --dealer`."""

from pathlib import Path

import pytest

import bh2045_core as bh

SET_UP = "--dealer --mode exhibition --option buy_row=1 --option turns=2"


def test_a_match_is_entered_stopped_resumed_and_reviewed(play, witness, command):
    watched = witness("exhibition", 1, 5, options={"buy_row": 1, "turns": 2})
    entries = watched.tell_all().entries
    said = play(f"{SET_UP} --hand 1", *entries[:6], "undo", "rules glove", "score", "help", "quit")
    assert "Which team do you play?" in said
    assert "The last entry is taken back." in said
    said = play("--dealer --resume", *entries[5:], "undo", entries[-1], "")
    assert "[2.1]" in said
    record = Path(said.split()[-1])
    assert f"bh2045 review {record}" in said
    watched.check(bh.replay(bh.read_text(record)))
    assert "Final score" in command("replay", str(record)).out


def test_letters_numbers_hints_and_refusals(play):
    star = bh.cards()["FA-067"].name
    lines = [star, "hint", star, "vet", "1", "1", "list", "hint", "quit"]
    said = play(f"{SET_UP} --teams Boston,New-York --save game.txt", *lines)
    assert "Type a few letters of its name." in said
    assert "Hints are only for the decisions of a seat" in said
    assert f"{star} (FA-067) cannot be there: it has just been entered." in said
    assert "Hint: Put" in said
    assert "Veteran" in str(bh.replay(Path("game.txt").read_text()).table.sides[0].hand[0])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--dealer --seed 1", "there is no --seats or --seed"),
        ("--hand 1", "add --dealer"),
        ("--dealer --hand mine", "a seat's number or 'none'"),
        ("--dealer --mode solo --hand 1", "no person sits in seat 1"),
        ("--dealer --resume", "no match with real cards to resume"),
        ("--dealer --save taken.txt", "never overwritten"),
        ("--dealer taken.txt", "was not written by"),
        ("dealt.json", "has a dealer"),
    ],
)
def test_a_bad_command_line_is_refused(command, words, cause):
    Path("taken.txt").write_text("mine")
    Path("dealt.json").write_text(bh.dumps(bh.new_game(dealer=True)))
    run = command("play", *words.split())
    assert (run.status, Path("taken.txt").read_text()) == (2, "mine")
    assert cause in run.err
