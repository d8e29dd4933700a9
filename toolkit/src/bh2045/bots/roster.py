"""What cards are worth to a team, and so whom to buy, demote and keep.

A card's strength is what it adds to the chance of winning a mini-game in which it is dealt. Its
worth adds that up over the rest of the match, with the strength that its revenue will buy.
"""

from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import mul
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.draws import Draws, bought_draws, future
from bh2045.bots.situations import base_agents
from bh2045.bots.stakes import Stakes
from bh2045.bots.traits import Scout
from bh2045.bots.weights import Weights

# The strength that one more revenue buys. Against half or twice as much, this buys the best teams.
_REVENUE = 0.014
_IF_IT_RETURNS = 0.05


class Pair(NamedTuple):
    """A card's trait that counts for more beside another trait, of its team or of the rival's."""

    trait: str
    beside: str
    of_rival: bool

    @property
    def name(self) -> str:
        """Its name among the weights."""
        return f"{self.trait}, by {'rival' if self.of_rival else 'own'} {self.beside}"


PAIRS = (
    *(Pair(f"against a {kind}", f"{kind} power", True) for kind in bh.CardType),
    Pair("after naturals", "natural", False),
    Pair("after cyborgs", "cyborg", False),
)
_PAIRED = sorted({name for pair in PAIRS for name in (pair.trait, pair.beside)})


class _Appraisal(NamedTuple):
    strength: float
    revenue: float
    paired: tuple[int, ...]  # In thousandths, so that their sums do not depend on their order.


class Appraiser:
    """Applies the learnt weights to each card's traits, once."""

    def __init__(self, scout: Scout, weights: Weights) -> None:
        self._scout, self.weights = scout, weights
        self.appraise = cache(self._appraise)
        self._pairs = [
            (_PAIRED.index(p.trait), _PAIRED.index(p.beside), p.of_rival, weights.traits[p.name])
            for p in PAIRS
        ]

    def _appraise(self, card: bh.Card) -> _Appraisal:
        traits, weights = self._scout.traits(card), self.weights
        beyond = [weights.keywords.get(action.keyword, 0.0) for action in card.actions]
        return _Appraisal(
            fsum([amount * weights.traits[name] for name, amount in traits.items()] + beyond),
            card.revenue + traits["earns"],
            tuple([round(1000 * traits[name]) for name in _PAIRED]),
        )

    def strength(self, card: bh.Card, needs: Sequence[float]) -> float:
        """Say what a card adds to a mini-game, on a team with these `needs`."""
        strength, _, paired = self.appraise(card)
        return strength + fsum(map(mul, paired, needs))

    def needs(self, team: Sequence[bh.Card], rivals: Sequence[bh.Card]) -> list[float]:
        """Work out what each paired trait adds, on this team and against those cards."""
        own, theirs = self._means(team), self._means(rivals or team)
        needs = [0.0] * len(_PAIRED)
        for trait, beside, of_rival, weight in self._pairs:
            needs[trait] += weight * (theirs if of_rival else own)[beside]
            needs[beside] += -weight * theirs[trait] if of_rival else weight * own[trait]
        return needs

    def _means(self, cards: Sequence[bh.Card]) -> list[float]:
        scale, appraise = 1e6 * len(cards), self.appraise
        return [
            sum(each) / scale for each in zip(*[appraise(c).paired for c in cards], strict=True)
        ]


class Roster:
    """Values cards for one seat at one decision. It reads nothing that the seat does not know."""

    def __init__(self, appraiser: Appraiser, table: bh.Table, seat: int, stakes: Stakes) -> None:
        self._appraiser, self.seat, self._favour = appraiser, seat, stakes.favour
        side = table.sides[seat]
        self._table, self._team = table, side.team
        self._turns: int = table.options["turns"]
        self._rivals = [
            card for side in table.sides if side.seat != seat for card in known_team(side)
        ]
        self._needs = appraiser.needs(self._team, self._rivals)
        self._strengths: dict[bh.Card, float] = {}
        size, games = len(self._team), max(stakes.games, 1)
        self._on_top, self._in_dugout = future(
            len(side.lineup), size, self._turns, stakes.openings, games, buys=stakes.buys
        )
        self._usual_strength = fsum(map(self.strength, self._team)) / size
        self._usual_revenue = sum([card.revenue for card in self._team]) / size
        self.revenue = revenue_worth(table, stakes)

    def strength(self, card: bh.Card) -> float:
        """Say what a card adds to a mini-game, on this team and against these rivals."""
        if (strength := self._strengths.get(card)) is None:
            self._strengths[card] = strength = self._appraiser.strength(card, self._needs)
        return strength

    def joining(self, card: bh.Card) -> float:
        """Say what a card on top of the Lineup is worth, beside the team's average card."""
        return self._worth(card, self._on_top)

    def leaving(self, card: bh.Card) -> float:
        """Say the same of a card that is In Play or in the Dugout."""
        # Even before the last game, it is better to part with the weaker card.
        return self._worth(card, self._in_dugout) + _IF_IT_RETURNS * self.strength(card)

    def keeping(self, card: bh.Card) -> float:
        """Say what a card gains by going on top of the Lineup, and not to the Dugout."""
        return self.joining(card) - self._worth(card, self._in_dugout)

    def points(self, card: bh.Card) -> float:
        """Say how much more than the team's average card it is worth, each time it is dealt."""
        return self.joining(card) / self._on_top.games if self._on_top.games else 0.0

    def _worth(self, card: bh.Card, draws: Draws) -> float:
        revenue = self._appraiser.appraise(card).revenue - self._usual_revenue
        bought = revenue * _REVENUE * draws.purchases
        return (self.strength(card) - self._usual_strength) * draws.games + bought

    def lead(self) -> float:
        """Say how much more than half of its mini-games the team should win, as it stands."""
        table = self._table
        own, theirs = (
            fsum([self._appraiser.appraise(card).strength for card in cards]) / len(cards)
            for cards in (self._team, self._rivals or base_agents(table.ruleset))
        )
        return self._turns * (own - theirs)

    def favour(self, seat: int) -> float:
        """Say what a gain of a seat's counts for with this one."""
        if self._favour:
            return self._favour[seat]
        return 1.0 if seat == self.seat else -1 / (len(self._table.sides) - 1)

    def change(self, before: bh.Table, after: bh.Table) -> float:
        """Say what the cards that joined and left the teams add to the later mini-games."""
        changes = []
        for was, now in zip(before.sides, after.sides, strict=True):
            old, new = set(was.cards), set(now.cards)
            coming = [*now.lineup, *now.hand] if was.in_buy_round else now.lineup
            gains = [self.joining(c) if c in coming else self.leaving(c) for c in new - old]
            changes.append(
                self.favour(was.seat) * (fsum(gains) - fsum(map(self.leaving, old - new)))
            )
        return fsum(changes)


def revenue_worth(table: bh.Table, stakes: Stakes) -> float:
    """Say what one more revenue in this Buy Round, or the coming one, adds to later games."""
    size, rounds = table.options["team_size"], stakes.openings + stakes.games
    draws = bought_draws(size, table.options["turns"], stakes.openings, rounds)
    return _REVENUE * draws * stakes.buys


def known_team(side: bh.Side) -> list[bh.Card]:
    """List a team as all know it. That is its whole list, but an automatic one is dealt unseen."""
    return side.in_play + side.dugout if side.automatic else side.team
