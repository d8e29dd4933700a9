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
    added = bh.cards(["errors"]).keys() - bh.cards().keys()
    assert [card_id[:3] for card_id in added] == ["ER-"] * 15


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "ER-181",
            "Wild Pitch: If the opponent's card is a Cyborg, all your runners move one base.",
        ),
        ("ER-188", "Contact: A threat that a Glove takes becomes a single."),
        ("ER-185", "Error: A Glove works on these threats only if a Check for a Natural succeeds."),
        (
            "ER-191",
            "Bean Ball: If a Check for the type of the opponent's card succeeds, "
            "that card is ejected: it leaves the game with its threats, "
            "and a card from the Minors takes its place.",
        ),
        (
            "ER-184",
            "Quick Eye: If the opponent's card is a Cyborg, make a Check for a Robot, "
            "and if it succeeds, "
            "that card is ejected: it leaves the game with its threats, "
            "and a card from the Minors takes its place.",
        ),
    ],
)
def test_card_text(card, text):
    assert bh.cards(["errors"])[card].text == text


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        (
            "An Error beats a Glove when the Check fails",
            "Rookie's Glove does nothing: the fielder makes an error.",
        ),
        (
            "A Bean Ball makes no Check on the first turn",
            "Adam Lee's Bean Ball does nothing: the opponent has no card In Play.",
        ),
        (
            "A Bean Ball makes no Check when the Minors are empty",
            "Adam Lee's Bean Ball does nothing: the opponent has nobody in its Minors.",
        ),
        (
            "A Bean Ball ejects nobody when the Check fails",
            "Adam Lee's Bean Ball does nothing: the Check failed.",
        ),
        (
            "A Robot's Glove makes no Check when no hit is threatened",
            "FM-BL5's Glove does nothing: no hit is threatened.",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))


def test_a_team_counts_its_ejected_card_until_the_call_up():
    game = SCENARIOS["A Bean Ball ejects, and the owner calls up a card that does nothing"].start()
    game.play("play ER-191")
    decision = game.view(0).decision
    assert decision.kind == "call-up"
    assert decision.prompt == "Your card is ejected. Call up a replacement from your Minors."
    assert [str(move) for move in decision.moves] == ["call-up ST-003", "call-up ST-007"]
    assert "FA-083" in game.team(0).cards
    game.play("call-up ST-007")
    assert {"FA-083", "ST-007"} & set(game.team(0).cards) == {"ST-007"}
    assert len(game.team(0).cards) == 15
