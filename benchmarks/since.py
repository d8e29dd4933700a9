"""Measures the last commit's random play beside an earlier one's, and what a plugin costs.

Usage: python benchmarks/since.py COMMIT

The two versions play the same matches in processes of their own, and take turns, so that both
meet the same machine. Processes differ by a percent or two, so several pairs are used. Each figure
is the median of the ratios of those turns.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PAIRS, ROUNDS, WARM_UP, MATCHES = 6, 30, 8, 20


def no_cards() -> list[Any]:
    return []


GAMES: dict[str, Any] = {
    "base game": (),
    "all expansions": "all",
    "a repeatable plugin": [SimpleNamespace(name="idle", bh_cards=no_cards, repeatable=True)],
    "any other plugin": [SimpleNamespace(name="idle", bh_cards=no_cards)],
}


def work() -> None:
    """Answer each name of a game with its decisions a second."""
    import bh2045_core as bh

    dice = random.Random(1)
    for line in sys.stdin:
        decisions, start = 0, time.process_time()
        for _ in range(MATCHES):
            game = bh.new_game(expansions=GAMES[line.strip()], seed=dice.getrandbits(32))
            while not game.is_over:
                game.play(dice.choice(game.legal_moves()))
                decisions += 1
        print(decisions / (time.process_time() - start), flush=True)


def worker(checkout: Path) -> "subprocess.Popen[str]":
    sources = os.pathsep.join(map(str, [checkout / "src", *checkout.glob("plugins/*/src")]))
    return subprocess.Popen(
        [sys.executable, __file__],
        env={**os.environ, "PYTHONPATH": sources},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def rate(process: "subprocess.Popen[str]", game: str) -> float:
    assert process.stdin and process.stdout
    print(game, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def unpack(commit: str, folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def compare(commit: str) -> None:
    rounds: list[dict[str, tuple[float, float]]] = []
    with tempfile.TemporaryDirectory() as folder:
        old, new = unpack(commit, Path(folder, "old")), unpack("HEAD", Path(folder, "new"))
        for _ in range(PAIRS):
            with worker(old) as then, worker(new) as now:
                turns = [{g: (rate(then, g), rate(now, g)) for g in GAMES} for _ in range(ROUNDS)]
            rounds += turns[WARM_UP:]
    for game in GAMES:
        since = median(each[game][1] / each[game][0] for each in rounds)
        cost = median(each[game][1] / each["base game"][1] for each in rounds)
        print(f"{game:20} {since:.2f} x {commit}  {cost:.2f} x the base game")


if __name__ == "__main__":
    compare(sys.argv[1]) if sys.argv[1:] else work()
