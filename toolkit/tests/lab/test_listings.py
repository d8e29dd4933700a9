import pytest

import bh2045_core as bh


def test_cards_lists_the_base_game_by_default(cli):
    listed = cli("cards --json").json
    assert [card["id"] for card in listed["cards"]] == list(bh.cards())
    assert listed["special_cards"] == []


def test_cards_includes_coaches_and_parks(cli):
    listed = cli("cards --with all --json").json
    assert len(listed["cards"]) == 225
    kinds = [card["kind"] for card in listed["special_cards"]]
    assert (kinds.count("coach"), kinds.count("ballpark")) == (15, 10)
    assert "Hayes Park" in cli("cards park --with ballparks").out


@pytest.mark.parametrize("line", ["--with errors,naturals", "--with naturals --with Errors"])
def test_with_is_repeated_or_comma_separated(cli, line):
    assert len(cli(f"cards --json {line}").json["cards"]) == 120 + 15 + 10


def test_words_narrow_the_list_and_a_pipe_gets_one_line_a_card(cli):
    lines = cli("cards MARIS glove").out.splitlines()
    [line] = [line for line in lines if line.startswith("FA-")]
    assert line.startswith("FA-067")
    assert line.endswith(bh.cards()["FA-067"].text)


def test_cards_fit_80_columns(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    out = cli("cards --with double_trouble trouble").out
    assert max(map(len, out.splitlines())) <= 80
    assert "…" not in out


def test_a_name_is_never_markup_or_a_terminal_code(cli, card_list):
    card_list("MY-1,[bold]A[/x] :smile: \x1b[31m,robot,5,1,slow,no,1B,")
    out = cli("cards MY-1 --with my.csv").out
    assert r"[bold]A[/x] :smile: \x1b[31m" in out
    assert "\x1b" not in out


def test_plugins_lists_versions_keywords_and_counts(cli, planted):
    listed = {each["name"]: each for each in cli("plugins --json --with my.csv").json["plugins"]}
    assert listed["cyborg_pitchers"]["keywords"] == ["slider"]
    assert listed["double_trouble"]["keywords"] == ["second-glove"]
    assert (listed["rally_cap"]["cards"], listed["coaches"]["special_cards"]) == (15, 15)
    assert listed["errors"]["version"][0].isdigit()
    assert (listed["my"]["cards"], listed["my"]["version"]) == (1, None)


def test_a_plugin_that_fails_to_load_is_listed_with_the_reason(spawn, write):
    write("flawed.py", "raise RuntimeError('out of chalk')")
    write("flawed-2.5.dist-info/METADATA", "Name: flawed\nVersion: 2.5\n")
    write("flawed-2.5.dist-info/entry_points.txt", "[bh2045]\nflawed = flawed\n")
    process = spawn("plugins")  # `python -m` looks for packages in the current folder.
    out = process.communicate()[0]
    assert process.returncode == 0
    assert "FAILED flawed 2.5" in out
    assert "out of chalk" in out
    assert "slider" in out
