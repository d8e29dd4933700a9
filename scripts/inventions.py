"""Made-up cards and teams for self-play, so that the bots learn what traits mean in any company."""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial

import bh2045_core as bh
from bh2045_core import conditions, effects

PUBLISHED = bh.ruleset("all")
CARDS, DUDS = 200, 30
EXHIBITIONS_FOR_A_MATCH = 8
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

    def bh_keywords(self) -> list[bh.Keyword]:
        return [
            bh.Keyword(f"idea-{kind}-{number}", "surprise", effect, when=condition)
            for kind, effect in enumerate(EFFECTS)
            for number, condition in enumerate(CONDITIONS)
        ]

    def bh_cards(self) -> Iterator[bh.Card]:
        lots, ideas = random.Random(0), self.bh_keywords()
        cards = [card for card in PUBLISHED.cards.values() if card.cost]
        for number in range(DUDS):
            yield bh.Card(f"DUD-{number}", "Dud", type=lots.choice(cards).type, cost=9)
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


def games(seed: int) -> Iterator[bh.Game]:
    """Set up a Standard match under one of the rulesets, or else exhibitions between odd teams."""
    if (kind := seed % 5) < len(_rulesets()):
        yield bh.new_game(expansions=_rulesets()[kind].plugins, seed=seed)
        return
    lots, rules = random.Random(seed), _rulesets()[-1]
    for _ in range(EXHIBITIONS_FOR_A_MATCH):
        teams, deal = list(_odd_teams(rules, lots)), lots.getrandbits(32)
        yield bh.new_game("exhibition", expansions=rules.plugins, seed=deal, teams=teams)


def _odd_teams(rules: bh.Ruleset, lots: random.Random) -> Iterator[bh.Team]:
    """Make two teams that may be far weaker or stronger than any in a real match."""
    duds = [card for card in rules.cards if card.startswith("DUD")]
    others = [card for card in rules.cards if card not in duds]
    duds, others, share = lots.sample(duds, DUDS), lots.sample(others, DUDS), lots.uniform(0, 1.2)
    for seat in (0, 1):
        count = sum([lots.random() < share for _ in range(15)])
        yield bh.Team(f"Odd {seat}", duds[seat::2][:count] + others[seat::2][count:])
