"""Running totals. They take no more room as matches grow, and ignore the order of arrival."""

from collections import Counter

from bh2045.lab.outcomes import Failure, Outcome
from bh2045.lab.rates import Rate

FAILURES_KEPT = 3


class Tally:
    """Wins by team and by side, and the earliest failures."""

    def __init__(self) -> None:
        self.failed = 0
        self.failures: tuple[Failure, ...] = ()
        self._played: Counter[str] = Counter()
        self._won: Counter[str] = Counter()
        self._home_wins = self._games = 0

    def add(self, outcome: Outcome | Failure) -> None:
        if isinstance(outcome, Failure):
            self.failed += 1
            earliest = sorted([*self.failures, outcome], key=lambda f: (f.number, f.seed))
            self.failures = tuple(earliest[:FAILURES_KEPT])
            return
        self._played.update(outcome.teams)
        self._won[outcome.teams[outcome.winner]] += 1
        self._home_wins += outcome.home_wins
        self._games += outcome.two_sided_games

    @property
    def teams(self) -> tuple[Rate, ...]:
        return tuple(Rate(name, self._won[name], n) for name, n in sorted(self._played.items()))

    @property
    def sides(self) -> tuple[Rate, Rate]:
        home, games = self._home_wins, self._games
        return Rate("Home", home, games), Rate("Visitor", games - home, games)
