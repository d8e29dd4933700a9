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
    """The evaluator's network, and what cards are worth.

    Attributes:
        inputs: What each input adds to each hidden unit, or for a move to each of the outputs.
        outputs: What each hidden unit adds to the log of the odds of winning.
        traits: What each trait of a card in hand adds to the chance of winning.
        keywords: What each keyword adds beyond its traits. A card with another gets a closer look.
        lessons: How each coach and park did in practice, by its action.
        moves: The kinds of plugins' moves in self-play. Any other gets a closer look.
    """

    inputs: dict[str, list[int]]
    outputs: list[int]
    traits: dict[str, float]
    keywords: dict[str, float]
    lessons: dict[str, list[float]]
    moves: list[str]


@cache
def learnt() -> Weights:
    """Read the weights that come with the toolkit."""
    return Weights(**json.loads(FILE.read_text(encoding="utf-8")))
