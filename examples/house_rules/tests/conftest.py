import random
from pathlib import Path

import pytest

import bh2045_core as bh

FOLDER = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def house_rules():
    """Every example, by name."""
    plugins = map(bh.load_plugin, sorted([*FOLDER.glob("*.py"), *FOLDER.glob("*.csv")]))
    return {plugin.name: plugin for plugin in plugins}


@pytest.fixture(scope="session")
def play_out():
    """Finish a match with random moves, and return it."""

    def play(game):
        chooser = random.Random(0)
        while not game.is_over:
            game.play(chooser.choice(game.legal_moves()))
        return game

    return play
