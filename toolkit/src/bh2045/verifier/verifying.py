"""Playing steered matches until one breaks an invariant or the effort is spent."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.verifier.diagnosis import likely_causes
from bh2045.verifier.reports import Report
from bh2045.verifier.screening import Scout
from bh2045.verifier.search import SHORTEST_MODE, Search, check_effort
from bh2045.verifier.survey import Survey
from bh2045.verifier.trials import Failure, inspect, trial
from bh2045.verifier.watchdog import Watchdog
from bh2045.verifier.witnesses import in_a_real_match, witness
from bh2045_core import testing

MOVES = 8_000
"""The moves that an effort of 1 makes, or half as many again while something is unexercised."""

_OVERTIME = 1.5
_REHEARSALS = 5
_OPENING = 0.15  # This much goes first to the shortest mode, where most faults show soonest.
_AFTERMATH = 3  # The moves to check after one that a hunt has found.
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
    allow_unused: bool = False,
    alone: bool = False,
) -> Report:
    """Search for a game with these plugins that breaks an invariant, and see that they act.

    Args:
        expansions: As for `new_game`. All of them are in every game.
        seed: Decides the whole search.
        effort: How long to search, as a multiple of the default.
        modes: The modes to play. The default is all, and each gets one match at least.
        options: Options to fix, in the modes that have them. The others vary.
        progress: Called after each match, with the part of the work that is done.
        allow_unused: Whether to pass although a hook or keyword never had an effect.
        alone: Whether to leave out the installed expansions, which some matches otherwise have.

    Raises:
        bh2045_core.SetupError: An argument is not valid.
        bh2045_core.PluginError: A plugin cannot be loaded.
    """
    check_effort(effort)
    search = Search(expansions, seed, modes, options or {}, alone)
    verifier = _Verifier(search, MOVES * effort)
    failure = verifier.play(progress) or verifier.refusal() or verifier.idleness()
    unused: dict[testing.Cause, str] = {}
    if not failure:
        failure = verifier.hunt(effort)
        unused = {} if failure else likely_causes(verifier.survey.idle, search)
    problems = [f"{cause} never had an effect: {why}" for cause, why in unused.items()]
    if problems and not allow_unused:
        failure = verifier.without_witness("rule-has-an-effect", "\n".join(problems))
    report = search.tally.report(failure)
    return attrs.evolve(
        report,
        warnings=() if failure else (*problems, *verifier.doubts, *report.warnings),
        unused={cause.name: why for cause, why in unused.items()},
        companions=tuple(plugin.name for plugin in search.companions),
    )


class _Verifier:
    def __init__(self, search: Search, budget: float) -> None:
        self._search, self._budget, self._scout = search, budget, Scout(search.rules)
        self.survey = Survey(search, search.causes())
        self.doubts: list[str] = []
        self._last_moves: list[tuple[int, bh.Move]] = []

    def play(self, progress: Callable[[float], object] | None) -> Failure | None:
        while self._goes_on():
            if failure := self._confirmed(self._play_a_match()):
                return failure
            if progress:
                progress(min(self._search.work / self._budget, 1))
        return None

    def hunt(self, effort: float) -> Failure | None:
        """Look further for the causes that have not acted, and umpire what is found."""
        for case in self.survey.hunt(effort):
            conduct = partial(self._conduct, case.moves, most=len(case.moves) + _AFTERMATH)
            if failure := self._confirmed(trial(case.start, conduct)):
                return failure
        return None

    def _confirmed(self, failure: Failure | None) -> Failure | None:
        if real := failure and in_a_real_match(failure, self._search):
            return witness(real, self._search)
        if failure:
            self.doubts.append(
                f"only a made-up team broke {failure.invariant}, so no more were dealt"
            )
        return None

    def _goes_on(self) -> bool:
        search = self._search
        if search.work < self._budget or not search.has_played_every_mode:
            return True
        return search.work < self._budget * _OVERTIME and any(search.tally.gaps())

    def _play_a_match(self) -> Failure | None:
        search = self._search
        mode = search.next_mode()
        if search.work < self._budget * _OPENING and SHORTEST_MODE in search.modes:
            mode = SHORTEST_MODE
        companions = search.next_companions(mode)
        if mode == SHORTEST_MODE:
            setups = [search.deal(mode, companions) for _ in range(_REHEARSALS)]
            case, failure = self._scout.most_promising(setups, search.player)
        else:
            case, failure = testing.Case(search.deal(mode, companions)), None
        # The full checks may see the cause of a crash before the crash itself.
        if failure := trial(case.start, partial(self._conduct, case.moves)) or failure:
            return failure
        if idle := self.survey.idle:
            assert isinstance(case.start, testing.Setup)
            self.survey.watch(case.start, lambda _: iter(self._last_moves), idle)
        return None

    def _conduct(
        self,
        plan: Iterable[tuple[int, bh.Move]],
        umpire: testing.Umpire,
        watchdog: Watchdog,
        most: float = math.inf,
    ) -> None:
        search, game, planned = self._search, umpire.game, iter(plan)
        self._last_moves = umpire.moves
        try:
            while not game.is_over and len(umpire.moves) < most:
                if search.player.sees_something_new(game) or self._is_due():
                    self._inspect(umpire, watchdog)
                seat, move = next(planned, (None, bh.PASS))
                if move not in game.legal_moves(seat):  # No plan, or a plugin has strayed from it.
                    seat, move = search.player.choose(game)
                umpire.play(move, seat)
                watchdog.feed()
            turn = search.tally.modes[game.table.mode] % _WHOLE_PAST_GAP
            self._inspect(umpire, watchdog, past=turn == 0)
        finally:
            search.count(game, len(umpire.moves))

    def _inspect(self, umpire: testing.Umpire, watchdog: Watchdog, past: bool = False) -> None:
        self._search.tally.totals["inspections"] += 1
        inspect(umpire, watchdog, past=past)

    def _is_due(self) -> bool:
        return self._search.chance.randrange(_INSPECTION_GAP) == 0

    def refusal(self) -> Failure | None:
        """Fail a rule that cannot even be loaded with an expansion."""
        if not (refusals := self._search.refusals):
            return None
        problem = f"{next(iter(refusals.values()))}; it clashes with {', '.join(refusals)}"
        failure = self.without_witness("loads-with-expansions", problem)
        return attrs.evolve(failure, clashes_with=tuple(refusals))

    def idleness(self) -> Failure | None:
        totals = self._search.tally.totals
        if totals["moves"] and totals["mini_games"]:
            return None
        lacking = "move was made" if not totals["moves"] else "mini-game was played"
        return self.without_witness("something-is-played", f"no {lacking}, so nothing was checked")

    def without_witness(self, name: str, problem: str) -> Failure:
        setup = testing.Setup(self._search.modes[0], self._search.rules.plugins)
        return Failure(name, problem, testing.Case(setup), has_witness=False)
