"""Measure how strong the bots are.

    python benchmarks/strength.py greedy search ismcts
    python benchmarks/strength.py greedy search --against COMMIT

Each seed is played twice, with the bots in each other's seats and so with each other's teams.
Times are CPU time for each decision, and include what a bot spends on practice games. The bots
of an earlier commit play on today's engine, so they share in its speed.
"""

import argparse
import math
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import NormalDist
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from bh2045 import bots
from bh2045.bots import ask, make_bot

import bh2045_core as bh

ROOT = Path(__file__).resolve().parents[1]
Z = NormalDist().inv_cdf(0.975)
sys.path.append(str(ROOT / "scripts"))
MADE_UP = import_module("inventions").Inventions(seed=1)  # Not the cards of self-play.
RULES: dict[str, Any] = {"base": (), "all": "all", "made-up": ["all", MADE_UP]}
FEWEST_SIMULATIONS = 2  # OpenSpiel's first only evaluates the root.


@dataclass
class Clock:
    """One bot's thinking time."""

    seconds: float = 0.0
    moves: int = 0
    longest: float = 0.0

    def time(self, think: Callable[..., Any], *arguments: object) -> Any:
        start = time.process_time()
        choice = think(*arguments)
        spent = time.process_time() - start
        self.seconds += spent
        self.moves += 1
        self.longest = max(self.longest, spent)
        return choice

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)

    def __str__(self) -> str:
        return f"{1000 * self.mean:.2f} ms a move (longest {1000 * self.longest:.0f})"


def wilson(wins: int, matches: int) -> tuple[float, float]:
    """Return the 95% interval for a win rate."""
    centre = wins + Z**2 / 2
    spread = Z * math.sqrt(wins * (matches - wins) / matches + Z**2 / 4)
    return (centre - spread) / (matches + Z**2), (centre + spread) / (matches + Z**2)


def show_progress(wins: list[bool], seeds: range) -> None:
    if not sys.stderr.isatty():
        return
    done = len(wins) == 2 * len(seeds)
    line = "" if done else f"{sum(wins)} won of {len(wins)}, with {2 * len(seeds)} to play in all"
    print(line.ljust(60), end="\r", file=sys.stderr, flush=True)


def report(title: str, names: Sequence[str], wins: list[bool], clocks: Sequence[Clock]) -> None:
    low, high = wilson(sum(wins), len(wins))
    print(f"{names[0]} against {names[1]}, {title}: won {sum(wins)} of {len(wins)}, ", end="")
    print(f"{sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})")
    for name, clock in zip(names, clocks, strict=True):
        print(f"    {name}: {clock}", flush=True)


def bots_of(commit: str, folder: Path) -> ModuleType:
    """Import a commit's package of bots under another name."""
    archive = ["git", "-C", str(ROOT), "archive", f"{commit}:toolkit/src/bh2045"]
    package = folder / "earlier"
    package.mkdir()
    subprocess.run(["tar", "-xC", package], input=subprocess.check_output(archive), check=True)
    for file in package.rglob("*.py"):
        file.write_text(re.sub(r"\bbh2045\.", "earlier.", file.read_text()))
    sys.path.append(str(folder))
    return import_module("earlier.bots")


def duel(names: Sequence[str], rules: str, seeds: range, earlier: ModuleType | None) -> None:
    """Play two bots against each other in Standard matches. The second may be an earlier one."""
    clocks, wins, kits = (Clock(), Clock()), [], (bots, earlier or bots)
    games = list[bool]()
    for seed in seeds:
        for first in (0, 1):
            game = bh.new_game("standard", expansions=RULES[rules], seed=seed)
            pair = [kits[i].make_bot(names[i], 2 * seed + i, game.table.ruleset) for i in (0, 1)]
            while not game.is_over:
                seat = game.to_act[0]
                which = seat != first
                game.play(clocks[which].time(kits[which].ask, pair[which], game, seat), seat)
            wins.append(game.winner == first)
            games += [result.winner == first for result in game.results]
        show_progress(wins, seeds)
    report(f"standard, {rules}", (names[0], "earlier " * bool(earlier) + names[1]), wins, clocks)
    print(f"    mini-games: won {sum(games) / len(games):.1%} of {len(games)}", flush=True)


class PacedISMCTS:
    """OpenSpiel's ISMCTS bot, with as many simulations as keep its time level with a rival's."""

    def __init__(self, rival: Clock, seed: int) -> None:
        import numpy as np

        self.clock, self.simulations = Clock(), 0
        self._rival, self._random = rival, np.random.RandomState(seed)

    def step(self, state: Any) -> int:
        from open_spiel.python.algorithms import ismcts, mcts  # type: ignore[import-untyped]

        clock = self.clock
        behind = (self._rival.mean - clock.mean) * clock.moves
        allowance = self._rival.mean + behind / 20  # Catch up over the next moves, not at once.
        cost = clock.seconds / self.simulations if self.simulations else math.inf
        simulations = max(FEWEST_SIMULATIONS, round(allowance / cost))
        self.simulations += simulations * (len(state.legal_actions()) > 1)
        evaluator = mcts.RandomRolloutEvaluator(1, self._random)
        bot = ismcts.ISMCTSBot(
            state.get_game(), evaluator, math.sqrt(2), simulations, random_state=self._random
        )
        bot.set_resampler(lambda at, who: at.resample_from_infostate(who, self._random.uniform))
        return int(clock.time(bot.step, state))


def against_ismcts(name: str, mode: str, seeds: range) -> None:
    """Play a bot against OpenSpiel's at equal time, which makes the result vary a little."""
    from bh2045.adapters.openspiel import Game

    clock, wins = Clock(), []
    rival = PacedISMCTS(clock, seeds.start)
    for seed in seeds:
        for first in (0, 1):
            state = Game(mode, seed=seed).new_initial_state()
            state.apply_action(0)
            bot = make_bot(name, seed, state.match.table.ruleset)
            while not state.is_terminal():
                if state.current_player() == first:
                    state.apply_action(state.action_for(clock.time(ask, bot, state.match, first)))
                else:
                    state.apply_action(rival.step(state))
            wins.append(state.match.winner == first)
        show_progress(wins, seeds)
    report(f"{mode}, base", (name, "ISMCTS"), wins, (clock, rival.clock))
    print(f"    ISMCTS: {rival.simulations / rival.clock.moves:.0f} simulations a move")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how strong the bots are.")
    parser.add_argument("studies", nargs="+", choices=("greedy", "search", "ismcts"))
    parser.add_argument("--matches", type=int, help="for each line; rounded up to an even number")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=[*RULES])
    parser.add_argument("--search", default="search", help="such as search:500")
    parser.add_argument("--against", metavar="COMMIT", help="play each bot against that commit's")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    args = parser.parse_args()
    if args.matches is not None and args.matches < 1:
        parser.error("--matches must be at least 1")

    def seeds(usual: int) -> range:
        return range(args.seed, args.seed + math.ceil((args.matches or usual) / 2))

    with TemporaryDirectory() as folder:
        earlier = bots_of(args.against, Path(folder)) if args.against else None
        for rules in args.rules:
            if "greedy" in args.studies:
                duel(("greedy", "greedy" if earlier else "random"), rules, seeds(400), earlier)
            if "search" in args.studies:
                duel((args.search, "search" if earlier else "greedy"), rules, seeds(200), earlier)
    if "ismcts" in args.studies:
        against_ismcts(args.search, "standard", seeds(30))
        against_ismcts(args.search, "exhibition", seeds(200))


if __name__ == "__main__":
    main()
