"""What the scenarios cannot check: the card list, and the words that players read."""

from pathlib import Path

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import read_scenarios

SCENARIOS = {each.name: each for each in read_scenarios(Path(__file__).with_name("scenarios.toml"))}


def played(name):
    """Run one of the scenarios, and return its game."""
    SCENARIOS[name].run(game := SCENARIOS[name].start())
    return game


def test_it_adds_its_own_cards():
    added = bh.cards(["rally_cap"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["RC-"] * 15


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("RC-144", "Closer: If you are ahead, cancel all threats."),
        ("RC-142", "Hold: If you are behind, cancel all threats."),
        ("RC-137", "Rally: If you are behind, take 1B and 1B at once."),
        (
            "RC-146",
            "Rally: If you are behind, all your later cards this mini-game gain 1B.",
        ),
        ("RC-150", "Rally: If you are behind, your next card gains HR."),
        ("RC-138", "Teamwork: Your next card gains 3B if it is a Natural."),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["rally_cap"])[card].text == text


def test_everybody_sees_what_has_been_earned_and_a_save_keeps_it():
    game = played("Rally's boxes stand in the order in which they were earned")
    [note] = bh.loads(bh.dumps(game)).view(None).notes
    assert (note.kind, note.seat) == ("boosts", 0)
    assert note.text == ("Earned for later cards: Rally 1B from card 2, Rally HR from card 3")
