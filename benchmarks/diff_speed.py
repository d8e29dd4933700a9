"""Times `bh2045 diff` of some typical rules, with all the expansions in every game.

Usage: python benchmarks/diff_speed.py

The times are CPU time, start-up included. Each is also given as a multiple of the time that a
thousand Standard matches of random moves take, which carries over to another machine.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import bh2045_core as bh

EXAMPLES = Path(__file__).resolve().parents[1] / "examples" / "house_rules"
RULES = ("underdog_discount", "triple_glove", "mercy_rule", "savings")


def random_play() -> float:
    chooser, started = Random(0), time.process_time()
    for seed in range(1_000):
        game = bh.new_game(seed=seed)
        while not game.is_over:
            game.play(chooser.choice(game.legal_moves()))
    return time.process_time() - started


def diff(rule: str) -> tuple[float, list[str]]:
    words = ["-m", "bh2045", "diff", "--with", f"{EXAMPLES / rule}.py", "--with", "all", "--json"]
    before = os.times()
    done = subprocess.run([sys.executable, *words], capture_output=True, check=True)
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    return seconds, [each["cause"] for each in json.loads(done.stdout)["differences"]]


if __name__ == "__main__":
    print(f"{'1,000 random matches':<22}{(unit := random_play()):5.1f} s")
    for rule in RULES:
        seconds, causes = diff(rule)
        print(f"{rule:<22}{seconds:5.1f} s {seconds / unit:4.1f}x  {', '.join(causes)}")
