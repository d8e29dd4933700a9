"""Bots play each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.lab.batches import Progress, run_jobs
from bh2045.lab.matches import (
    Expansions,
    Failure,
    Outcome,
    Rules,
    check_count,
    choose_seed,
    derive_seed,
    outcome_of,
)
from bh2045.lab.rates import Rate
from bh2045.lab.tallies import Tally
from bh2045.words import counted


@attrs.frozen
class Simulation:
    """What `simulate` found.

    Attributes:
        mode: The mode's name.
        expansions: The plugins' names.
        seed: The seed that repeats the run.
        bots: The bots' names, in the order given.
        matches: How many matches were finished.
        wins: How many of them each bot won, in the same order.
        automatic_wins: How many an automatic team won, as in Solo.
        teams: The matches won by each team.
        sides: The two-sided mini-games won by Home and by the Visitor.
        failed: How many matches could not be finished.
        failures: The first three of those.
        interrupted: Whether Ctrl-C cut the run short.
        breakdown: How the executor failed, if that cut it short.
    """

    mode: str
    expansions: tuple[str, ...]
    seed: int
    bots: tuple[str, ...]
    matches: int
    wins: tuple[int, ...]
    automatic_wins: int
    teams: tuple[Rate, ...]
    sides: tuple[Rate, Rate]
    failed: int
    failures: tuple[Failure, ...]
    interrupted: bool
    breakdown: str | None


def simulate(
    mode: str = "standard",
    *,
    expansions: Expansions = (),
    options: Mapping[str, Any] | None = None,
    matches: int = 100,
    bots: Sequence[str] | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Let bots play each other, rotating them evenly through the seats and the starter teams.

    Ctrl-C returns what is finished. A match that fails is listed, and the others go on.

    Args:
        mode: As for `new_game`.
        expansions: As for `new_game`.
        options: As for `new_game`.
        matches: How many to play.
        bots: A name for each seat that is not automatic. The default is `random` in each.
        seed: Decides the result, whatever the executor. The default is drawn, and reported.
        executor: Where to play. The default is this thread. It is left running.
        progress: Called with the number of matches done, and the total.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails to load, or clashes with another.
        Error: The executor fails before anything is finished.
    """
    rules = Rules.check(mode, expansions, options)
    names, seed = _check_bots(rules, bots), choose_seed(seed)
    tally, wins = Tally(), Counter[int | None]()

    def collect(result: tuple[int, Outcome | Failure]) -> None:
        number, outcome = result
        tally.add(outcome)
        if isinstance(outcome, Outcome):
            wins[_bot_in(outcome.winner, number, rules)] += 1

    job = partial(play_rotated, rules, names, seed)
    ending = run_jobs(job, check_count("matches", matches), collect, executor, progress)
    return Simulation(
        mode=rules.mode,
        expansions=tuple(plugin.name for plugin in rules.plugins),
        seed=seed,
        bots=names,
        matches=wins.total(),
        wins=tuple(wins[place] for place in range(len(names))),
        automatic_wins=wins[None],
        teams=tally.teams,
        sides=tally.sides,
        failed=tally.failed,
        failures=tally.failures,
        interrupted=ending.interrupted,
        breakdown=ending.breakdown,
    )


def _check_bots(rules: Rules, bots: Sequence[str] | None) -> tuple[str, ...]:
    if bots is None:
        return ("random",) * rules.players
    names = (bots,) if isinstance(bots, str) else tuple(bots)
    for name in names:
        rules.check_bot(name)
    if len(names) != rules.players:
        example = ",".join([*names, *["random"] * rules.players][: rules.players])
        needed = counted(rules.players, "bot")
        raise bh.SetupError(f"{rules.mode} needs {needed}, not {len(names)}: such as {example}")
    return names


def _bot_in(seat: int, number: int, rules: Rules) -> int | None:
    """Say which of the bots has a seat in a match. They move on by one seat each match."""
    return (seat + number) % rules.players if seat < rules.players else None


def play_rotated(
    rules: Rules, bots: tuple[str, ...], seed: int, number: int
) -> tuple[int, Outcome | Failure]:
    """Play one match of a run. The teams move on once each bot has had each seat."""
    turn, shift = divmod(number, rules.players)
    seated = bots[shift:] + bots[:shift]
    game = rules.play(number, derive_seed(seed, "match", number), rules.teams_for(turn), seated)
    return number, game if isinstance(game, Failure) else outcome_of(game)
