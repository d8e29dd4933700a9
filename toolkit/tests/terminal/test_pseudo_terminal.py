"""The real command, on a real pseudo-terminal or a real pipe."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

QUICK = "--mode exhibition --seed 1 --teams Boston --seats human,random"
COMMAND = [sys.executable, "-m", "bh2045", "play"]
WIPE = "\x1b[H\x1b[2J\x1b[3J"


def answer(child, line, prompt="Boston> "):
    child.expect_exact(prompt)
    child.sendline(line)


def finish(child):
    while child.expect_exact(["Boston> ", pexpect.EOF]) == 0:
        child.sendline("1")
    return exit_status(child)


def exit_status(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_a_match_is_played_to_the_end_in_colour_within_80_columns(spawn, saves):
    child = spawn(QUICK)
    answer(child, "nonsense")
    child.expect_exact("'nonsense' is not a legal move now")
    assert finish(child) == 0
    shown = child.logfile_read.getvalue()
    assert "wins the match!" in shown
    assert re.search(r"\x1b\[[0-9;]*3[1-6]m", shown)
    lines = re.sub(r"\x1b\[[0-9;]*m", "", shown).splitlines()
    assert max(len(line) for line in lines if str(saves) not in line) <= 80


def test_no_color_and_an_ascii_terminal_get_plain_text(spawn):
    child = spawn(f"{QUICK} --with all", NO_COLOR="1", PYTHONIOENCODING="ascii")
    answer(child, "rules café")
    assert finish(child) == 0
    shown = child.logfile_read.getvalue().replace("rules café", "")
    assert shown.isascii()
    assert "\x1b" not in shown
    assert re.search(r"\[[SAF]\]", shown)


def test_a_killed_process_loses_nothing(spawn, play, load):
    child = spawn(f"{QUICK} --save killed.json")
    for _ in range(3):
        answer(child, "1")
    child.expect_exact("Boston> ")
    child.kill(signal.SIGKILL)
    child.wait()

    play(f"{QUICK} --save stopped.json", *"111")
    assert load("killed.json").record() == load("stopped.json").record()
    Path("stopped.json").unlink()
    assert finish(spawn("--resume")) == 0
    play(f"{QUICK} --save whole.json", *"1" * 30)
    assert load("killed.json").is_over
    assert load("killed.json").record() == load("whole.json").record()


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_ctrl_d_say_how_to_resume(spawn, load, key):
    child = spawn(f"{QUICK} --save match.json")
    answer(child, "1")
    child.expect_exact("Boston> ")
    child.sendcontrol(key)
    assert exit_status(child) == 0
    assert "bh2045 play --resume match.json" in child.before
    assert "Traceback" not in child.before
    assert load("match.json").view(0).sides[0].on_deck


def test_people_who_share_a_terminal_never_see_each_others_cards(spawn, load):
    child = spawn("--mode exhibition --seed 1 --seats human:Ann,human:Bob --save m.json")
    for seat in (0, 1, 0):
        name = ("Ann", "Bob")[seat]
        child.expect_exact(f"Pass the keyboard to {name}")
        game = load("m.json")
        sides = [game.view(each).sides[each] for each in (0, 1)]
        secrets = [[card.id for card in (*side.hand, side.on_deck) if card] for side in sides]
        assert not [each for each in secrets[0] + secrets[1] if each in still_visible(child)]
        child.sendline("")
        answer(child, "team", f"{name}> ")
        child.expect_exact(f"{name}> ")
        assert f"{name}> " in still_visible(child)
        assert not [each for each in secrets[1 - seat] if each in still_visible(child)]
        child.sendline("1")
    answer(child, "", "Pass the keyboard to Bob")
    child.expect_exact("Bob> ")
    assert "On Deck: " in still_visible(child)
    child.sendintr()
    assert exit_status(child) == 0
    assert "On Deck" not in still_visible(child)


def still_visible(child):
    """All that is on the screen or in the scrollback."""
    return child.logfile_read.getvalue().rpartition(WIPE)[2]


def test_two_piped_matches_at_once_finish_in_their_own_files(saves, load):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    both = [subprocess.Popen([*COMMAND, *QUICK.split()], **pipes) for _ in range(2)]
    for process in both:
        process.stdin.write(b"\xff\xfe\x00\n" + b"1\r\n" * 40)
        process.stdin.close()
    assert [process.wait() for process in both] == [0, 0]
    assert [load(path).is_over for path in saves.glob("*.json")] == [True, True]
