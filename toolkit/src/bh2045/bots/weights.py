"""What the bots learnt from self-play. `scripts/train_bots.py` writes the file."""

import json
from functools import cache
from pathlib import Path

import attrs

FILE = Path(__file__).with_name("weights.json")
UNIT = 256
"""The network's weights are whole multiples of `1 / UNIT`, so that every Python sums them alike."""


@attrs.frozen(eq=False)
class Weights:
    """The evaluator's network, and what cards and revenue are worth.

    Attributes:
        inputs: What each input adds to each hidden unit, or for a move to each of the outputs.
        outputs: What each hidden unit adds to the log of the odds of winning.
        traits: What each trait of a card in hand adds to the chance of winning.
        revenue_in_hand: What one revenue in this Buy Round adds to each later game's chance.
        revenue_on_card: What one revenue on a card adds to its worth, for each game ahead.
        ejection: What an ejection adds to its card's worth, for each game ahead.
        keywords: Those that came up in self-play. A card with any other gets a closer look.
    """

    inputs: dict[str, list[int]]
    outputs: list[int]
    traits: dict[str, float]
    revenue_in_hand: float
    revenue_on_card: float
    ejection: float
    keywords: list[str]


@cache
def learnt() -> Weights:
    """Read the weights that come with the toolkit."""
    return Weights(**json.loads(FILE.read_text(encoding="utf-8")))
