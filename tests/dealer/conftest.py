import random
from pathlib import Path
from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

EXAMPLES = Path(__file__).parents[2] / "examples" / "house_rules"


@pytest.fixture(scope="session")
def example():
    return lambda name: bh.load_plugin(EXAMPLES / f"{name}.py")


@pytest.fixture(scope="session")
def play_on():
    """Play at random, with the dealer keeping to its odds, and return the same game."""

    def play_on(game, seed=0, until=lambda game: False):
        dice = random.Random(seed)
        while not game.is_over and not until(game):
            decision = game.pending()
            game.play(dice.choices(decision.moves, decision.odds or None)[0])
        return game

    return play_on


@pytest.fixture(scope="session")
def position():
    """Start a game from the body of a scenario."""

    def position(body, *plugins):
        names = [plugin if isinstance(plugin, str) else plugin.name for plugin in plugins]
        text = f'[[scenario]]\nname = "test"\nexpansions = {names}\n{body}'
        return parse_scenarios(text, plugins=plugins)[0].start()

    return position


@pytest.fixture(scope="session")
def card_that():
    """Make a plugin with the card T-1, whose action is this function."""

    def card_that(effect, **more):
        return SimpleNamespace(
            name="test",
            bh_keywords=lambda: [bh.Keyword("test", "do it", effect)],
            bh_cards=lambda: [bh.Card("T-1", "Tester", cost=1, actions="test")],
            **more,
        )

    return card_that
