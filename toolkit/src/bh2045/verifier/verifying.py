"""Playing steered matches until one breaks an invariant or the effort is spent.

Only real matches count as evidence. A made-up position could break a promise that holds in every
game that can be played, so positions are used only to shrink what a match has shown.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

import bh2045_core as bh
from bh2045.verifier.reports import Report
from bh2045.verifier.screening import Scout
from bh2045.verifier.shrinking import shrink
from bh2045.verifier.tally import BASE, Tally
from bh2045.verifier.trials import Failure, inspect, trial
from bh2045.verifier.watchdog import Watchdog
from bh2045_core import testing

MOVES = 8_000
"""The moves that an effort of 1 makes, or half as many again while something is unexercised."""
MAX_EFFORT = 10_000

_OVERTIME = 1.5
_FEATURED = 6
_REHEARSALS = 5
_SHORTEST_MODE = "exhibition"
_OPENING = 0.15  # This much goes first to the shortest mode, where most faults show soonest.
# Each mode's share of the moves. Many short matches try more teams and special cards.
_SHARES = {_SHORTEST_MODE: 3}
_SHARE_OF_A_NEW_MODE = 4
_INSPECTION_GAP = 60  # Moves, on average.
_WHOLE_PAST_GAP = 4  # Matches of one mode.


def verify(
    expansions: str | Iterable[object] = (),
    *,
    seed: int = 0,
    effort: float = 1,
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    progress: Callable[[float], object] | None = None,
) -> Report:
    """Search for a game with these plugins that breaks an invariant.

    Args:
        expansions: As for `new_game`. All of them are in every game.
        seed: Decides the whole search.
        effort: How long to search, as a multiple of the default.
        modes: The modes to play. The default is all, and each gets one match at least.
        options: Options to fix, in the modes that have them. The others vary.
        progress: Called after each match, with the part of the work that is done.

    Raises:
        bh2045_core.SetupError: An argument is not valid.
        bh2045_core.PluginError: A plugin cannot be loaded.
    """
    if not (math.isfinite(effort) and 0 < effort <= MAX_EFFORT):
        raise bh.SetupError(f"the effort must be above 0 and {MAX_EFFORT:,} at most, not {effort}")
    search = _Search(bh.ruleset(expansions), seed, modes, options or {})
    budget, failure = MOVES * effort, None
    while not failure and search.goes_on(budget):
        failure = search.play_a_match(budget)
        if progress:
            progress(min(search.tally.totals["moves"] / budget, 1))
    return search.tally.report(failure and shrink(failure, search.fresh_setups(), seed))


class _Search:
    def __init__(
        self, rules: bh.Ruleset, seed: int, modes: Iterable[str] | None, options: Mapping[str, Any]
    ) -> None:
        self._rules = rules
        self._chance, self._player = Random(seed), testing.Player(seed)
        self._moves_in = Counter[str]()
        self.tally, self._scout = Tally(rules), Scout(rules)
        self._options = options
        asked = [modes] if isinstance(modes, str) else modes or rules.modes
        spelt = dict.fromkeys(self._deal(mode).mode for mode in asked)
        self._modes = sorted(spelt, key=self._share, reverse=True)
        for option in filter(None, (rules.options.get(name.lower()) for name in options)):
            if not any(map(option.applies_to, spelt)):
                raise bh.SetupError(f"the option {option.name!r} is for none of these modes")

    def _deal(self, mode: str, featuring: Sequence[str] = ()) -> testing.Setup:
        return testing.Setup.deal(
            self._chance,
            self._rules.plugins,
            mode,
            options=self._options,
            featuring=featuring,
            reshape=True,
        )

    def fresh_setups(self) -> Iterator[testing.Setup]:
        return map(self._deal, cycle(self._modes))

    def _share(self, mode: str) -> int:
        is_new = self._rules.owner("mode", mode) != BASE
        return _SHARE_OF_A_NEW_MODE if is_new else _SHARES.get(mode, 1)

    def goes_on(self, budget: float) -> bool:
        moves = self.tally.totals["moves"]
        if moves < budget or not all(self.tally.modes[mode] for mode in self._modes):
            return True
        return moves < budget * _OVERTIME and any(self.tally.gaps())

    def play_a_match(self, budget: float) -> Failure | None:
        mode = min(self._modes, key=lambda each: self._moves_in[each] / self._share(each))
        if self.tally.totals["moves"] < budget * _OPENING and _SHORTEST_MODE in self._modes:
            mode = _SHORTEST_MODE
        featuring = self.tally.neglected(_FEATURED * self._chance.randrange(2))
        if mode == _SHORTEST_MODE:
            setups = [self._deal(mode, featuring) for _ in range(_REHEARSALS)]
            case, failure = self._scout.most_promising(setups, self._player)
            # The full checks may see the cause of a crash before the crash itself.
            return trial(case.start, partial(self._play, case.moves)) or failure
        return trial(self._deal(mode, featuring), partial(self._play, ()))

    def _play(
        self, plan: Iterable[tuple[int, bh.Move]], umpire: testing.Umpire, watchdog: Watchdog
    ) -> None:
        game, planned = umpire.game, iter(plan)
        try:
            while not game.is_over:
                if self._player.sees_something_new(game) or self._is_due():
                    self._inspect(umpire, watchdog)
                seat, move = next(planned, (None, bh.PASS))
                if move not in game.legal_moves(seat):  # No plan, or a plugin has strayed from it.
                    seat, move = self._player.choose(game)
                umpire.play(move, seat)
                watchdog.feed()
            turn = self.tally.modes[game.table.mode] % _WHOLE_PAST_GAP
            self._inspect(umpire, watchdog, past=turn == 0)
        finally:
            self.tally.count(game)
            # A match without a move costs something too, or a mode of such would never end.
            self._moves_in[game.table.mode] += len(umpire.moves) or 1
            self.tally.totals["moves"] += len(umpire.moves) or 1

    def _inspect(self, umpire: testing.Umpire, watchdog: Watchdog, past: bool = False) -> None:
        self.tally.totals["inspections"] += 1
        inspect(umpire, watchdog, past=past)

    def _is_due(self) -> bool:
        return self._chance.randrange(_INSPECTION_GAP) == 0
