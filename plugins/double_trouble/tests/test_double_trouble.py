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


def test_it_adds_its_own_cards_and_none_of_its_lenders():
    added = bh.cards(["double_trouble"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["DT-"] * 15
    assert bh.ruleset(["double_trouble"]).keywords.keys() >= {
        "closer",
        "contact",
        "hero",
        "magna-glove",
        "pinch-runner",
    }


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "DT-587",
            "Glove: Cancel one threat of your choice. Second Glove: If this card's Glove "
            "cancels a home run, use one more Glove.",
        ),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["double_trouble"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "When neither condition holds both actions are lost",
            "Kenley Chapman's Closer does nothing: it works only if you are ahead.",
        ),
        ("Cancelling a home run earns a second Glove", "Brian Altuve uses Second Glove."),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))
