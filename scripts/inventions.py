"""Made-up cards for self-play, so that the bots learn what traits mean, and not the cards."""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial

import bh2045_core as bh
from bh2045_core import conditions, effects

PUBLISHED = bh.ruleset("all")
CARDS = 200
CONDITIONS = [
    None,
    *(conditions.AHEAD, conditions.BEHIND, conditions.FIRST_CARD, conditions.SCORING_POSITION),
    *map(conditions.against, bh.CardType),
    bh.Condition("a hit is threatened", lambda play: play.opponent.threatens_hit),
    bh.Condition("no hit is threatened", lambda play: not play.opponent.threatens_hit),
    bh.Condition("the opponent has a runner", lambda play: any(play.opponent.bases)),
    bh.Condition("your bases are empty", lambda play: not any(play.side.bases)),
]
EFFECTS: list[Callable[[bh.Play], object]] = [
    partial(effects.add_runs, runs=1),
    partial(effects.add_runs, runs=3),
    lambda play: effects.add_runs(bh.Play(play.table, play.opponent.seat), 1),
    lambda play: effects.hit(play, bh.Hit.DOUBLE),
    effects.cancel_threats,
]


class Inventions:
    """A plugin whose cards recombine the published ones, some with a made-up action."""

    name, repeatable = "inventions", True
    borrows = tuple(plugin.name for plugin in PUBLISHED.plugins)

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def bh_keywords(self) -> list[bh.Keyword]:
        return [
            bh.Keyword(f"idea-{kind}-{number}", "surprise", effect, when=condition)
            for kind, effect in enumerate(EFFECTS)
            for number, condition in enumerate(CONDITIONS)
        ]

    def bh_cards(self) -> Iterator[bh.Card]:
        lots, ideas = random.Random(self.seed), self.bh_keywords()
        cards = [card for card in PUBLISHED.cards.values() if card.cost]
        for number in range(CARDS):
            hits, actions, looks = lots.sample(cards, 3)
            yield bh.Card(
                f"IN-{number}",
                "Invention",
                type=looks.type,
                cost=looks.cost,
                revenue=looks.revenue,
                speed=looks.speed,
                pinch_hit=lots.random() < 0.5,
                hits=hits.hits if number % 5 else (),
                actions=actions.actions if number % 2 else ideas[number // 2 % len(ideas)].name,
            )


@cache
def _rulesets() -> list[bh.Ruleset]:
    return [bh.ruleset(), PUBLISHED, PUBLISHED, bh.ruleset([*PUBLISHED.plugins, Inventions()])]


def expansions(seed: int) -> tuple[bh.Plugin, ...]:
    """A quarter of the matches are of the base game, and a quarter have the inventions."""
    return _rulesets()[seed % 4].plugins
