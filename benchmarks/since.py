"""Measures this checkout beside an earlier commit, and what a plugin costs.

Usage: python benchmarks/since.py COMMIT [WORD ...]

Words pick out the measures whose names hold them. The two versions work on the same Standard
matches in processes of their own, and take turns, so that both meet the same machine. Processes
differ by a percent or two, so several pairs are used. Each figure is the median of those turns.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from time import process_time
from types import SimpleNamespace
from typing import Any

import bh2045_core as bh

ROOT = Path(__file__).resolve().parents[1]
PAIRS, ROUNDS, WARM_UP = 4, 24, 8
MATCHES, BOT_MATCHES = 20, 2
BASELINE = "random play, base game"
dice = random.Random(1)


def random_play(expansions: Any) -> float:
    decisions, start = 0, process_time()
    for _ in range(MATCHES):
        game = bh.new_game(expansions=expansions, seed=dice.getrandbits(32))
        while not game.is_over:
            game.play(dice.choice(game.legal_moves()))
            decisions += 1
    return (process_time() - start) / decisions


def positions(every: int = 1) -> Iterator[tuple[bh.Game, int]]:
    """Play one match with all expansions, and pause at decisions with the seat to act."""
    game, moves = bh.new_game(expansions="all", seed=dice.getrandbits(32)), 0
    while not game.is_over:
        if (moves := moves + 1) % every == 0:
            yield game, game.to_act[0]
        game.play(dice.choice(game.legal_moves()))


def mean_time(calls: Iterator[Callable[[], object]]) -> float:
    """Time each call as it comes, but not the play that leads to it."""
    times = []
    for call in calls:
        start = process_time()
        call()
        times.append(process_time() - start)
    return sum(times) / len(times)


def positions_for(calls: int) -> Iterator[tuple[bh.Game, int]]:
    """Yield each of a few positions this many times, or every position once."""
    return (position for position in positions(calls) for _ in range(calls))


def views(calls: int) -> float:
    return mean_time(partial(game.view, seat) for game, seat in positions_for(calls))


def plain_views() -> float:
    return mean_time(partial(bh.unstructure, game.view(seat)) for game, seat in positions())


def samples(calls: int) -> float:
    return mean_time(
        partial(game.sample, seat, dice.getrandbits(32)) for game, seat in positions_for(calls)
    )


def opened_saves(*, again: bool) -> float:
    """Open two saves: one from the middle of a match, and one from the end of another."""
    games = [game.copy() for game, _ in positions()]
    *_, (finished, _) = positions()  # Its last move is made after the last pause.
    saves = bh.dumps(games[len(games) // 2]), bh.dumps(finished)
    first_time = mean_time(partial(bh.loads, save) for save in saves)
    return mean_time(partial(bh.loads, save) for save in saves) if again else first_time


def greedy_matches() -> float:
    from bh2045.bots import ask, make_bot

    start = process_time()
    for _ in range(BOT_MATCHES):
        game = bh.new_game(expansions="all", seed=dice.getrandbits(32))
        bots = [make_bot("greedy", seat, game.table.ruleset) for seat in range(2)]
        while not game.is_over:
            seat = game.to_act[0]
            game.play(ask(bots[seat], game, seat), seat)
    return (process_time() - start) / BOT_MATCHES


def environment_steps() -> float:
    from environments import steps_a_second

    return 1 / steps_a_second(environment())


@cache
def environment() -> Any:
    from bh2045.adapters.pettingzoo import env

    return env(expansions="all")


def no_cards() -> list[bh.Card]:
    return []


def idle_plugin(**settings: bool) -> list[object]:
    return [SimpleNamespace(name="idle", bh_cards=no_cards, **settings)]


MEASURES: dict[str, Callable[[], float]] = {
    BASELINE: partial(random_play, ()),
    "random play, all expansions": partial(random_play, "all"),
    "random play, a repeatable plugin": partial(random_play, idle_plugin(repeatable=True)),
    "random play, any other plugin": partial(random_play, idle_plugin()),
    "view, once a move": partial(views, 1),
    "view, 50 of a position": partial(views, 50),
    "unstructure, once a move": plain_views,
    "sample, once a move": partial(samples, 1),
    "sample, 50 of a position": partial(samples, 50),
    "loads, a new save": partial(opened_saves, again=False),
    "loads, a save opened before": partial(opened_saves, again=True),
    "greedy matches, all expansions": greedy_matches,
    "PettingZoo step, all expansions": environment_steps,
}


def work() -> None:
    """Answer each name of a measure with its CPU seconds for one decision, call, step or match."""
    for line in sys.stdin:
        print(MEASURES[line.strip()](), flush=True)


def worker(checkout: Path) -> "subprocess.Popen[str]":
    folders = [checkout / "src", checkout / "toolkit/src", *checkout.glob("plugins/*/src")]
    sources = os.pathsep.join(map(str, folders))
    return subprocess.Popen(
        [sys.executable, __file__],
        env={**os.environ, "PYTHONPATH": sources},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def seconds(process: "subprocess.Popen[str]", measure: str) -> float:
    assert process.stdin and process.stdout
    print(measure, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compare(commit: str, *words: str) -> None:
    names = [name for name in MEASURES if not words or any(word in name for word in words)]
    rounds: list[dict[str, tuple[float, float]]] = []
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for _ in range(PAIRS):
            with worker(Path(folder)) as old, worker(ROOT) as new:
                turns = [
                    {n: (seconds(old, n), seconds(new, n)) for n in names} for _ in range(ROUNDS)
                ]
            rounds += turns[WARM_UP:]
    for name in names:
        now = median(each[name][1] for each in rounds)
        since = median(each[name][0] / each[name][1] for each in rounds)
        line = f"{name:34}{now * 1e6:10,.1f} us  {since:5.2f} x as fast as {commit}"
        if "plugin" in name and BASELINE in names:
            line += f"  {median(e[BASELINE][1] / e[name][1] for e in rounds):.2f} x the base game"
        print(line)


if __name__ == "__main__":
    compare(*sys.argv[1:]) if sys.argv[1:] else work()
