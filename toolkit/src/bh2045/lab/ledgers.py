"""The matches of an experiment, each played once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import TypeAlias

from bh2045.lab import cache
from bh2045.lab.batches import Progress, Run
from bh2045.lab.experiment import Experiment, Trial
from bh2045.lab.fingerprints import code_digest, fingerprint
from bh2045.lab.outcomes import Failure, Outcome

_Played: TypeAlias = tuple[int, Outcome | Failure, str | None]

_running_code = lru_cache(code_digest)


class Ledger:
    """What came of the trials that a run has asked for, whether they were played or stored.

    A stored match counts only once it is asked for, so the cache never changes an answer.
    """

    def __init__(self, experiment: Experiment, *, cached: bool) -> None:
        self.experiment = experiment
        self.results: dict[Trial, Outcome | Failure] = {}
        self._code = code_digest() if cached else None
        self._key = fingerprint(experiment, self._code) if self._code else None
        self._stored = cache.load(self._key) if self._key else {}
        self._alike: dict[Outcome | Failure, Outcome | Failure] = {}

    def lacks(self, trial: Trial) -> bool:
        """Ask for a trial, and say whether it must be played."""
        if trial in self._stored:
            self.results[trial] = self._stored[trial]
        return trial not in self.results

    def add(self, trial: Trial, result: Outcome | Failure, code: str | None) -> None:
        """Take a result, with the digest of the code that played it."""
        if code != self._code:  # A cluster's workers may have another version.
            self._key = None
        self.results[trial] = self._alike.setdefault(result, result)  # Scores repeat a great deal.

    def series(
        self, card_id: str | None, numbers: Iterable[int]
    ) -> list[tuple[int, Outcome | Failure]]:
        """List these deals or matches with their results, up to the first that is unplayed."""
        trials = takewhile(self.results.__contains__, (Trial(card_id, n) for n in numbers))
        return [(trial.number, self.results[trial]) for trial in trials]

    def save(self) -> None:
        """Store what is new. A failure is not stored, since its cause may pass."""
        finished = {trial: r for trial, r in self.results.items() if isinstance(r, Outcome)}
        if self._key and finished.keys() - self._stored.keys() and code_digest() == self._code:
            cache.store(self._key, finished)


def play(run: Run, wanted: Sequence[tuple[Ledger, Trial]], progress: Progress) -> None:
    """Play those of the trials that their ledgers lack, the earliest first."""
    missing = [(ledger, trial) for ledger, trial in dict.fromkeys(wanted) if ledger.lacks(trial)]
    jobs = [(place, ledger.experiment, trial) for place, (ledger, trial) in enumerate(missing)]

    def collect(finished: _Played) -> None:
        place, result, code = finished
        ledger, trial = missing[place]
        ledger.add(trial, result, code)

    run.do(_play_one, jobs, collect, progress)


def _play_one(job: tuple[int, Experiment, Trial]) -> _Played:
    place, experiment, trial = job
    return place, experiment.play(trial), _running_code()
