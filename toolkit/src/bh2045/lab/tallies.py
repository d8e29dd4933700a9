"""Running totals. They take no more room as matches grow, and ignore the order of arrival."""

from collections import Counter, defaultdict
from fractions import Fraction

from bh2045.lab.outcomes import Failure, Outcome
from bh2045.lab.rates import Rate, plain_number

FAILURES_KEPT = 3


class Tally:
    """Wins by team and by side, and the earliest failures."""

    def __init__(self) -> None:
        self.failed = self.matches = self.shared = self.ties = 0
        self.failures: tuple[Failure, ...] = ()
        self._played: Counter[str] = Counter()
        self._won = defaultdict[str, Fraction](Fraction)
        self._home_wins, self._games = 0.0, 0
        self._made, self._declined = set[str](), set[str]()

    def add(self, outcome: Outcome | Failure) -> None:
        if isinstance(outcome, Failure):
            self.failed += 1
            earliest = sorted([*self.failures, outcome], key=lambda f: (f.number, f.seed))
            self.failures = tuple(earliest[:FAILURES_KEPT])
            return
        self.add_moves(outcome)
        self._played.update(outcome.teams)
        for seat in outcome.winners:
            self._won[outcome.teams[seat]] += outcome.share(seat)
        self.matches += 1
        self.shared += len(outcome.winners) > 1
        self.ties += outcome.ties
        self._home_wins += outcome.home_wins
        self._games += outcome.two_sided_games

    def add_moves(self, outcome: Outcome) -> None:
        self._made.update(outcome.made)
        self._declined.update(outcome.declined)

    @property
    def unused_moves(self) -> tuple[str, ...]:
        return tuple(sorted(self._declined - self._made))

    @property
    def teams(self) -> tuple[Rate, ...]:
        played = sorted(self._played.items())
        return tuple(Rate(name, plain_number(self._won[name]), n) for name, n in played)

    @property
    def sides(self) -> tuple[Rate, Rate]:
        home, games = plain_number(self._home_wins), self._games
        return Rate("Home", home, games), Rate("Visitor", plain_number(games - home), games)
