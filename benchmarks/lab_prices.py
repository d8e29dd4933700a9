"""Checks the fair costs that `balance` names.

Usage: python benchmarks/lab_prices.py [EXPANSION ...]

Each published card is priced from the others, with two seeds. Then a home run is added to weak,
strong and off-the-scale cards, and copies of the starters are offered at a cost of 5. It exits
with status 1 if a check fails.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from types import SimpleNamespace

import attrs
from bh2045 import lab

import bh2045_core as bh

SEEDS = (1, 2)
DEALS = 48  # As many as a default run sets its prices by.
MOST_ERROR, MOST_DISAGREEMENT = 1.0, 0.5

PLAIN = (
    bh.Card("blank", "Blank", cost=5),
    bh.Card("single", "Single", cost=5, revenue=2, hits="1B"),
    bh.Card("glove", "Glove", cost=5, revenue=1, actions="glove"),
    bh.Card("usual", "Usual", cost=5, revenue=1, hits="1B 2B", actions="stolen-base"),
    bh.Card("strong", "Strong", cost=5, revenue=2, speed="fast", hits="3B 2B", actions="curve"),
    bh.Card("monster", "Monster", cost=5, hits="HR HR HR"),
    bh.Card("titan", "Titan", cost=5, revenue=5, speed="fast", hits="HR HR HR", actions="curve"),
)
Check = tuple[str, bool]


def rate(
    expansions: Sequence[str], seed: int, new: Iterable[bh.Card] = ()
) -> dict[str, lab.Rating]:
    """Rate the new cards, or else every published one."""
    cards = list(new)
    plugins = [SimpleNamespace(name="new", bh_cards=lambda: cards, repeatable=True)] * bool(cards)
    judged = cards or [card for card in bh.ruleset(expansions).cards.values() if card.cost]
    ids = [card.id for card in judged]
    found = lab.balance(expansions=[*expansions, *plugins], cards=ids, deals=DEALS, seed=seed)
    assert not (found.failed or found.interrupted)
    return {rating.card.id: rating for rating in found.ratings}


def fair(rating: lab.Rating) -> lab.Estimate:
    assert rating.fair_cost
    return rating.fair_cost


def published(expansions: Sequence[str]) -> Iterator[Check]:
    first, second = runs = [rate(expansions, seed) for seed in SEEDS]
    for seed, ratings in zip(SEEDS, runs, strict=True):
        pairs = [(rating.card.cost or 0, fair(rating)) for rating in ratings.values()]
        error = fmean(abs(estimate.value - cost) for cost, estimate in pairs)
        usual = fmean(cost for cost, _ in pairs)
        guess = fmean(abs(usual - cost) for cost, _ in pairs)
        within = fmean(estimate.low <= cost <= estimate.high for cost, estimate in pairs)
        said = f"seed {seed}: the mean error of {len(pairs)} cards is {error:.2f}"
        said += f" (guessing the average gives {guess:.2f}); {within:.0%} cost within their range"
        yield said, error <= MOST_ERROR
    gap = fmean(abs(fair(first[key]).value - fair(second[key]).value) for key in first)
    yield f"the two seeds differ by {gap:.2f} on average", gap <= MOST_DISAGREEMENT


def invented(expansions: Sequence[str]) -> Iterator[Check]:
    homers = [attrs.evolve(c, id=f"{c.id}-hr", hits=(*c.hits, bh.Hit.HOME_RUN)) for c in PLAIN]
    starters = {
        attrs.evolve(card, id="", name="", team="", cost=5)
        for team in bh.ruleset().teams.values()
        for card in team
    }
    in_order = sorted(starters, key=lambda card: repr(card.__reduce__()))
    copies = [attrs.evolve(card, id=f"copy-{n}", name="Copy") for n, card in enumerate(in_order)]
    ratings = rate(expansions, SEEDS[0], [*PLAIN, *homers, *copies])
    for card, homer in zip(PLAIN, homers, strict=True):
        before, after = fair(ratings[card.id]).value, fair(ratings[homer.id]).value
        yield f"a home run takes {card.name} from {before:.1f} to {after:.1f}", after > before
    overpriced = sum(ratings[card.id].price is lab.Price.OVERPRICED for card in copies)
    yield f"{overpriced} of {len(copies)} starters are overpriced at 5", overpriced == len(copies)


def main(expansions: Sequence[str]) -> int:
    failed = 0
    for checks in published, invented:
        for said, holds in checks(expansions):
            print("ok    " if holds else "FAILED", said, flush=True)
            failed += not holds
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
