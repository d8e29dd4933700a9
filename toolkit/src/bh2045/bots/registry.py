"""Bots by name."""

import random
from collections.abc import Sequence

import bh2045_core as bh
from bh2045.bots.interface import Bot, Sample


class RandomBot:
    """Plays any legal move."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        return self._random.choice(moves)


def bot_names(ruleset: bh.Ruleset) -> list[str]:
    """List the built-in bots, and those of the ruleset's plugins."""
    return ["random", *ruleset.bots]


def make_bot(name: str, seed: int, ruleset: bh.Ruleset) -> Bot:
    """Make a bot whose choices depend only on the seed and on what it is shown."""
    if name not in bot_names(ruleset):
        raise bh.SetupError(f"unknown bot {name!r} (valid: {', '.join(bot_names(ruleset))})")
    return RandomBot(seed) if name == "random" else ruleset.bots[name](seed)
