"""Bots play each other."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

import attrs

import bh2045_core as bh
from bh2045.bots.registry import bot_label
from bh2045.lab.batches import Progress, Run
from bh2045.lab.matches import Expansions, Player, Rules, check_count, choose_seed, derive_seed
from bh2045.lab.offers import Offers
from bh2045.lab.outcomes import Failure, Outcome, outcome_of
from bh2045.lab.rates import Rate, plain_number
from bh2045.lab.rows import Row, row_of
from bh2045.lab.tallies import Tally
from bh2045.spelling import counted

T = TypeVar("T")


@attrs.frozen
class Simulation:
    """What `simulate` found.

    Attributes:
        mode: The mode's name.
        expansions: The plugins' names.
        seed: The seed that repeats the run.
        bots: The bots' names, in the order given.
        matches: How many matches were finished.
        wins: How many of them each bot won, in the same order. Joint winners share one win.
        automatic_wins: How many an automatic team won, as in Solo.
        teams: The matches won by each team.
        sides: The two-sided mini-games won by Home and by the Visitor. A tie is half for each.
        failed: How many matches could not be finished.
        failures: The first three of those.
        interrupted: Whether Ctrl-C cut the run short.
        breakdown: How the executor failed, if that cut it short.
        rows: One for each match, failed ones too, in order, if they were asked for.
        shared: How many matches had joint winners.
        ties: How many two-sided mini-games were tied.
        unused_moves: The verbs of the moves that plugins offered, and that no bot ever made.
    """

    mode: str
    expansions: tuple[str, ...]
    seed: int
    bots: tuple[str, ...]
    matches: int
    wins: tuple[float, ...]
    automatic_wins: float
    teams: tuple[Rate, ...]
    sides: tuple[Rate, Rate]
    failed: int
    failures: tuple[Failure, ...]
    interrupted: bool
    breakdown: str | None
    rows: tuple[Row, ...] = attrs.field(default=(), repr=False)
    shared: int = 0
    ties: int = 0
    unused_moves: tuple[str, ...] = ()


def simulate(
    mode: str = "standard",
    *,
    expansions: Expansions = (),
    options: Mapping[str, Any] | None = None,
    matches: int = 100,
    bots: Sequence[Player] | None = None,
    teams: Iterable[str | bh.Team] | None = None,
    rows: bool = False,
    records: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Let bots play each other, rotating them evenly through the seats and the teams.

    Ctrl-C returns what is finished. A match that fails is listed, and the others go on.

    Args:
        mode: As for `new_game`.
        expansions: As for `new_game`.
        options: As for `new_game`.
        matches: How many to play.
        bots: One for each seat that is not automatic: a bot's name, an import path such as
            `my_module:MyBot`, or a class or function that makes a bot from a seed. The default
            is `random` in each.
        teams: The teams to rotate, at least one for each bot: starter teams' names or `Team`s.
            Those of one name are numbered. The default is all the starter teams, or the mode's own.
        rows: Whether to keep a `Row` for each match.
        records: Whether to keep the rows, each with its match's record.
        seed: Decides the result, whatever the executor. The default is drawn, and reported.
        executor: Where to play. The default is this thread. It is left running.
        progress: Called with the number of matches done, and the total.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails to load, or clashes with another.
        Error: The executor fails before anything is finished.
    """
    rules = Rules.check(mode, expansions, options)
    rules = rules if teams is None else rules.with_teams(teams)
    players, seed = _check_bots(rules, bots), choose_seed(seed)
    names = tuple(map(bot_label, players))
    tally, wins, kept = Tally(), defaultdict[int | None, Fraction](Fraction), list[Row]()

    def collect(result: tuple[int, Outcome | Failure]) -> None:
        number, outcome = result
        tally.add(outcome)
        if isinstance(outcome, Outcome):
            for seat in outcome.winners:
                wins[_bot_in(seat, number, rules)] += outcome.share(seat)
        if rows or records:
            kept.append(row_of(number, _match_seed(seed, number), _seated(names, number), outcome))

    job = partial(play_rotated, rules, players, seed, record=records)
    with Run(executor) as run:
        run.do(job, range(check_count("matches", matches)), collect, progress)
    return Simulation(
        mode=rules.mode,
        expansions=tuple(plugin.name for plugin in rules.plugins),
        seed=seed,
        bots=names,
        matches=tally.matches,
        wins=tuple(plain_number(wins[place]) for place in range(len(names))),
        automatic_wins=plain_number(wins[None]),
        teams=tally.teams,
        sides=tally.sides,
        failed=tally.failed,
        failures=tally.failures,
        interrupted=run.interrupted,
        breakdown=run.breakdown,
        rows=tuple(sorted(kept, key=lambda row: row.number)),
        shared=tally.shared,
        ties=tally.ties,
        unused_moves=tally.unused_moves,
    )


def _check_bots(rules: Rules, bots: Sequence[Player] | None) -> tuple[Player, ...]:
    if bots is None:
        return ("random",) * rules.players
    players = tuple(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else (bots,)
    for bot in players:
        rules.make_bot(bot)
    if len(players) != rules.players:
        example = ",".join([*map(bot_label, players), *["random"] * rules.players][: rules.players])
        needed = counted(rules.players, "bot")
        raise bh.SetupError(f"{rules.mode} needs {needed}, not {len(players)}: such as {example}")
    return players


def _bot_in(seat: int, number: int, rules: Rules) -> int | None:
    """Say which of the bots has a seat in a match."""
    return _seated(range(rules.players), number)[seat] if seat < rules.players else None


def _seated(bots: Sequence[T], number: int) -> tuple[T, ...]:
    """List the bots by seat. They move on by one seat each match."""
    shift = number % len(bots)
    return *bots[shift:], *bots[:shift]


def _match_seed(seed: int, number: int) -> int:
    return derive_seed(seed, "match", number)


def play_rotated(
    rules: Rules, bots: Sequence[Player], seed: int, number: int, *, record: bool = False
) -> tuple[int, Outcome | Failure]:
    """Play one match of a run. The teams move on once each bot has had each seat."""
    turn = number // rules.players
    seated, teams, offers = _seated(bots, number), rules.teams_for(turn), Offers()
    game = rules.play(number, _match_seed(seed, number), teams, seated, watchers=[offers.watch])
    if isinstance(game, Failure):
        return number, game
    outcome, labels = offers.added_to(outcome_of(game, record=record)), rules.labels_for(turn)
    return number, outcome._replace(teams=(*labels, *outcome.teams[len(labels) :]))
