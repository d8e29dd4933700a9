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
    added = bh.cards(["home_cookin"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["HC-"] * 15
    assert bh.ruleset(["home_cookin"]).keywords.keys() >= {"sinkerball", "slider"}


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("HC-568", "Home Cookin': If you are Home, take HR at once."),
        ("HC-567", "Hero: If the game is in Extra Innings, take HR at once."),
        ("HC-561", "Hero: Take 1B at once, and in Extra Innings 1B too."),
        ("HC-571", "Robot AI: If the opponent's card has a Glove, take HR at once."),
        (
            "HC-570",
            "Rally: If you are behind, the first Cyborg in the Free Agent deck takes "
            "this card's place for good.",
        ),
        ("HC-566", "Sacrifice Bunt: Your leading runner moves one base."),
        ("HC-573", "Screwball: If the game is in Extra Innings, cancel all threats."),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["home_cookin"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "Rally Relief changes nothing when the deck holds no Cyborg",
            "Rich Quintana's Rally does nothing: the Free Agent deck holds no Cyborg.",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))
