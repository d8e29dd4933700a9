import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios, read_scenarios

CLEAN = """\
[[scenario]]
name = "The café's Glove"
rules = ["6.1", "6.10"]
turn = "home 3"
seed = 5
options = { buy_row = 2 }
buy_row = ["FA-062", "FA-063"]
free_agents = ["FA-064", "FA-065"]
visitor = { in_play = ["FA-067"], threats = ["1B", "HR"], bases = "-A-", runs = 2 }
home = { hand = ["ST-001"], runs = 1 }
moves = ["home: play ST-001", "home: cancel 2"]

[scenario.expect]
visitor = { runs = 3, bases = "A--" }
to_act = ["visitor"]
"""
POSITION = CLEAN.partition("[scenario.expect]")[0]


def essence(scenario):
    return scenario.name, scenario.rules, bh.dumps(scenario.start()), scenario.run()


def one(text):
    [scenario] = parse_scenarios(text, "mine.toml")
    return scenario


def mismatches(expect):
    return one(f"{POSITION}[scenario.expect]\n{expect}").run()


def test_blank_robots_fill_what_is_left_out_the_visitors_first():
    scenario = one(CLEAN)
    assert (scenario.rules, scenario.run(), scenario.run()) == (("6.1", "6.10"), [], [])
    visitor, home = scenario.start().table.sides

    def numbers(*piles):
        return [[card.id.removeprefix("robot-") for card in pile] for pile in piles]

    assert numbers(visitor.hand, visitor.in_play) == [
        ["101", "102", "103"],
        ["104", "105", "FA-067"],
    ]
    assert numbers(visitor.lineup[-1:], home.hand) == [["114"], ["ST-001", "115", "116", "117"]]
    assert len(visitor.team) == len(home.team) == 15


def test_any_encoding_and_line_end_reads_the_same(saved_oddly):
    [scenario] = read_scenarios(saved_oddly(CLEAN, "odd.toml"))
    assert essence(scenario) == essence(one(CLEAN))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[scenario]]", "[scenario]"),
        ("in_play", "In-Play"),
        ("ST-001", "st-001"),
        ("home 3", "Home  3"),
        ("home: play", "HOME :  Play"),
        ('"1B", "HR"', '"single", "Home Run"'),
        ("-A-", "\u2013a\u2013"),
        ("= 2", "= 2.0"),
        ("= 2", '= "2"'),
        ("= 5", "= 5.0"),
        ('["ST-001"]', '"ST-001"'),
        ('"6.1", "6.10"', "6.1, 6.10"),
        (" = ", "\xa0=\xa0"),
        ('"home 3"', "\u201chome 3\u201d"),
    ],
)
def test_a_scenario_as_people_type_it_reads_the_same(old, new):
    assert essence(one(CLEAN.replace(old, new))) == essence(one(CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("moves", "mvoes", "did you mean 'moves'"),
        ("hand", "hnad", "did you mean 'hand'"),
        ("scenario.expect", "scenario.expcet", "did you mean 'expect'"),
        ("to_act", "to_akt", "did you mean 'to_act'"),
        ("runs = 3", "rnus = 3", "expect.visitor .* did you mean 'runs'"),
        ("runs = 3", "runs = 3, RUNS = 4", "twice"),
        ("runs = 3", 'coach = "CO-121"', "unknown key 'coach'"),
        ("seed = 5", 'ballpark = "BP-551"', "unknown key 'ballpark'"),
        ("seed = 5", 'expansions = ["ballparks"]\nballpark = 5', "unknown ballpark"),
        ("seed = 5", 'expansions = ["erors"]', "did you mean 'errors'"),
        ("seed = 5", "expansions = 5", "expansions: expected a list"),
        ("seed = 5", 'seed = "x"', "seed"),
        ("buy_row = 2", "buy_rwo = 2", "did you mean 'buy_row'"),
        ("buy_row = 2", "a." * 1500 + "a = 2", "nested too deeply"),
        ("FA-067", "FA-O67", "unknown card 'FA-O67'; did you mean"),
        ("FA-067", "RC-136", "expansion"),
        ("runs = 3", 'dugout = ["XX-1"]', "expect.visitor.dugout: unknown card"),
        ('"ST-001"]', '"ST-001", "ST-001"]', "ST-001 is in two places"),
        ("FA-064", "FA-062", "FA-062 is in two places"),
        ("home 3", "home 7", "turn: expected"),
        ("home 3", "visitor 3", "visitor cannot have threats"),
        ("home 3", "visitor 1", "1 card In Play at this turn, but room for 0"),
        ("home 3", "extra", "room for 0|cannot have threats"),
        ("runs = 1", f"dugout = {[f'cyborg-{n}' for n in range(10)]}", "16 cards on its team"),
        ("runs = 1", 'on_deck = ["ST-002", "ST-003"]', "only one card"),
        ("runs = 1", "runs = -1", "home.runs: expected a whole number"),
        ("runs = 1", "runs = true", "whole number"),
        ("runs = 1", "runs = 1.5", "whole number"),
        ("-A-", "-X-", "three of S, A, F"),
        ('"HR"', '"4B"', "unknown hit"),
        ("home: play", "hoem: play", "did you mean 'home'"),
        ("home: play", "play", "'home: MOVE'"),
        ('to_act = ["visitor"]', 'winner = "vistor"', "did you mean 'visitor'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_the_file_the_scenario_and_the_cause(old, new, cause):
    with pytest.raises(
        bh.FormatError, match=f'^mine.toml, scenario "The café\'s Glove": .*({cause})'
    ):
        one(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no ..scenario"),
        ("scenario = [1]", "no ..scenario"),
        (CLEAN.replace("scenario.expect", "expect"), "unknown key 'expect'"),
        (CLEAN.replace("seed =", "seed"), "line 5"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("[[scenario]]\nname = ' '", "needs a name"),
        ("[[scenario]]\nname = 'x'\nturn = 'extra'\nhome.runs = 1", "tied score"),
        ("[[scenario]]\nname = 'x'\nturn = 'start'\nhome.on_deck = 'ST-001'", "before the draw"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(bh.FormatError, match=f"^mine.toml.*{cause}"):
        one(text)


def test_every_faulty_scenario_in_a_file_is_listed():
    text = CLEAN.replace("turn", "tun") + CLEAN + CLEAN.replace("café", "bar").replace("FA-", "F")
    with pytest.raises(bh.FormatError, match=r"(?s)^2 mistakes.*café.*bar"):
        one(text)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("free_agents", '["FA-064", "FA-065"]', '["FA-065", "FA-064"]'),
        ("buy_row", '["FA-063", "FA-062"]', '["FA-062"]'),
        ("winner", '""', '"home"'),
        ("to_act", '"visitor"', '["visitor", "home"]'),
        (
            "legal",
            str([f"visitor: play robot-10{n}" for n in "312"]),
            '["visitor: play robot-101"]',
        ),
        ("illegal", '["home: play robot-115"]', '["visitor: pass", "visitor: play robot-101"]'),
        ("visitor.hand", '["robot-103", "robot-101", "robot-102"]', '["robot-101"]'),
        (
            "visitor.in_play",
            '["robot-104", "robot-105", "FA-067"]',
            '["robot-105", "robot-104", "FA-067"]',
        ),
        (
            "visitor.lineup",
            str([f"robot-{n}" for n in range(106, 115)]),
            str([f"robot-{n}" for n in range(114, 105, -1)]),
        ),
        ("visitor.on_deck", '""', '"ST-002"'),
        ("visitor.dugout", "[]", '["ST-002"]'),
        ("visitor.minors", "[]", '["ST-002"]'),
        ("visitor.threats", "[]", '["1B"]'),
        ("visitor.bases", '"A--"', '"F--"'),
        ("home.runs", "1", "0"),
    ],
)
def test_each_expectation_can_pass_and_fail(key, right, wrong):
    assert mismatches(f"{key} = {right}") == []
    [mismatch] = mismatches(f"{key} = {wrong}")
    assert mismatch.key == key
    assert f"expected {mismatch.expected!r}, actual {mismatch.actual!r}" in str(mismatch)


def test_a_refused_move_fails_with_the_legal_ones():
    [mismatch] = one(CLEAN.replace("cancel 2", "cancel 3")).run()
    assert mismatch == ("move 2", "home: cancel 3", {"legal": ["home: cancel 1", "home: cancel 2"]})


def test_a_plugins_path_is_relative_to_the_file(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/mine.csv").write_text(
        "id,name,type,cost,revenue,speed\nX-1,X,robot,1,1,fast"
    )
    (tmp_path / "mine.toml").write_text(
        "[[scenario]]\nname = 'x'\nexpansions = ['cards\\mine.csv']\nvisitor.hand = ['X-1']"
    )
    assert str(read_scenarios(tmp_path / "mine.toml")[0].start().legal_moves()[0]) == "play X-1"
    (tmp_path / "cards/mine.csv").unlink()
    with pytest.raises(bh.PluginError, match=r"mine.toml, scenario 'x': .*no such file"):
        read_scenarios(tmp_path / "mine.toml")
