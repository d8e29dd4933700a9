"""Play many matches under the cheap invariants, over every set of expansions and every mode.

    scripts/python scripts/soak.py --jobs 2

Match N has set N of the sets, mode N of the modes, and seed N. The two counts have no common
factor, so each set meets each mode. `--first N --matches 1` plays one match again.
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import bh2045_core as bh
from bh2045_core import testing

EXPANSIONS = [plugin.name for plugin in bh.ruleset("all").plugins]
MODES = list(bh.ruleset().modes)
SETS: int = 2 ** len(EXPANSIONS)
CHEAP = [name for name, check in testing.INVARIANTS.items() if check.cheap]


def play(number: int) -> Counter[str]:
    chance = Random(number)
    chosen = [name for bit, name in enumerate(EXPANSIONS) if number % SETS >> bit & 1]
    umpire = testing.Umpire(
        testing.Setup.deal(chance, chosen, MODES[number % len(MODES)], reshape=True), CHEAP
    )
    game = umpire.game
    while not game.is_over:
        seat = chance.choice(game.to_act)
        umpire.play(chance.choice(game.legal_moves(seat)), seat)
    return Counter(
        {
            "moves": len(umpire.moves),
            "mini-games": len(game.results),
            "mini-games with Extra Innings": game.events(None).count(
                bh.events.ExtraInningStarted(1)
            ),
            "matches that emptied the deck": int(not game.table.market.deck),
        }
    )


def play_all(numbers: range) -> Counter[str]:
    """Play the matches of one set, so that its ruleset is built once."""
    totals, began = Counter(matches=len(numbers)), time.process_time()
    for number in numbers:
        try:
            totals.update(play(number))
        except testing.Violation as violation:
            totals["failures"] += 1
            print(f"match {number}: {violation}", *violation.__notes__, sep="\n", flush=True)
    totals["milliseconds of processor time"] += round(1000 * (time.process_time() - began))
    return totals


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=20_000, help="how many (default 20,000)")
    parser.add_argument("--first", type=int, default=0, help="the number of the first")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    arguments = parser.parse_args()
    if min(arguments.matches, arguments.jobs) < 1:
        parser.error("--matches and --jobs must be 1 or more")
    numbers = range(arguments.first, arguments.first + arguments.matches)
    by_set = [numbers[offset::SETS] for offset in range(min(SETS, len(numbers)))]
    totals = Counter(failures=0)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for counts in pool.map(play_all, by_set):
            totals.update(counts)
            print(f"{totals['matches']:,} played", end="\r", file=sys.stderr)
    totals["sets of expansions"] = len(by_set)
    totals["pairs of a set and a mode"] = len({(n % SETS, n % len(MODES)) for n in numbers})
    print(*(f"{count:>12,} {what}" for what, count in totals.items()), sep="\n")
    return 1 if totals["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
