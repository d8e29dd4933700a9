"""Measure whether the chances that `advise` gives come true.

    python benchmarks/calibration.py [--mode solo]

Two `greedy` bots play matches, of the base game and with all expansions in turn. For some
of their moves, the advised chance is set beside whether the seat won that mini-game, or between
mini-games the next one.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from bh2045.bots import advise, ask, make_bot

import bh2045_core as bh

SHARE_ADVISED = 0.15


def forecasts(mode: str, seed: int) -> Iterator[tuple[float, bool]]:
    game = bh.new_game(mode, expansions="all" if seed % 2 else (), seed=seed)
    lots = random.Random(seed)
    bots = [make_bot("greedy", 2 * seed + seat, game.table.ruleset) for seat in (0, 1)]
    made = []
    while not game.is_over:
        seat = game.to_act[0]
        move = ask(bots[seat], game, seat)
        if game.legal_moves()[1:] and lots.random() < SHARE_ADVISED:
            [chance] = [each.chance for each in advise(game, seat) if each.move == move]
            made.append((len(game.results), seat, chance))
        game.play(move)
    for number, seat, chance in made:
        if number < len(game.results):
            yield chance, game.results[number].winner == seat


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure whether advised chances come true.")
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--mode", default="standard", choices=["standard", "expert", "solo"])
    wanted, tenths = parser.parse_args(), defaultdict(list)
    for seed in range(1, wanted.matches + 1):
        for chance, won in forecasts(wanted.mode, seed):
            tenths[min(int(10 * chance), 9)].append((chance, won))
    print("     Tenth   Moves  Advised     Won")
    for tenth, moves in sorted(tenths.items()):
        advised, share = map(fmean, zip(*moves, strict=True))
        print(f"{10 * tenth:3} to {10 * tenth + 10:3} {len(moves):7} {advised:8.1%} {share:7.1%}")


if __name__ == "__main__":
    main()
