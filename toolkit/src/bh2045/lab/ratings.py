"""All that is said of one card."""

import attrs

import bh2045_core as bh
from bh2045.lab.matches import ONE_GAME, Rules
from bh2045.lab.peers import Field, cost
from bh2045.lab.prices import Price, Pricer, judge_price
from bh2045.lab.rates import Estimate
from bh2045.lab.scores import Scores
from bh2045.lab.verdicts import DIFFERENCE, Standing, Verdict

_UNKNOWN = Estimate(0.0, *DIFFERENCE)


@attrs.frozen
class Rating:
    """A card's fair cost and strength. The win rates' intervals allow for the number of cards.

    Attributes:
        card: The card.
        verdict: `TOO_STRONG` if it surely beats every one of `peers` by more than two points of
            win rate, and `TOO_WEAK` if it so trails every one. A card that costs at least 2 less
            than they do on average need only beat their mean to be too strong.
        gain: The change in win rate from having it in the place of a starter.
        edge: How far its win rate is above the mean of its peers'.
        lead: How far its win rate is above that of its best peer.
        peers: The published cards of like cost, the most successful first.
        notes: What the figures leave open.
        fair_cost: What the other published cards charge for as much, revenue included. About four
            published cards in five cost within their range. It is `None` if no deal was finished.
        deals: How many deals the card played.
    """

    card: bh.Card
    verdict: Verdict
    gain: Estimate
    edge: Estimate
    lead: Estimate
    peers: tuple[bh.Card, ...]
    notes: tuple[str, ...]
    fair_cost: Estimate | None = None
    deals: int = 0

    @property
    def price(self) -> Price | None:
        """How the printed cost stands to the range of the fair cost."""
        return judge_price(cost(self.card), self.fair_cost) if self.fair_cost else None


def rate_cards(field: Field, scores: Scores, rules: Rules) -> list[Rating]:
    """Rate each card that is judged, the furthest above its peers first."""
    if not scores.common_deals:
        return [
            Rating(card, Verdict.UNCLEAR, _UNKNOWN, _UNKNOWN, _UNKNOWN, tuple(peers), ())
            for card, peers in field.judged.items()
        ]
    pricer, judged = Pricer(scores, field.published, rules), len(field.judged)
    dearest, ratings = max(map(cost, field.published)), []
    for card, peers in field.judged.items():
        standing = Standing(card, peers, scores.win_rates, judged)
        fair_cost, notes = pricer.fair_cost(card), list(standing.notes)
        if rules.mode == ONE_GAME and card.revenue > max(peer.revenue for peer in peers):
            notes.append("it earns more than its peers, which counts in its fair cost only")
        if pricer.is_like_a_starter(card):
            notes.append("it is no better than a starter")
        if fair_cost.low > dearest:
            notes.append("it is worth more than any published card costs, so its price is rough")
        ratings.append(
            Rating(
                card,
                standing.verdict,
                scores.gain(card).estimate(judged, DIFFERENCE),
                standing.edge,
                standing.lead,
                standing.peers,
                tuple(notes),
                fair_cost,
                len(scores.cards[card]),
            )
        )
    return sorted(ratings, key=lambda rating: -rating.edge.value)
