"""A side's chance of winning the mini-game, by a small network with one hidden layer.

Each fact and each card adds a fixed vector to the hidden layer, so those are worked out once. The
output judges the position as it stands. A card that is about to be played adds a vector to the
output's weights, which gives a *hunch* for each move without making it.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from itertools import starmap
from math import exp, fsum
from operator import mul
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.inputs import ROLES, Facts, Group, move_groups, position
from bh2045.bots.traits import Scout
from bh2045.bots.vectors import Unpacker, pack
from bh2045.bots.weights import UNIT, Weights

_PARTS = 120  # A card's share of its group is rounded to this many parts.
_SCALE = (UNIT * _PARTS) ** 2
_MOST_LOG_ODDS = 30
_MOST_REMEMBERED = 1 << 13


def chance_from(log_odds: float) -> float:
    """Turn the log of the odds into a chance."""
    return 1 / (1 + exp(-log_odds)) if log_odds > -_MOST_LOG_ODDS else 0.0


class Insight(NamedTuple):
    """What a seat knows beyond the table: its partners, and cards that the others hold."""

    partners: Collection[int] = ()
    shown: frozenset[bh.Card] = frozenset()


NO_INSIGHT = Insight()


class Evaluator:
    """Judges positions and moves under one set of rules."""

    def __init__(self, scout: Scout, weights: Weights) -> None:
        self._scout, self._inputs = scout, weights.inputs
        self._packed = {name: pack(vector) for name, vector in weights.inputs.items()}
        self._outputs, self._unpacker = (
            _PARTS * pack(weights.outputs),
            Unpacker(len(weights.outputs)),
        )
        self._cards = {role: cache(partial(self._sum_traits, role)) for role in ROLES}
        self._facts = lru_cache(_MOST_REMEMBERED)(self._sum_facts)
        self._group = lru_cache(_MOST_REMEMBERED)(self._sum_group)
        self._outputs_for = lru_cache(_MOST_REMEMBERED)(self._add_outputs)

    def chance(self, table: bh.Table, seat: int, insight: Insight = NO_INSIGHT) -> float:
        """Judge the table just after a seat's move. Against two rivals, give the mean."""
        return self._chances(table, seat, insight, "played", [self._outputs_for()])[0]

    def hunches(
        self, table: bh.Table, seat: int, moves: Sequence[bh.Move], insight: Insight = NO_INSIGHT
    ) -> list[float]:
        """Guess the chance after each move of a turn, or of the choice of a card for On Deck."""
        outputs = [*starmap(self._outputs_for, move_groups(table.sides[seat], moves))]
        return self._chances(table, seat, insight, "to move", outputs)

    def _chances(
        self,
        table: bh.Table,
        seat: int,
        insight: Insight,
        moment: str,
        outputs: list[Sequence[int]],
    ) -> list[float]:
        sides, by_rival, others = table.sides, [], [each for each in table.seats if each != seat]
        partners, shown = insight
        for rival in (partners and [each for each in others if each not in partners]) or others:
            facts, groups = position(table, sides[seat], sides[rival], moment, shown)
            total = sum(map(self._facts, facts), sum(starmap(self._group, groups)))
            hidden = self._unpacker.unpack_positive(total)
            by_rival.append([chance_from(sum(map(mul, hidden, o)) / _SCALE) for o in outputs])
        if len(by_rival) == 1:
            return by_rival[0]
        return [fsum(each) / len(each) for each in zip(*by_rival, strict=True)]

    def _add_outputs(self, *groups: Group) -> Sequence[int]:
        return self._unpacker.unpack(sum(starmap(self._group, groups), self._outputs))

    def _sum_group(self, role: str, cards: Collection[bh.Card], count: int) -> int:
        if not cards or not count:
            return 0
        return sum(map(self._cards[role], cards)) * round(_PARTS * count / len(cards))

    def _sum_facts(self, facts: Facts) -> int:
        return _PARTS * sum([self._packed.get(fact, 0) for fact in facts])

    def _sum_traits(self, role: str, card: bh.Card) -> int:
        traits = {f"{role}: {name}": x for name, x in self._scout.traits(card).items() if x}
        names = [name for name in traits if name in self._inputs]
        amounts = [traits[name] for name in names]
        units = zip(*[self._inputs[name] for name in names], strict=True)
        return pack([round(fsum(map(mul, amounts, unit))) for unit in units])
