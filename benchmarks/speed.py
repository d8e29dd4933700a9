"""Measures the engine beside its peers, in one run.

Usage: python benchmarks/speed.py [SECONDS_PER_SLICE]

A decision is one listing of the legal moves and one move, chosen at random, in whole matches with
their set-up. Each figure is the best of several slices of CPU time, taken in turns so that all
engines meet the same machine.
"""

import gc
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any

import catanatron
from rlcard.games.uno.game import UnoGame

import bh2045_core as bh

SLICES = 5
MATCHES_HELD = 10_000
rng = random.Random(1)


def play(game: bh.Game, limit: int = 100_000) -> int:
    decisions = 0
    while not game.is_over and decisions < limit:
        game.play(rng.choice(game.legal_moves()))
        decisions += 1
    return decisions


def match(expansions: Any = (), mode: str = "standard") -> bh.Game:
    return bh.new_game(mode, expansions=expansions, seed=rng.getrandbits(32))


def after(game: bh.Game, decisions: int = 100_000) -> bh.Game:
    play(game, decisions)
    return game


def play_catan(limit: int = 1500) -> tuple[Any, int]:
    colours = catanatron.Color.RED, catanatron.Color.BLUE
    game, decisions = catanatron.Game([catanatron.RandomPlayer(each) for each in colours]), 0
    while game.winning_color() is None and decisions < limit:
        game.execute(rng.choice(game.state.playable_actions))
        decisions += 1
    return game, decisions


def play_uno() -> int:
    game, decisions = UnoGame(), 0
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.get_legal_actions()))
        decisions += 1
    return decisions


def tenfold_deck() -> list[object]:
    """Make a card list of nine more copies of every base Free Agent."""
    free_agents = [card for card in bh.cards().values() if card.cost is not None]
    rows = [
        f"X-{n},{c.name},{c.type},{c.cost},{c.revenue},{c.speed},{c.pinch_hit},"
        f"{' '.join(c.hits)},{';'.join(map(str, c.actions))}"
        for n, c in enumerate(free_agents * 9)
    ]
    with tempfile.TemporaryDirectory() as folder:
        header = "id,name,type,cost,revenue,speed,pinch_hit,hits,action"
        bh.write_text(f"{folder}/more.csv", "\n".join([header, *rows]))
        return [bh.load_plugin(f"{folder}/more.csv")]


def best_rates(work: dict[str, Callable[[], int]], seconds: float) -> dict[str, float]:
    """Return how many units a second each piece of work gets through."""
    best = dict.fromkeys(work, 0.0)
    for _ in range(SLICES):
        for name, batch in work.items():
            units, start = 0, time.process_time()
            while (spent := time.process_time() - start) < seconds:
                units += batch()
            best[name] = max(best[name], units / spent)
    return best


def copies(game: Any) -> Callable[[], int]:
    return lambda: sum(1 for _ in range(100) if game.copy())


def late_tournament() -> bh.Game:
    game = match(mode="tournament")
    while game.view(None).stage != "final":
        play(game, 5)
    return game


def kilobytes_a_match(expansions: Any) -> float:
    """Hold finished matches in a fresh process, so that the caches which they share count too."""
    code = f"import speed; print(speed.held_bytes({expansions!r}))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent)
    return float(printed) / MATCHES_HELD / 1000


def held_bytes(expansions: Any) -> int:
    tracemalloc.start()
    held = [after(match(expansions)) for _ in range(MATCHES_HELD)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    del held
    return size


def report_decisions(seconds: float) -> None:
    big_deck = tenfold_deck()
    rate = best_rates(
        {
            "catanatron": lambda: play_catan()[1],
            "RLCard Uno": play_uno,
            "base game": lambda: play(match()),
            "all expansions": lambda: play(match("all")),
            "tenfold deck": lambda: play(match(big_deck)),
        },
        seconds,
    )
    for name, value in rate.items():
        print(f"{name:18}{value:9,.0f} decisions/s  {value / rate['catanatron']:.2f} x catanatron")
    print(f"a tenfold deck slows a decision by {rate['base game'] / rate['tenfold deck'] - 1:.0%}")


def report_copies(seconds: float) -> None:
    games = {
        "catanatron": play_catan(300)[0],
        "base game": after(match(), 70),
        "all expansions": after(match("all"), 70),
        "early tournament": after(match(mode="tournament"), 70),
        "late tournament": late_tournament(),
    }
    rate = best_rates({name: copies(game) for name, game in games.items()}, seconds / 5)
    for name, value in rate.items():
        print(
            f"{name:18}{1e6 / value:9.1f} us a copy  {rate['catanatron'] / value:.2f} x catanatron"
        )


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 1.0
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    report_decisions(seconds)
    report_copies(seconds)
    for name, expansions in (("base game", ()), ("all expansions", "all")):
        print(f"{name:18}{kilobytes_a_match(expansions):9.1f} KB a finished match", flush=True)


if __name__ == "__main__":
    main()
