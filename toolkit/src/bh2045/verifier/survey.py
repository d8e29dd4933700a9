"""Counting the differences that each cause makes in real matches, and keeping the clearest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import bh2045_core as bh
from bh2045.verifier.comparing import Comparison, Difference
from bh2045.verifier.search import Search
from bh2045.verifier.trials import Script
from bh2045.verifier.watchdog import Hung, Watchdog, place_of
from bh2045_core import testing

HUNT = 40_000
"""The moves that may go on looking for a cause that has yet to act, however low the effort."""

_LONGEST_MATCH = 5_000
_CANDIDATES = 3


class Survey:
    """What some causes have been seen to do.

    Attributes:
        counts: For each cause and mode, the moves and set-ups in which it made a difference.
        candidates: For each cause its clearest differences, each from another match.
        stops: Why any matches could not be finished.
    """

    def __init__(self, search: Search, causes: Sequence[testing.Cause]) -> None:
        self._search, self.causes = search, causes
        self.counts = defaultdict[testing.Cause, Counter[str]](Counter)
        self.candidates: dict[testing.Cause, list[Difference]] = {}
        self._hangs = 0
        self.stops: list[str] = []
        self._stopped_at: list[testing.Case] = []

    @property
    def unused(self) -> list[testing.Cause]:
        return [cause for cause in self.causes if cause not in self.candidates]

    def watch(
        self, setup: testing.Setup, script: Script, causes: Sequence[testing.Cause]
    ) -> Comparison | None:
        """Compare one match, and return how far it got."""
        comparison, clearest = None, dict[testing.Cause, Difference]()
        try:
            with testing.isolated(setup.expansions), Watchdog() as watchdog:
                comparison = Comparison(setup, causes)
                for found in comparison.follow(script, watchdog):
                    self.counts[found.cause][setup.mode] += 1
                    known = clearest.setdefault(found.cause, found)
                    clearest[found.cause] = found if found.reach < known.reach else known
        except (bh.Error, SystemExit, Hung) as error:
            self._hangs += isinstance(error, Hung)
            self.stops.append(str(error) if isinstance(error, bh.Error) else place_of(error))
            moves = tuple(comparison.moves if comparison else ())
            self._stopped_at.append(testing.Case(setup, moves))
        for cause, found in clearest.items():
            ranked = sorted([*self.candidates.get(cause, ()), found], key=self._obscurity)
            self.candidates[cause] = ranked[:_CANDIDATES]
        return comparison

    def _obscurity(self, found: Difference) -> tuple[int, ...]:
        """An example should show the rule as it is written, with its own options left alone."""
        setup, moves = found.case
        assert isinstance(setup, testing.Setup)
        varied = setup.options.keys() - setup.asked.get("options", {}).keys() - {found.cause.name}
        table = found.before.table
        fits_a_scenario = len(table.seats) == 2 and not any(side.automatic for side in table.sides)
        with_companions = bool(self._search.companions_in(setup))
        own = sum("." in name for name in varied)
        return own, found.reach, with_companions, not fits_a_scenario, len(varied), len(moves)

    def play_a_match(self, search: Search, causes: Sequence[testing.Cause]) -> None:
        """Play a search's next match without the umpire, who is many times slower."""
        setup = search.deal(mode := search.next_mode(), search.next_companions(mode))
        if played := self.watch(setup, search.player.script(_LONGEST_MATCH), causes):
            search.count(played.now.game, len(played.moves))
        else:
            search.spend(mode, 0)

    def hunt(self, effort: float) -> Iterator[testing.Case]:
        """Play on while a hook or keyword has yet to act. Yield the way to each act or crash."""
        search = self._search.apart()
        limit = search.work + HUNT * max(effort, 1)
        while (idle := self.idle) and search.work < limit and not self.is_hopeless:
            self.play_a_match(search, idle)
            if found := [self.candidates[c][0].case for c in idle if c in self.candidates]:
                yield max(found, key=lambda case: len(case.moves))
            while self._stopped_at:
                yield self._stopped_at.pop()

    @property
    def idle(self) -> list[testing.Cause]:
        """The unused causes, but for options, whose values may all play alike."""
        return [cause for cause in self.unused if cause.kind != "option"]

    @property
    def is_hopeless(self) -> bool:
        """Whether a plugin keeps hanging, which takes seconds each time."""
        return self._hangs > 1
