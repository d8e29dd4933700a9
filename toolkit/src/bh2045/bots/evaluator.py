"""A side's chance of winning the mini-game, by a small network with one hidden layer.

Each fact and each card adds a fixed vector to the hidden layer, so those are worked out once. The
output judges the position as it stands. A card that is about to be played adds a vector to the
output's weights, which gives a *hunch* for each move without making it.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from math import exp, fsum
from operator import mul

import bh2045_core as bh
from bh2045.bots.inputs import ROLES, Facts, Group, Position, move_groups, position
from bh2045.bots.traits import Scout
from bh2045.bots.vectors import Unpacker, pack
from bh2045.bots.weights import UNIT, Weights

_PARTS = 120  # A card's share of its group is rounded to this many parts.
_SCALE = (UNIT * _PARTS) ** 2
_MOST_LOG_ODDS = 30


def chance_from(log_odds: float) -> float:
    """Turn the log of the odds into a chance."""
    return 1 / (1 + exp(-log_odds)) if log_odds > -_MOST_LOG_ODDS else 0.0


class Evaluator:
    """Judges positions and moves under one set of rules."""

    def __init__(self, scout: Scout, weights: Weights) -> None:
        self._scout, self._inputs = scout, weights.inputs
        self._outputs = _PARTS * pack(weights.outputs)
        self._unpack = Unpacker(len(weights.outputs)).unpack
        self._packed = {name: pack(vector) for name, vector in weights.inputs.items()}
        self._facts = lru_cache(maxsize=1 << 13)(self._sum_facts)
        self._cards = {role: cache(partial(self._sum_traits, role)) for role in ROLES}

    def chance(self, table: bh.Table, seat: int) -> float:
        """Judge the table just after a seat's move. Among three sides, give the mean of two."""
        return self._chances(table, seat, "played", [self._outputs])[0]

    def hunches(self, table: bh.Table, seat: int, moves: Sequence[bh.Move]) -> list[float]:
        """Guess the chance after each move of a turn, or of the choice of a card for On Deck."""
        groups = move_groups(table.sides[seat], moves)
        outputs = [self._outputs + self._sum_groups(each) for each in groups]
        return self._chances(table, seat, "to move", outputs)

    def _chances(self, table: bh.Table, seat: int, moment: str, outputs: list[int]) -> list[float]:
        sides, unpack = table.sides, self._unpack
        by_rival, scale = [], _SCALE / self._stretch(table)
        for rival in table.seats:
            if rival != seat:
                hidden = self._hidden(position(table, sides[seat], sides[rival], moment))
                by_rival.append(
                    [chance_from(sum(map(mul, hidden, unpack(each))) / scale) for each in outputs]
                )
        if len(by_rival) == 1:
            return by_rival[0]
        return [fsum(each) / len(each) for each in zip(*by_rival, strict=True)]

    def _stretch(self, table: bh.Table) -> float:
        return 1.0

    def _hidden(self, described: Position) -> list[int]:
        total = sum(map(self._facts, described.facts)) + self._sum_groups(described.groups)
        return [unit if unit > 0 else 0 for unit in self._unpack(total)]

    def _sum_groups(self, groups: list[Group]) -> int:
        total = 0
        for role, cards, count in groups:
            if cards and count:
                total += sum(map(self._cards[role], cards)) * round(_PARTS * count / len(cards))
        return total

    def _sum_facts(self, facts: Facts) -> int:
        return _PARTS * sum([self._packed.get(fact, 0) for fact in facts])

    def _sum_traits(self, role: str, card: bh.Card) -> int:
        traits = {f"{role}: {name}": x for name, x in self._scout.traits(card).items() if x}
        names = [name for name in traits if name in self._inputs]
        amounts = [traits[name] for name in names]
        units = zip(*[self._inputs[name] for name in names], strict=True)
        return pack([round(fsum(map(mul, amounts, unit))) for unit in units])


class CalibratedEvaluator(Evaluator):
    """An evaluator whose chances come true, for people to read.

    Self-play labels a position partly by the network's own guess at the next. That leaves its odds
    too near even, the more so the more turns remain. The stretch was fitted to the results of a
    thousand matches, and `benchmarks/calibration.py` checks it on others.
    """

    def _stretch(self, table: bh.Table) -> float:
        played = sum([table.sides[seat].cards_played for seat in table.seats]) / len(table.seats)
        turns_left: float = min(max(table.options["turns"] - played, 0), 6)
        return 1.8 + 0.036 * turns_left**2
