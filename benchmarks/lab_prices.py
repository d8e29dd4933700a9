"""Checks the fair costs that `balance` names against long runs of whole matches.

Usage: python benchmarks/lab_prices.py [--matches N] [--seed S]

Twenty cards are made up, and priced by one default run. Each then takes the place of a starter in
Standard matches between two `greedy` bots, on other seeds and with none of the lab's machinery. It
exits with status 1 if a card that surely wins more has the lower price, or if a card that does harm
is worth more than a blank with its revenue.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from math import sqrt
from statistics import correlation, fmean, stdev

from bh2045 import lab
from bh2045.bots import ask, make_bot

import bh2045_core as bh
from bh2045_core import effects

SURELY = 2.5  # In standard errors.
MADE_UP = 14
HITS = ("", "1B", "2B", "HR", "1B 1B", "1B 2B", "2B 2B", "1B HR", "HR HR", "1B 1B 1B")
ACTIONS = (
    "",
    "",
    "glove",
    "curve",
    "fastball",
    "double-play",
    "clutch 1B",
    "leadoff 2B",
    "moonshot",
)
HARMFUL = {"traitor": "blank", "spendthrift": "blank"}


def rival(play: bh.Play) -> bh.Play:
    return bh.Play(play.table, play.opponent.seat, play.action)


def earn(amount: int, play: bh.Play) -> None:
    effects.add_revenue(play.table, play.seat, amount, "its card")


class MadeUp:
    name, repeatable = "made_up", True

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def bh_keywords(self) -> list[bh.Keyword]:
        return [
            bh.Keyword("moonshot", "score a run", partial(effects.add_runs, runs=1)),
            bh.Keyword("gift", "give two runs away", lambda play: effects.add_runs(rival(play), 2)),
            bh.Keyword("sponsor", "gain 4 revenue", partial(earn, 4)),
            bh.Keyword("fine", "lose 3 revenue", partial(earn, -3)),
        ]

    def bh_cards(self) -> Iterator[bh.Card]:
        lots = random.Random(self.seed)
        yield bh.Card("blank", "Blank", cost=5, revenue=3)
        yield bh.Card("traitor", "Traitor", cost=5, revenue=3, hits="2B", actions="gift")
        yield bh.Card("spendthrift", "Spendthrift", cost=5, revenue=3, actions="fine")
        yield bh.Card("sponsored", "Sponsored", cost=5, hits="1B 2B", actions="sponsor")
        yield bh.Card("pauper", "Pauper", cost=5, hits="1B 2B")
        yield bh.Card("tycoon", "Tycoon", cost=5, revenue=6, hits="1B 2B")
        for number in range(MADE_UP):
            yield bh.Card(
                f"MU-{number}",
                "Made up",
                type=lots.choice([*bh.CardType]),
                cost=5,
                revenue=lots.randrange(5),
                speed=lots.choice([*bh.Speed]),
                pinch_hit=lots.random() < 0.3,
                hits=lots.choice(HITS),
                actions=lots.choice(ACTIONS),
            )


def whole_matches(plugin: MadeUp, matches: int, card: bh.Card) -> list[bool]:
    """Say which matches a starter team wins with the card."""
    rules, wins = bh.ruleset([plugin]), []
    options = {"ban": [each.id for each in plugin.bh_cards() if each.id != card.id]}
    for seed in range(matches):
        lots, seat = random.Random(seed), seed % 2
        teams = [bh.Team(n, [c.id for c in rules.teams[n]]) for n in lots.sample([*rules.teams], 2)]
        teams[seat] = bh.Team("Trial", [card.id, *lots.sample(teams[seat].cards, 14)])
        game = bh.new_game(expansions=rules.plugins, seed=seed, teams=teams, options=options)
        game, bots = game.copy(quiet=True), [make_bot("greedy", seed + n, rules) for n in (0, 1)]
        while not game.is_over:
            mover = game.to_act[0]
            game.play(ask(bots[mover], game, mover), mover)
        wins.append(game.winner == seat)
    return wins


def main() -> int:
    parser = argparse.ArgumentParser(description="Check fair costs against whole matches.")
    parser.add_argument("--matches", type=int, default=300, help="for each card")
    parser.add_argument("--seed", type=int, default=1, help="decides the cards")
    parser.add_argument("--jobs", type=int, help="how many processes play")
    args = parser.parse_args()
    plugin = MadeUp(args.seed)
    with ProcessPoolExecutor(args.jobs) as pool:
        ratings = lab.balance(expansions=[plugin], executor=pool).ratings
        played = pool.map(partial(whole_matches, plugin, args.matches), [r.card for r in ratings])
        wins = {r.card.id: each for r, each in zip(ratings, played, strict=True)}
    prices = {r.card.id: r.fair_cost.value for r in ratings if r.fair_cost}
    gains, won = {r.card.id: r.gain.value for r in ratings}, {k: fmean(wins[k]) - 0.5 for k in wins}
    for rating in ratings:
        card, key = rating.card, rating.card.id
        printed = " ".join([*card.hits, *map(str, card.actions), f"revenue {card.revenue}"])
        figures = f"cost {prices[key]:4.1f}, gain {gains[key]:+4.0%}, won {won[key]:+4.0%}"
        print(f"{key:12} {printed:32} {figures}")

    def is_sure(first: str, second: str) -> bool:
        apart = [a - b for a, b in zip(wins[first], wins[second], strict=True)]
        return abs(fmean(apart)) > SURELY * stdev(apart) / sqrt(len(apart))

    sure = [sorted(pair, key=won.__getitem__) for pair in combinations(wins, 2) if is_sure(*pair)]
    wrong = [f"{worse} over {better}" for worse, better in sure if prices[better] < prices[worse]]
    wrong += [
        f"{card} over {blank}" for card, blank in HARMFUL.items() if gains[card] > gains[blank]
    ]
    error = fmean((gains[key] - won[key]) ** 2 for key in wins) ** 0.5
    print(
        f"Gains differ from the matches' by {100 * error:.1f} points (RMS), of which the ", end=""
    )
    print(f"matches' own luck is {50 / args.matches**0.5:.1f}.")
    print(f"Their correlation is {correlation([*gains.values()], [*won.values()]):.2f}.")
    print(f"{len(sure)} pairs surely differ. Wrongly priced: {', '.join(wrong) or 'none'}.")
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
