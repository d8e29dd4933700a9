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
    added = bh.cards(["naturals"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["NM-"] * 10


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("NM-151", "Magna Glove: Cancel two threats of your choice."),
        ("NM-155", "Teamwork: Take 1B at once for each Natural already played."),
        ("NM-156", "Teamwork: If at least 3 Naturals are already played, take HR at once."),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["naturals"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "Teamwork gives nothing without an earlier Natural",
            "Kevin Pedroia's Teamwork does nothing: no Natural is already played.",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))
