"""Times `balance` of 20 new cards, half of them with a keyword written in Python.

Usage: python benchmarks/lab_speed.py [COMMIT]

The first run has an empty cache. Before the second, a card is edited. An earlier commit, if one is
named, does both runs too. The times are CPU time, and the widths are the means of the cards'
intervals.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

ROOT = Path(__file__).resolve().parents[1]

KEYWORD = """
import bh2045_core as bh

def moonshot(play):
    if any(play.side.bases):
        bh.effects.add_runs(play, 1)

def bh_keywords():
    return [bh.Keyword("moonshot", "Score a run if you have a runner on base.", moonshot)]
"""
HEADER = "id,name,type,cost,revenue,speed,pinch_hit,hits,action"
TYPES, SPEEDS = ("natural", "cyborg", "robot"), ("slow", "average", "average", "fast")
HITS = ("1B", "2B", "1B 1B", "HR", "1B 2B", "2B 2B", "1B HR")
ACTIONS = ("moonshot", "glove", "moonshot", "", "moonshot", "curve")


def card_list(first_hits: str) -> str:
    rows = [
        f"MY-{n},Card {n},{TYPES[n % 3]},{4 + n % 7},{n % 4},{SPEEDS[n // 5]},no,"
        f"{HITS[n % 7] if n else first_hits},{ACTIONS[n % 6]}"
        for n in range(20)
    ]
    return "\n".join([HEADER, *rows])


def measure(name: str, checkout: Path, folder: Path, first_hits: str) -> float:
    (folder / "moonshot.py").write_text(KEYWORD, encoding="utf-8")
    (folder / "cards.csv").write_text(card_list(first_hits), encoding="utf-8")
    sources = [checkout / "src", checkout / "toolkit/src", *checkout.glob("plugins/*/src")]
    settings = {"PYTHONPATH": os.pathsep.join(map(str, sources)), "BH2045_CACHE": str(folder)}
    words = "-m bh2045 balance --with moonshot.py,cards.csv --seed 1 --jobs 1 --json --csv out.csv"
    before = os.times()
    done = subprocess.run(
        [sys.executable, *words.split()],
        cwd=folder,
        env=os.environ | settings,
        capture_output=True,
        check=True,
    )
    after, ratings = os.times(), json.loads(done.stdout)["ratings"]
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    widths = [
        f"{figure} {100 * fmean(r[figure]['high'] - r[figure]['low'] for r in ratings):.1f}"
        for figure in ("gain", "edge", "lead")
    ]
    unclear = sum(rating["verdict"] == "unclear" for rating in ratings)
    print(f"{name:10} {seconds:6.1f} s   widths: {', '.join(widths)}   unclear: {unclear}")
    return seconds


def main(commit: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        cold, warm = measure("cold", ROOT, folder, "1B"), measure("warm", ROOT, folder, "2B")
        if commit:
            archive = subprocess.check_output(["git", "archive", "--prefix=old/", commit], cwd=ROOT)
            subprocess.run(["tar", "-xC", folder], input=archive, check=True)
            then = [measure(commit, folder / "old", folder, hits) for hits in ("1B", "2B")]
            print(f"{cold / then[0]:.2f} x as long cold, and {warm / then[1]:.2f} x warm")


if __name__ == "__main__":
    main(*sys.argv[1:])
