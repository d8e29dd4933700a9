"""All that is said of one card. It all follows from one figure: what the card gains."""

import attrs

import bh2045_core as bh
from bh2045.lab.peers import Field, cost
from bh2045.lab.price_line import PriceLine
from bh2045.lab.prices import Price, Verdict, judge_price, judge_strength
from bh2045.lab.rates import Estimate
from bh2045.lab.scores import DIFFERENCE, Scores, Sources

_UNKNOWN = Estimate(0.0, *DIFFERENCE)


@attrs.frozen
class Rating:
    """A card's worth and its fair cost. Each figure has a 95% interval.

    Attributes:
        card: The card.
        verdict: `TOO_STRONG` if it is underpriced, and `TOO_WEAK` if it is overpriced.
        gain: Its worth: what it adds to the chance of winning a match, in the place of a starter.
        edge: How much more it gains than the published cards usually do for its cost.
        lead: How far its edge is above that of its best peer.
        peers: The published cards of like cost, the best bargain first.
        notes: Where its gain comes from, and then anything that the figures leave open.
        fair_cost: What the published cards charge for its gain, or `None` if no deal was finished.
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


def rate_cards(field: Field, scores: Scores) -> list[Rating]:
    """Rate each card that is judged, the best bargain first."""
    if not scores.common_deals:
        return [
            Rating(card, Verdict.UNCLEAR, _UNKNOWN, _UNKNOWN, _UNKNOWN, tuple(peers), ())
            for card, peers in field.judged.items()
        ]
    line = PriceLine({card: scores.gains[card] for card in field.published})
    edges = {card: line.excess(gain, cost(card)) for card, gain in scores.gains.items()}
    ratings = []
    for card, peers in field.judged.items():
        fair_cost, edge = line.quote(scores.gains[card], cost(card))
        best, *_ = ranked = sorted(peers, key=lambda peer: -edges[peer].value)
        verdict, notes = judge_strength(cost(card), fair_cost), [_told(scores.sources(card))]
        if verdict is Verdict.UNCLEAR:
            notes.append("more deals are needed to tell")
        ratings.append(
            Rating(
                card,
                verdict,
                scores.gains[card].estimate(within=DIFFERENCE),
                edge,
                Estimate(*map(min, edge, edges[card].less(edges[best]).estimate())),
                tuple(ranked),
                tuple(notes),
                fair_cost,
                len(scores.cards[card]),
            )
        )
    return sorted(ratings, key=lambda rating: -rating.edge.value)


def _told(sources: Sources) -> str:
    attack, defence, buying = (round(100 * each) for each in sources)
    return f"attack {attack:+d}, defence {defence:+d}, revenue and buying {buying:+d}"
