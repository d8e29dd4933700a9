"""Measure whether the chances that `advise` gives come true.

    python benchmarks/calibration.py [--mode solo] [--decisions N]

`greedy` bots play matches, of the base game and with all expansions in turn. At some decisions the
first move of the advice is made in many samples, which `greedy` plays on. Its chance is set beside
the share that the seat then wins of that mini-game, or between mini-games of the next one.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, stdev
from typing import NamedTuple

from bh2045.bots import Bot, advise, ask, make_bot

import bh2045_core as bh

SHARE_ADVISED, SAMPLES, LATE = 0.06, 24, 2


class Forecast(NamedTuple):
    phase: str
    chance: float
    won: float


def bots_for(game: bh.Game, seed: int) -> list[Bot]:
    return [
        make_bot("greedy", 8 * seed + side.seat, game.table.ruleset) for side in game.table.sides
    ]


def share(game: bh.Game, seat: int, move: bh.Move, seed: int) -> float | None:
    """Make the move in a sample, and give the seat's share of its next result, if it has one."""
    trial, bots = game.sample(seat, seed, quiet=True), bots_for(game, seed)
    trial.play(move, seat)
    while not (results := [r for r in trial.results[len(game.results) :] if seat in r.seats]):
        if trial.is_over:
            return None
        mover = trial.to_act[0]
        trial.play(ask(bots[mover], trial, mover), mover)
    runs = dict(zip(results[0].seats, results[0].runs, strict=True))
    own = runs.pop(seat)
    by_runs = fmean(((own > each) + (own >= each)) / 2 for each in runs.values())
    return by_runs if results[0].winner is None else results[0].winner == seat


def forecasts(mode: str, seed: int) -> Iterator[Forecast]:
    game = bh.new_game(mode, expansions="all" if seed % 2 else (), seed=seed)
    lots, bots = random.Random(seed), bots_for(game, seed)
    while not game.is_over:
        seat = game.to_act[0]
        if game.legal_moves()[1:] and lots.random() < SHARE_ADVISED:
            best, view = advise(game, seat)[0], game.view(seat)
            shares = [share(game, seat, best.move, lots.getrandbits(32)) for _ in range(SAMPLES)]
            phase = "early" if len(game.table.sides[seat].hand) > LATE else "late"
            if won := [each for each in shares if each is not None]:
                is_playing = view.stage and view.game_number > len(view.results)
                yield Forecast(phase if is_playing else "between", best.chance, fmean(won))
        game.play(ask(bots[seat], game, seat), seat)


def show(title: str, made: Sequence[Forecast]) -> None:
    gaps = [each.won - each.chance for each in made]
    reach = 1.96 * stdev(gaps) / len(gaps) ** 0.5 if gaps[1:] else 1
    advised, won = fmean(each.chance for each in made), fmean(each.won for each in made)
    gap = f"{100 * (won - advised):+6.1f} ±{100 * reach:.1f}"
    print(f"{title:>10} {len(made):9} {advised:8.1%} {won:7.1%} {gap}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure whether advised chances come true.")
    parser.add_argument("--decisions", type=int, default=400)
    parser.add_argument("--mode", default="standard", choices=["standard", "solo", "hot-pepper"])
    parser.add_argument("--seed", type=int, default=1, help="that of the first match")
    wanted, groups = parser.parse_args(), defaultdict(list)
    every = (each for seed in count(wanted.seed) for each in forecasts(wanted.mode, seed))
    for each in islice(every, wanted.decisions):
        tenth = 10 * min(int(10 * each.chance), 9)
        groups[f"{tenth:2} to {tenth + 10}"].append(each)
        groups[f"{each.phase} {'<' if each.chance < 0.5 else '>'}½"].append(each)
    print("    Chance Decisions  Advised     Won    Gap")
    for title in sorted(groups):
        show(title, groups[title])


if __name__ == "__main__":
    main()
