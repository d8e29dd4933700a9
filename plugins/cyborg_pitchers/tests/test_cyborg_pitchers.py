"""What the scenarios cannot check: the card list, and the words that players read."""

import pytest

import bh2045_core as bh


def test_it_adds_its_own_cards():
    added = bh.cards(["cyborg_pitchers"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["CP-"] * 10


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("CP-178", "Slider: If at least two Cyborgs are already played, cancel all threats."),
        ("CP-177", "Pick Off: Remove all of the opponent's runners."),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["cyborg_pitchers"])[card].text == text
