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
    added = bh.cards(["robot_hitters"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["RH-"] * 10


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("RH-163", "Cloning: Use an action of one of your earlier cards In Play."),
        ("RH-166", "Gambler: Also threaten the hit boxes of the top Free Agent."),
        ("RH-162", "Replace: The top Free Agent takes this card's place for good."),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["robot_hitters"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "Cloning with nothing to clone asks nothing",
            "Zerocks's Cloning does nothing: no card under it has an action to clone.",
        ),
        (
            "A Gambler does nothing with an empty deck",
            "Slots's Gambler does nothing: the Free Agent deck is empty.",
        ),
        (
            "Replace does nothing with an empty deck",
            "Scraps's Replace does nothing: the Free Agent deck is empty.",
        ),
        (
            "A Gambler borrows hit boxes but keeps its speed",
            "The top Free Agent is Speedbot (FA-105).",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))


def test_the_choice_of_an_action_to_clone():
    decision = (
        played("Cloning offers every printed action under it but its own kind").view(0).decision
    )
    assert (decision.kind, decision.prompt) == ("clone", "Choose an action to clone.")
    assert [str(move) for move in decision.moves] == ["clone FA-116 1", "clone ST-001 1"]
    assert decision.labels[0] == "Clone leadoff 2B from Cy Pie (FA-116)"
