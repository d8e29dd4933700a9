"""All that the bots have worked out about one set of rules.

Nothing here depends on a match or on a bot's seed, so a process works each fact out once, and the
order of its matches cannot change a move.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import bh2045_core as bh
from bh2045.bots.evaluator import Evaluator
from bh2045.bots.practice import Practice
from bh2045.bots.roster import Appraiser
from bh2045.bots.situations import TrainingGround
from bh2045.bots.traits import Scout
from bh2045.bots.weights import Weights, learnt

Options = tuple[tuple[str, Any], ...]

_SHAPING = ("turns", "hand_size", "pinch_hits")  # The base game's options that bear on play.


class Knowhow:
    """Judges cards, positions and set-up moves."""

    def __init__(self, ruleset: bh.Ruleset, options: Options, weights: Weights) -> None:
        self.scout = _scout(ruleset, tuple(each for each in options if each[0] not in _SHAPING))
        self.evaluator = Evaluator(self.scout, weights)
        self.appraiser = Appraiser(self.scout, weights)
        self.practice = Practice(ruleset, dict(options), self.evaluator, self.appraiser)


def knowhow_for(table: bh.Table, weights: Weights) -> Knowhow:
    """Return what is known of a table's rules."""
    return _for_options(table.ruleset, tuple(table.options.items()), weights)


def scout_for(ruleset: bh.Ruleset, options: Mapping[str, Any]) -> Scout:
    """Return what measures cards under these rules."""
    return _for_options(ruleset, tuple(options.items()), learnt()).scout


@lru_cache(maxsize=16)
def _for_options(ruleset: bh.Ruleset, options: Options, weights: Weights) -> Knowhow:
    def bears_on_play(name: str) -> bool:
        return ("." in name or name in _SHAPING) and ruleset.options[name].applies_to("exhibition")

    return _knowhow(ruleset, tuple(each for each in options if bears_on_play(each[0])), weights)


_knowhow = lru_cache(maxsize=16)(Knowhow)


@lru_cache(maxsize=16)
def _scout(ruleset: bh.Ruleset, options: Options) -> Scout:
    return Scout(TrainingGround(ruleset, dict(options)))
