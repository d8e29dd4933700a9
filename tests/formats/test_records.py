import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bh2045_core as bh
from bh2045_core.files.records.lines import LINE_LIMIT

BOSTON = bh.new_game(teams=["Boston", None]).team(0).cards


@pytest.fixture(scope="module")
def record(played):
    teams = [bh.Team("Montréal", BOSTON, ["FA-061"]), "New York"]
    arguments = {"expansions": ["errors", "rally_cap"], "options": {"buy_row": 8}, "teams": teams}
    return played("expert", 60, seed=20450401, **arguments).record()


def changed(record, start, text):
    """Replace the first line that starts so, and return the record with that line's number."""
    lines = record.split("\n")
    number = next(number for number, line in enumerate(lines, 1) if line.startswith(start))
    lines[number - 1] = text
    return "\n".join(lines), number


def test_a_record_is_a_header_and_one_move_to_a_line(record):
    header, moves = record.split("\n\n")
    assert header.splitlines() == [
        "format: bh2045-record 1",
        "mode: expert",
        "seed: 20450401",
        "expansions: errors, rally_cap",
        "option buy_row: 8",
        "team 0: Montréal",
        f"cards 0: {' '.join(BOSTON)}",
        "minors 0: FA-061",
        "team 1: New York",
    ]
    assert len(re.findall("^[01]: ", moves, re.MULTILINE)) == 60
    assert re.search("^score: [01]=[0-9]+ [01]=[0-9]+$", moves, re.MULTILINE)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("beginner", {"final_buy": True}),
        ("tournament", {"final": 5}),
        ("solo", {"opening_buys": 0}),
        ("hot-pepper", {"opening": "buys"}),
    ],
)
def test_a_replay_is_the_same_match(played, mode, options):
    game = played(mode, seed=-(2**200), expansions="all", options=options)
    assert bh.dumps(bh.replay(game.record())) == bh.dumps(game)


def test_any_encoding_and_line_end_reads_the_same(record, saved_oddly):
    file = saved_oddly(record, "match.txt")
    assert bh.replay(bh.read_text(file)).record() == bh.replay(file.read_bytes()).record() == record


EDITS = {
    "comments": lambda text: "# A match\n" + text.replace("\n", "  # Why: 1\n"),
    "a title": lambda text: "Team night: the final\nPlayed on a Friday\n\n" + text,
    "capitals": lambda text: text.upper().replace("MONTRÉAL", "Montréal"),
    "spaces": lambda text: text.replace(": ", " :\t").replace("\n", "\n  ").replace(" ", "\xa0 "),
    "no spaces": lambda text: text.replace(": ", ":").replace(", ", ","),
    "seat words": lambda text: re.sub("^(?=[01]:)", "Seat ", text, flags=re.MULTILINE),
    "printed names": lambda text: text.replace("errors, rally_cap", "Rally Cap, Errors!"),
    "no format": lambda text: text.partition("\n")[2],
    "no first score": lambda text: re.sub("score.*", "", text, count=1),
    "no scores": lambda text: re.sub("score.*", "", text),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_record_as_people_type_it_reads_the_same(record, edit):
    assert bh.replay(EDITS[edit](record)).record() == record


def test_two_lines_are_a_record_and_all_names_every_expansion():
    assert bh.replay("mode: solo\nseed: 3").record() == bh.new_game("solo", seed=3).record()
    game = bh.replay("mode: solo\nseed: 3\nexpansions: all")
    assert game.record() == bh.new_game("solo", seed=3, expansions="all").record()


@settings(max_examples=30)
@given(st.text(st.characters() | st.sampled_from(" #%:\n\0\x1b\ud800"), min_size=1, max_size=20))
def test_any_team_name_survives_as_plain_text(name):
    game = bh.new_game("exhibition", seed=1, teams=[bh.Team(name, BOSTON), None])
    assert game.record().replace("\n", "").isprintable()
    assert bh.replay(game.record().encode()).record() == game.record()
    assert bh.replay(game.record()).team(0) == game.team(0)


@pytest.mark.parametrize(
    ("start", "text", "cause"),
    [
        ("0: play", "0: play FA-061", "not legal.*the legal moves are"),
        ("0: play", "1: pass", "waits for seat 0"),
        ("0: play", "7: pass", "no seat 7"),
        ("0: play", "play ST-001", "expected a move"),
        ("0: play", "score: 0=1 1=0", "the game goes on"),
        ("0: play", "mode: solo", "before the moves"),
        ("score", "score: 0=99 1=98", "corrected rule"),
        ("score", "score: three all", "expected a score"),
        ("format", "format: bh2045-record 4", "newer"),
        ("format", "format: pgn", "bh2045-record 1"),
        ("mode", "mode: exprt", "did you mean 'expert'"),
        ("seed", "seed: lucky", "whole number"),
        ("seed", f"seed: {'9' * 5000}", "whole number"),
        ("option", "option buy_rwo: 8", "did you mean 'buy_row'"),
        ("option", "option buy_row: many", "whole number"),
        ("option", "option: buy_row=8", "option's name"),
        ("option", "optoin buy_row: 8", "did you mean 'option'"),
        ("option", "seed: 1", "on line 3 too"),
        ("team 1", "option buy row: 9", "another value above"),
        ("team 1", "team 1: New Yrok", "did you mean 'New York'"),
        ("team 1", "team 2: New York", "no seat 2"),
        ("team 1", "team: New York", "seat's number"),
        ("cards 0", "cards 0: ST-001", "not 15"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_line_is_named(record, start, text, cause):
    edited, number = changed(record, start, text)
    with pytest.raises(bh.FormatError, match=f"^line {number}: .*{cause}"):
        bh.replay(edited)


def test_a_move_after_the_end_is_named(played):
    record = played("exhibition").record()
    with pytest.raises(bh.FormatError, match=f"^line {record.count(chr(10)) + 1}: .*over"):
        bh.replay(record + "0: pass")


class Corrected:
    """Stands for a rule that a later release corrects."""

    name = "rule"

    def __init__(self, gained):
        self.gained = gained

    def bh_gained_hits(self, play):
        return self.gained


def test_a_corrected_rule_is_reported_even_where_every_move_is_still_legal():
    game = bh.new_game("exhibition", expansions=[Corrected([bh.Hit.HOME_RUN] * 2)], seed=1)
    while not game.results:
        game.play(game.legal_moves()[0])
    assert bh.replay(game.record(), game.table.ruleset.plugins).results == game.results
    with pytest.raises(bh.FormatError, match=r"the score is .* corrected rule"):
        bh.replay(game.record(), [Corrected([bh.Hit.HOME_RUN] * 3)])


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("expansions: moon_ball", "subdirectory=plugins/moon_ball"),
        ("expansions: raly_cap", "'rally_cap' was meant"),
        ("plugins: my_rule", "'my_rule': pass it"),
    ],
)
def test_a_missing_plugin_is_named(record, line, advice):
    with pytest.raises(bh.PluginError, match=advice):
        bh.replay(changed(record, "expansions", line)[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a bh2045 record"),
        ("1. e4 e5\n", "not a bh2045 record"),
        ('{"format": "bh2045-save"}', "loads"),
        ("mode: solo", "no 'seed:'"),
        ("mode: solo\nseed: 1" + "\n" * (LINE_LIMIT + 1), "limit"),
        (None, "expected text"),
    ],
    ids=lambda text: str(text)[:20],
)
def test_what_is_no_record_is_refused(text, cause):
    with pytest.raises(bh.FormatError, match=cause):
        bh.replay(text)


@settings(max_examples=80)
@given(st.integers(0, 450), st.integers(0, 9), st.text("01 :#%=,-\n\tseam²", max_size=6))
def test_damage_gives_a_game_or_a_clear_error(record, place, cut, text):
    try:
        game = bh.replay(record[:place] + text + record[place + cut : 600].rpartition("\n")[0])
    except (bh.FormatError, bh.PluginError) as error:
        assert str(error).isprintable()
    else:
        assert bh.replay(game.record()).view(0) == game.view(0)


def test_a_strangers_record_can_be_held_to_the_plugins_given(record):
    assert bh.replay(record, ["errors", "rally_cap"], installed=False).record() == record
    for key in ("expansions", "plugins"):
        with pytest.raises(bh.PluginNotGiven, match="rally_cap"):
            bh.replay(record.replace("expansions:", f"{key}:"), ["errors"], installed=False)
