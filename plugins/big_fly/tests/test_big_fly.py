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
    added = bh.cards(["big_fly"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["BF-"] * 15
    assert bh.ruleset(["big_fly"]).keywords.keys() >= {"magna-glove"}


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "BF-199",
            "Hit and Run: On this card's threatened hits, every runner moves one base more "
            "than the hit.",
        ),
        ("BF-197", "Pinch Runner: All your runners become fast."),
        (
            "BF-206",
            "Sinkerball: If the opponent has a runner on second or third, cancel all threats.",
        ),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["big_fly"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "Pinch Runner does nothing for a runner who is fast already",
            "Hanley Harper's Pinch Runner does nothing: no runner can be made faster.",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))
