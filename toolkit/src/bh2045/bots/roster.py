"""What cards are worth to a team, and so whom to buy, demote and keep.

A card's worth is what it adds to the chance of winning a mini-game in which it is drawn.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import fsum
from operator import mul
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.situations import base_agents
from bh2045.bots.traits import Scout
from bh2045.bots.weights import Weights

_THINKING = 0.45  # The lead that it gives over an automatic team, as Solo matches show.
_SHORTLIST = 8  # A Buy Row can be long, and baskets are tried in every combination.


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
    on_field: float
    for_each_game_ahead: float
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
        revenue = card.revenue + traits["earns"]
        return _Appraisal(
            fsum([amount * weights.traits[name] for name, amount in traits.items()]),
            revenue * weights.revenue_on_card + traits["ejects"] * weights.ejection,
            tuple([round(1000 * traits[name]) for name in _PAIRED]),
        )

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


class Basket(NamedTuple):
    """Cards to buy together, with what they add over all the games ahead and the revenue left."""

    gain: float
    left: int
    cards: tuple[bh.Card, ...]


class Roster:
    """Values cards for one seat at one decision. It reads nothing that the seat does not know."""

    def __init__(self, appraiser: Appraiser, table: bh.Table, seat: int, games: int) -> None:
        self._appraiser, self._seat, self._games = appraiser, seat, max(games, 1)
        self._table, self._team = table, table.sides[seat].team
        self._turns: int = table.options["turns"]
        self._share: float = self._turns / len(self._team)  # Of the team, in one mini-game.
        self._rivals = [card for side in table.sides if side.seat != seat for card in _known(side)]
        self._needs = appraiser.needs(self._team, self._rivals)
        self._worths: dict[bh.Card, float] = {}

    def worth(self, card: bh.Card) -> float:
        """Add what a card's revenue will buy to what it does on the field."""
        if (worth := self._worths.get(card)) is None:
            on_field, ahead, paired = self._appraiser.appraise(card)
            worth = on_field + ahead * (self._games - 1) + fsum(map(mul, paired, self._needs))
            self._worths[card] = worth
        return worth

    def mean_worth(self, cards: Sequence[bh.Card]) -> float:
        """Give the worth of a card drawn from these."""
        return fsum(map(self.worth, cards)) / max(len(cards), 1)

    def lead(self) -> float:
        """Say how much more than half of its mini-games the team should win, as it stands."""
        table = self._table
        own, theirs = (
            fsum([self._appraiser.appraise(card).on_field for card in cards]) / len(cards)
            for cards in (self._team, self._rivals or base_agents(table.ruleset))
        )
        handicap = _THINKING * any(side.automatic for side in table.sides)
        return self._turns * (own - theirs) + handicap

    def change(self, before: bh.Table, after: bh.Table) -> float:
        """Say what the cards that joined and left the teams add to each later mini-game."""
        change = 0.0
        for was, now in zip(before.sides, after.sides, strict=True):
            old, new = set(was.team), set(now.team)
            gain = fsum(map(self.worth, new - old)) - fsum(map(self.worth, old - new))
            change += gain if was.seat == self._seat else -gain / (len(before.sides) - 1)
        return self._share * change

    def replacing(self, card: bh.Card) -> float:
        """Say what losing a card costs, over all the games ahead."""
        return self._share * max(self._games - 1, 0.5) * self.worth(card)

    def baskets(self, table: bh.Table, for_sale: Iterable[bh.Card]) -> list[Basket]:
        """List what the seat can afford of these cards, with nothing first."""
        side = table.sides[self._seat]
        prices = {card: table.price(self._seat, card) for card in for_sale}
        cards = sorted(
            [c for c in prices if prices[c] <= side.revenue], key=self.worth, reverse=True
        )
        leaving = sorted(map(self.replacing, side.in_play))[len(side.purchases) :]
        usual = self.mean_worth(self._team)
        baskets = [Basket(0.0, side.revenue, ())]
        for place, card in enumerate(cards):
            # A purchase is drawn next, in place of an average card, and then takes its turn.
            worth, cost = self.worth(card) - usual + self.replacing(card), prices[card]
            baskets += [
                Basket(gain + worth - leaving[len(held)], left - cost, (*held, card))
                for gain, left, held in (baskets if place < _SHORTLIST else baskets[:1])
                if cost <= left and len(held) < len(leaving)
            ]
        return baskets


def _known(side: bh.Side) -> list[bh.Card]:
    """A team's list is public, but an automatic team is dealt face down."""
    return side.in_play + side.dugout if side.automatic else side.team
