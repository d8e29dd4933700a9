"""A card's win rate beside those of the published cards of like cost."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from statistics import fmean

import bh2045_core as bh
from bh2045.lab.measures import Measure, average
from bh2045.lab.peers import cost
from bh2045.lab.rates import Estimate

TOLERANCE = 0.02
"""A card is outside the published range only if it is surely outside by more than this."""

DIFFERENCE = (-1.0, 1.0)
"""The bounds of a difference between two rates."""

_FAR_CHEAPER = 2
_TOO_VAGUE = 0.15  # While a card may lead the best by this much, it is not called in range.
_WITHIN_REACH = 0.75  # In standard errors: a peer so close to the best may yet be the best.
_LOOKS = 5  # About how often a run asks whether a card may stop, and so may be misled.


class Verdict(StrEnum):
    """How a card's win rate stands against those of the published cards of like cost."""

    TOO_STRONG = "too strong"
    UNCLEAR = "unclear"
    IN_RANGE = "in range"
    TOO_WEAK = "too weak"


class Standing:
    """Judges a card by the range of its peers: by their mean, half of all fair cards would fail.

    Attributes:
        mean_gap: Its win rate less the mean of its peers'.
        edge: The same, with its interval.
        lead: Its win rate less that of whichever peer is truly the best.
        peers: The most successful first.
        verdict: What follows from these.
        notes: What the verdict leaves open.
    """

    def __init__(
        self,
        card: bh.Card,
        peers: Sequence[bh.Card],
        win_rates: Mapping[bh.Card, Measure],
        judged: int,
    ) -> None:
        self._card, self._judged = card, judged
        self._gaps = {peer: win_rates[card].less(win_rates[peer]) for peer in peers}
        self.mean_gap = average(list(self._gaps.values()))
        self._costs = [cost(peer) for peer in peers]
        self._is_cheap = cost(card) <= fmean(self._costs) - _FAR_CHEAPER
        self.peers = tuple(sorted(peers, key=lambda peer: self._gaps[peer].value))
        self.edge, self.lead = self.mean_gap.estimate(judged, DIFFERENCE), self._lead(judged)
        self.verdict, self.notes = self._judge(judged)

    @property
    def is_settled(self) -> bool:
        """Whether the verdict is clear, and the figures lean towards no other."""
        if self._judge(self._judged * _LOOKS)[0] is not self.verdict:
            return False
        if self._excess(self._judged).value > TOLERANCE:
            return self._excess(self._judged * _LOOKS).low > TOLERANCE
        return self.verdict is (Verdict.TOO_WEAK if self._looks_weak else Verdict.IN_RANGE)

    def rivals(self) -> list[bh.Card]:
        """List the peers on whom the verdict may still turn."""
        ranges = zip(self._gaps.items(), self._against(self._judged * _LOOKS), strict=True)
        return [
            peer
            for (peer, gap), estimate in ranges
            if self._is_cheap
            or gap.value - _WITHIN_REACH * gap.standard_error <= self.lead.value
            or (self._looks_weak and estimate.high >= -TOLERANCE)
        ]

    @property
    def _looks_weak(self) -> bool:
        trails = all(gap.value < -TOLERANCE for gap in self._gaps.values())
        return trails and cost(self._card) >= min(self._costs)

    def _against(self, comparisons: int) -> list[Estimate]:
        return [gap.estimate(comparisons, DIFFERENCE) for gap in self._gaps.values()]

    def _lead(self, comparisons: int) -> Estimate:
        # The lower end is wrong only if it is wrong for the best peer, but the upper end if it is
        # wrong for any, so only the upper end allows for their number.
        each, wide = self._against(comparisons), self._against(comparisons * len(self._gaps))
        return Estimate(min(each).value, min(e.low for e in each), min(e.high for e in wide))

    def _excess(self, comparisons: int) -> Estimate:
        if self._is_cheap:
            return self.mean_gap.estimate(comparisons, DIFFERENCE)
        return self._lead(comparisons)

    def _judge(self, comparisons: int) -> tuple[Verdict, list[str]]:
        excess, notes = self._excess(comparisons), []
        if self._is_cheap:
            notes.append("it costs far less than its peers, so it is judged by its Edge")
        if excess.low > TOLERANCE:
            if cost(self._card) > max(self._costs):
                return Verdict.UNCLEAR, ["it beats all its peers, but costs more than they do"]
            return Verdict.TOO_STRONG, notes
        if excess.high > _TOO_VAGUE:
            return Verdict.UNCLEAR, [*notes, "more deals are needed to tell"]
        if self._looks_weak and all(each.high < -TOLERANCE for each in self._against(comparisons)):
            return Verdict.TOO_WEAK, notes
        return Verdict.IN_RANGE, notes
