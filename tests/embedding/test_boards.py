"""A view as an object, as text and as a picture."""

from xml.etree import ElementTree

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

POSITION = """
[[scenario]]
name = "A position"
turn = "home 6"
visitor = { in_play = ["FA-067"], threats = ["1B", "HR"], bases = "F-S", runs = 2 }
home = { hand = ["FA-062"], on_deck = "FA-061", runs = 1 }
buy_row = ["FA-070"]
"""


@pytest.fixture
def game():
    return parse_scenarios(POSITION)[0].start()


def shapes(view, tag):
    return ElementTree.fromstring(view._repr_svg_()).findall(f".//{{*}}{tag}")


def test_a_view_is_frozen_and_outlives_the_position(game):
    view, text = game.view(1), str(game.view(1))
    with pytest.raises(AttributeError):
        view.sides[0].runs = 9
    assert view in {game.view(1)}
    game.play("play FA-062")
    assert (str(view), view != game.view(1)) == (text, True)


def test_the_text_board_shows_what_a_player_needs(game):
    lines = str(game.view(1)).splitlines()
    for line in (
        "Seat 0, Visitor: 2",
        "  Runners: fast on first, slow on third",
        "  Threats: 1B HR (average)",
        "Seat 1, Home (Home): 1",
        "    Peewee Rizzuto (FA-062): fast Natural, glove, 1B, pinch hit, earns 1",
        "  On Deck: Bucky Cano (FA-061)",
        "  1 in hand, 8 in the Lineup, 0 in the Dugout, 0 in the Minors",
        "Play a card.",
        "  play FA-062: Play Peewee Rizzuto (FA-062)",
    ):
        assert line in lines
    other = str(game.view(0))
    assert "On Deck: face down" in other and other.endswith("Waiting for Home.")
    assert "FA-061" not in other and "FA-062" not in other


def test_the_picture_has_a_diamond_and_score_for_each_side_and_runners_by_speed(game):
    view = game.view(None)
    texts = [text.text for text in shapes(view, "text")]
    assert {"Visitor: 2", "Home (Home): 1", "Threats: 1B HR (average)", "F", "S"} <= set(texts)
    assert len(shapes(view, "path")) == 2
    first, third = shapes(view, "circle")
    assert int(first.get("cx")) > int(third.get("cx"))
    assert (first.get("fill"), third.get("fill")) == ("#ff8a80", "#ffffff")


def test_every_decision_has_a_prompt_labels_and_boards(landmarks):
    for game in landmarks:
        for seat in (None, bh.REFEREE, *game.to_act):
            view = game.view(seat)
            assert max(map(len, str(view).splitlines())) <= 80
            assert len(shapes(view, "path")) >= 2
            assert (view.decision is not None) == (seat in game.to_act)
            if decision := view.decision:
                assert decision.moves == game.legal_moves(seat)
                assert decision.prompt.endswith((".", "?"))
                assert len([*filter(None, decision.labels)]) == len(decision.moves)
    assert "wins the match" in str(view).splitlines()[0]


def test_a_teams_name_stays_text():
    name = "<b>&\x1b[2J\uffff" + "x" * 80
    cards = bh.new_game(teams=["Boston", None]).team(0).cards
    view = bh.new_game("exhibition", seed=1, teams=[bh.Team(name, cards), None]).view(0)
    assert "\x1b" not in str(view)
    [title] = [text.text for text in shapes(view, "text") if text.text.startswith("<b>&")]
    assert title.endswith("...: 0")
    assert not shapes(view, "b")
