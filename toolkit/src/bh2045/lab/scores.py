"""How each card has done so far, deal by deal."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.lab.expected_wins import SLACK, expected_wins, fit_slope, form
from bh2045.lab.measures import Measure, levels, mean
from bh2045.lab.outcomes import Outcome


class Score(NamedTuple):
    """One match, for the seat that had the card. Runs are for each mini-game."""

    won: float
    scored: float
    allowed: float
    outlook: float  # Its chance near the end.

    @property
    def margin(self) -> float:
        return self.scored - self.allowed


def score_of(outcome: Outcome, seat: int) -> Score:
    scored = allowed = games = 0.0
    for result in outcome.results:
        if seat in result.seats:
            own = result.runs[result.seats.index(seat)]
            scored, games = scored + own, games + 1
            allowed += (sum(result.runs) - own) / (len(result.runs) - 1)
    won, first = float(outcome.share(seat)), outcome.outlook
    outlook = won if first is None else 1 - first if seat else first
    return Score(won, scored / (games or 1), allowed / (games or 1), outlook)


def _forms_and_wins(scores: Sequence[Score]) -> tuple[list[float], list[float]]:
    return [form(each.outlook, each.margin) for each in scores], [each.won for each in scores]


class Scores:
    """All cards start from the same deal, but some stop sooner than others.

    Args:
        cards: Each card's scores.
        plain: The scores of the same seats with no card, for at least as many deals.
        even: The plain teams' true win rate, if the rotation of seats makes it known.
        yardsticks: The cards from which to learn what form foretells. With none, only wins
            count.
    """

    def __init__(
        self,
        cards: Mapping[bh.Card, Sequence[Score]],
        plain: Sequence[Score],
        even: float | None,
        yardsticks: Sequence[bh.Card] = (),
    ) -> None:
        self.cards, self._plain, self._even = cards, plain, even
        self.common_deals = common = min(map(len, cards.values()), default=0)
        self._slope = fit_slope([_forms_and_wins(cards[card][:common]) for card in yardsticks])
        self._slack = SLACK if self._slope else None
        self._wins = {card: self._wins_in(scores) for card, scores in cards.items()}
        self._plain_wins = self._wins_in(plain)

    def _wins_in(self, scores: Sequence[Score]) -> Sequence[float]:
        forms, wins = _forms_and_wins(scores)
        return expected_wins(forms, wins, self._slope) if self._slope else wins

    @cached_property
    def win_rates(self) -> dict[bh.Card, Measure]:
        return {card: rate._replace(slack=self._slack) for card, rate in levels(self._wins).items()}

    def gain(self, card: bh.Card) -> Measure:
        """Measure what the card adds to the win rate."""
        # Only about half of a plain match's luck carries over to the match with the card. So
        # where the true rate is known, taking off only half leaves the same mean and less noise.
        even, pairs = self._even, zip(self._wins[card], self._plain_wins, strict=False)
        gains = (mine - (plain if even is None else (plain + even) / 2) for mine, plain in pairs)
        return mean(gains)._replace(slack=self._slack)

    def runs_gained(self, card: bh.Card) -> Measure:
        """Measure what the card adds to the margin of a mini-game."""
        pairs = zip(self.cards[card], self._plain, strict=False)
        return mean(mine.margin - plain.margin for mine, plain in pairs)

    def runs(self, card: bh.Card) -> tuple[float, float]:
        """Give the runs scored and allowed with the card, in the deals that every card played."""
        scores = self.cards[card][: self.common_deals]
        return fmean(each.scored for each in scores), fmean(each.allowed for each in scores)
