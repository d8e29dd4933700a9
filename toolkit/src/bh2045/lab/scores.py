"""How each card has done so far, deal by deal."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.lab.matches import Outcome
from bh2045.lab.measures import Measure, levels, mean


class Score(NamedTuple):
    """One match, for the seat that had the card. Runs are for each mini-game."""

    won: bool
    scored: float
    allowed: float


def score_of(outcome: Outcome, seat: int) -> Score:
    scored = allowed = games = 0.0
    for result in outcome.results:
        if seat in result.seats:
            own = result.runs[result.seats.index(seat)]
            scored, games = scored + own, games + 1
            allowed += (sum(result.runs) - own) / (len(result.runs) - 1)
    return Score(outcome.winner == seat, scored / (games or 1), allowed / (games or 1))


class Scores:
    """All cards start from the same deal, but some stop sooner than others.

    Args:
        cards: Each card's scores.
        plain: The scores of the same seats with no card, for at least as many deals.
        even: The plain teams' true win rate, if the rotation of seats makes it known.
    """

    def __init__(
        self, cards: Mapping[bh.Card, Sequence[Score]], plain: Sequence[Score], even: float | None
    ) -> None:
        self.cards, self._plain, self._even = cards, plain, even
        self.common_deals = min(map(len, cards.values()), default=0)

    @cached_property
    def win_rates(self) -> dict[bh.Card, Measure]:
        return levels({card: [s.won for s in scores] for card, scores in self.cards.items()})

    def gain(self, card: bh.Card) -> Measure:
        """Measure the win rate with the card, less that without it."""
        # Only about half of a plain match's luck carries over to the match with the card. So
        # where the true rate is known, taking off only half leaves the same mean and less noise.
        even = self._even
        return mean(
            mine.won - (plain.won if even is None else (plain.won + even) / 2)
            for mine, plain in zip(self.cards[card], self._plain, strict=False)
        )

    def runs_gained(self, card: bh.Card) -> Measure:
        """Measure what the card adds to the margin of a mini-game."""
        return mean(
            (mine.scored - mine.allowed) - (plain.scored - plain.allowed)
            for mine, plain in zip(self.cards[card], self._plain, strict=False)
        )

    def runs(self, card: bh.Card) -> tuple[float, float]:
        """Give the runs scored and allowed with the card, in the deals that every card played."""
        scores = self.cards[card][: self.common_deals]
        return fmean(each.scored for each in scores), fmean(each.allowed for each in scores)
