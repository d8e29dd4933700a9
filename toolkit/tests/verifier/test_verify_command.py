from pathlib import Path

import pytest

import bh2045_core as bh

QUICK = ("--effort", "0.005", "--mode", "exhibition")


def test_the_base_game_passes_with_a_table_of_keywords(command):
    run = command("verify", "--effort", "0.01")
    assert run.status == 0
    assert run.out.splitlines()[-1].startswith("PASSED: all 19 invariants held")
    [row] = [line.split() for line in run.out.splitlines() if line.startswith("glove ")]
    assert int(row[1]) > 0 and int(row[2]) > 0
    assert "tournament (1)" in " ".join(run.out.split())


def test_json_is_all_that_is_printed_even_by_a_chatty_plugin(command, brief_hunt):
    Path("chatty.py").write_text("def bh_after_turn():\n    print('hello')")
    run = command(
        "verify", "--with", "chatty.py,ballparks", "--json", "--seed", "4", "--allow-unused", *QUICK
    )
    assert (run.status, run.json["passed"], run.json["failure"]) == (0, True, None)
    assert (run.json["seed"], run.json["plugins"]) == (4, ["ballparks", "chatty"])
    assert set(run.json["special_cards"]["BP-551"]) == {"worked", "failed"}


def test_an_option_can_be_fixed(command):
    run = command("verify", "--option", "Buy_Row=3", "--json", *QUICK)
    assert run.json["options"]["buy_row"] == {"3": run.json["matches"]}


def test_a_printed_scenario_can_be_cut_out_and_run(command, faulty):
    run = command("verify", "--with", faulty("no_moves"))
    assert run.status == 1
    [scenario] = [part for part in run.out.split("\n\n") if part.startswith("[[scenario]]")]
    Path("failure.toml").write_text(scenario)
    assert run.out.endswith("--recheck failure.toml\n")
    assert "has no legal move" in command("scenario", "failure.toml").out


def test_a_recheck_passes_once_the_plugin_is_mended(command, faulty):
    source = Path(faulty("doubled_card")).read_text()
    Path("rule.py").write_text(source)
    assert command("verify", "--with", "rule.py", "--save", "found.toml").status == 1
    assert command("verify", "--recheck", "found.toml", "--json").json["passed"] is False
    bad, good = "side.lineup.append(play.side.dugout[-1])", "side.dugout.reverse()"
    Path("rule.py").write_text(source.replace(bad, good))
    assert command("verify", "--recheck", "found.toml") == (
        0,
        "PASSED: every invariant holds.\n",
        "",
    )


def test_a_crash_at_set_up_is_a_record_with_no_moves(command):
    Path("early.py").write_text("def bh_anchor(table):\n    table.sides[5]")
    run = command("verify", "--with", "early.py", "--json", "--save", "found.txt")
    assert (run.status, run.json["failure"]["moves"]) == (1, 0)
    assert command("verify", "--with", "early.py", "--recheck", "found.txt").status == 1


def test_a_record_is_not_saved_under_the_name_of_a_scenario(command):
    Path("early.py").write_text("def bh_anchor(table):\n    table.sides[5]")
    Path("found.txt").write_text("precious")
    run = command("verify", "--with", "early.py", "--save", "found.toml")
    assert run.out.endswith("--recheck found-2.txt\n")
    assert command("verify", "--with", "early.py", "--recheck", "found-2.txt").status == 1
    assert (Path("found.txt").read_text(), Path("found.toml").exists()) == ("precious", False)


def test_a_plugin_that_exits_fails_the_check(command):
    Path("quitter.py").write_text("def bh_after_turn():\n    raise SystemExit(0)")
    run = command("verify", "--with", "quitter.py")
    assert run.status == 1 and "FAILED offered-moves-work" in run.out


def test_a_plugins_words_are_never_terminal_codes(command):
    Path("loud.py").write_text("def bh_after_turn():\n    raise ValueError('\\x1b[2J[red]')")
    out = command("verify", "--with", "loud.py").out
    assert "\x1b" not in out and "[red]" in out


def test_a_plugin_that_never_loads_is_stopped(command, monkeypatch):
    monkeypatch.setattr("bh2045.cli.searching._LOADING_LIMIT", 0.2)
    Path("stuck.py").write_text("while True:\n    pass")
    run = command("verify", "--with", "stuck.py")
    assert run.status == 2 and "stuck.py, line" in run.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--with eror", "errors"),
        ("--with missing.py", "no such file"),
        ("--mode standart", "standard"),
        ("--option by_row=3", "buy_row"),
        ("--option buy_row=many", "whole number"),
        ("--mode expert --option opening_buys=1", "opening_buys"),
        ("--effort 0", "effort"),
        ("--effort nan", "effort"),
        ("--save precious.txt", "new file"),
        ("--save nowhere/found.txt", "cannot be written"),
        ("--recheck missing.txt", "missing.txt"),
        ("--recheck precious.txt", "not a bh2045 record"),
        ("--recheck illegal.txt", "play ST-999"),
        ("--recheck needs.txt", "absent"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(command, words, message):
    record = bh.new_game("exhibition", seed=1).record()
    Path("precious.txt").write_text("Keep me")
    Path("illegal.txt").write_text(f"{record}0: play ST-999")
    Path("needs.txt").write_text(f"{record}plugins: absent")
    run = command("verify", *words.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err
    assert Path("precious.txt").read_text() == "Keep me"
