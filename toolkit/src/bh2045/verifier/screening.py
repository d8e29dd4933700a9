"""Picking the matches that deserve the umpire, who is ten times as slow as plain play."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import bh2045_core as bh
from bh2045.verifier.tally import BASE, outcomes
from bh2045.verifier.trials import Failure, trial
from bh2045.verifier.watchdog import Watchdog
from bh2045_core import events, testing

_LONGEST_REHEARSAL = 100


class Plan(NamedTuple):
    case: testing.Case
    failure: Failure | None = None


class Scout:
    """Rehearses short matches without the checks, and keeps the one with the rarest happenings.

    That is how Extra Innings, and a keyword whose condition seldom holds, get their share.
    """

    def __init__(self, rules: bh.Ruleset) -> None:
        self._cards = {id for id in rules.cards if rules.owner("card", id) != BASE}
        self._cards |= rules.special_cards.keys()
        self._rehearsed = Counter[object]()

    def most_promising(self, setups: Iterable[testing.Setup], player: testing.Player) -> Plan:
        """Return the best of the rehearsals, or the first that fails."""
        plans: list[tuple[float, Plan]] = []
        for setup in setups:
            if failure := trial(setup, partial(self._rehearse, setup, player, plans), ()):
                return Plan(failure.case, failure)
        return max(plans, key=lambda each: each[0])[1]

    def _rehearse(
        self,
        setup: testing.Setup,
        player: testing.Player,
        plans: list[tuple[float, Plan]],
        umpire: testing.Umpire,
        watchdog: Watchdog,
    ) -> None:
        game = umpire.game
        happenings: set[object] = set()
        while not game.is_over and len(umpire.moves) < _LONGEST_REHEARSAL:
            late = game.table.extra_inning > 0
            seat, move = player.choose(game)
            happenings.update((late, each) for each in self._happenings(umpire.play(move, seat)))
            watchdog.feed()
        self._rehearsed.update(happenings)
        rarity = math.fsum(1 / self._rehearsed[each] for each in happenings)
        plans.append((rarity, Plan(testing.Case(setup, tuple(umpire.moves)))))

    def _happenings(self, told: tuple[bh.Event, ...]) -> list[object]:
        actions = [(word, worked) for id, word, worked in outcomes(told) if id in self._cards]
        return [*actions, *(type(e) for e in told if type(e).__module__ != events.__name__), "play"]
