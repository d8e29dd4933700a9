"""From paired wins to a verdict on each card."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from statistics import fmean

import attrs

import bh2045_core as bh
from bh2045.lab.experiment import NO_CARD, cost
from bh2045.lab.pairs import PairedWins
from bh2045.lab.rates import Estimate

TOLERANCE = 0.02
"""A card is outside the published range only if it is surely outside by more than this."""

_FAR_CHEAPER = 2
_TOO_VAGUE = 0.15  # While a card may lead the best by this much, it is not called in range.


class Verdict(StrEnum):
    """How a card stands against the published cards of like cost."""

    TOO_STRONG = "too strong"
    UNCLEAR = "unclear"
    IN_RANGE = "in range"
    TOO_WEAK = "too weak"


@attrs.frozen
class Rating:
    """A card's strength. The intervals allow for the number of cards judged.

    Attributes:
        card: The card.
        verdict: `TOO_STRONG` if it surely beats every one of `peers` by more than two points of
            win rate, and `TOO_WEAK` if it so trails every one. A card that costs at least 2 less
            than they do on average need only beat their mean to be too strong.
        gain: The change in win rate from having it in the place of a starter.
        edge: Its win rate less the mean of its peers'.
        lead: Its win rate less that of its best peer.
        peers: The published cards of like cost, the most successful first.
        notes: What the verdict leaves open.
    """

    card: bh.Card
    verdict: Verdict
    gain: Estimate
    edge: Estimate
    lead: Estimate
    peers: tuple[bh.Card, ...]
    notes: tuple[str, ...]


def rate(
    card: bh.Card, peers: Sequence[bh.Card], wins: PairedWins, judged: int, *, buying: bool
) -> Rating:
    """Judge a card by the range of its peers: by their mean, half of all fair cards would fail."""
    ids = [peer.id for peer in peers]
    against = {peer: wins.difference(card.id, [peer.id], judged) for peer in peers}
    edge, lead = wins.difference(card.id, ids, judged), wins.lead_over_best(card.id, ids, judged)
    verdict, notes = _verdict(card, against, edge, lead)
    if not buying and card.revenue > max(peer.revenue for peer in peers):
        notes.append("it earns more than its peers, and only a mode with buying measures that")
    gain = wins.difference(card.id, [NO_CARD], judged)
    ranked = tuple(sorted(peers, key=lambda peer: against[peer].value))
    return Rating(card, verdict, gain, edge, lead, ranked, tuple(notes))


def _verdict(
    card: bh.Card, against: Mapping[bh.Card, Estimate], edge: Estimate, lead: Estimate
) -> tuple[Verdict, list[str]]:
    costs = [cost(peer) for peer in against]
    excess, notes = lead, []
    if cost(card) <= fmean(costs) - _FAR_CHEAPER:
        excess, notes = edge, ["it costs far less than its peers, so it is judged by its Edge"]
    if excess.low > TOLERANCE:
        if cost(card) > max(costs):
            return Verdict.UNCLEAR, ["it beats all its peers, but costs more than they do"]
        return Verdict.TOO_STRONG, notes
    if excess.high > _TOO_VAGUE:
        return Verdict.UNCLEAR, [*notes, "more deals are needed to tell"]
    if cost(card) >= min(costs) and all(each.high < -TOLERANCE for each in against.values()):
        return Verdict.TOO_WEAK, notes
    return Verdict.IN_RANGE, notes
