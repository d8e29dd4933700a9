"""What each card gains, from how it has done deal by deal."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import sub
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.lab.appraisals import steadied
from bh2045.lab.expected_wins import SLACK, expected_wins, fit_slope, form
from bh2045.lab.measures import Measure, levels, mean
from bh2045.lab.outcomes import Outcome
from bh2045.lab.whole_match import by_buying, in_a_match

DIFFERENCE = (-1.0, 1.0)
"""The bounds of a difference between two rates."""

_WINS_FOR_A_RUN = 0.11  # It only shares a gain out between attack and defence.


class Score(NamedTuple):
    """One match, for the seat that had the card. Runs and wealth are for each mini-game."""

    won: float
    scored: float
    allowed: float
    outlook: float  # Its chance near the end.
    wealth: float = 0.0  # What its Buy Round brought it, beyond what the others got.

    @property
    def margin(self) -> float:
        return self.scored - self.allowed


class Sources(NamedTuple):
    """The parts of a gain."""

    attack: float
    defence: float
    buying: float


def score_of(outcome: Outcome, seat: int) -> Score:
    scored = allowed = games = 0.0
    for result in outcome.results:
        if seat in result.seats:
            own = result.runs[result.seats.index(seat)]
            scored, games = scored + own, games + 1
            allowed += (sum(result.runs) - own) / (len(result.runs) - 1)
    won, first = float(outcome.share(seat)), outcome.outlook
    outlook = won if first is None else 1 - first if seat else first
    return Score(won, scored / (games or 1), allowed / (games or 1), outlook, outcome.wealth)


def _forms_and_wins(scores: Sequence[Score]) -> tuple[list[float], list[float]]:
    return [form(each.outlook, each.margin) for each in scores], [each.won for each in scores]


class Scores:
    """All cards start from the same deal, but those that are only compared with stop sooner.

    Args:
        cards: Each card's scores.
        plain: The scores of the same seats with no card, for at least as many deals.
        even: The plain teams' true win rate, if the rotation of seats makes it known.
        yardsticks: The cards from which to learn what form foretells. With none, only wins
            count.
        strengths: What the bots see in each card, if that is to steady its gain.
        revenue: That of an average starter.
        whole: Whether the deals are whole matches, whose wins already show what revenue bought.
    """

    def __init__(
        self,
        cards: Mapping[bh.Card, Sequence[Score]],
        plain: Sequence[Score],
        even: float | None,
        yardsticks: Sequence[bh.Card] = (),
        strengths: Mapping[bh.Card, float] | None = None,
        *,
        revenue: float,
        whole: bool = False,
    ) -> None:
        self.cards, self._plain, self._even, self._is_whole = cards, plain, even, whole
        self._yardsticks, self._strengths, self._revenue = yardsticks, strengths, revenue
        self.common_deals = common = min(map(len, cards.values()), default=0)
        self._slope = fit_slope([_forms_and_wins(cards[card][:common]) for card in yardsticks])

    @cached_property
    def gains(self) -> dict[bh.Card, Measure]:
        """Measure what each card adds to the chance of winning a match."""
        return {card: gain for card, (gain, _) in self._gains_and_buying.items()}

    @cached_property
    def _gains_and_buying(self) -> dict[bh.Card, tuple[Measure, float]]:
        # Only about half of a plain match's luck carries over to the match with the card. So
        # where the true rate is known, taking off only half leaves the same mean and less noise.
        even = self._even
        plain = [each if even is None else (each + even) / 2 for each in self._wins(self._plain)]
        won = {card: [*map(sub, self._wins(scores), plain)] for card, scores in self.cards.items()}
        gains = {c: gain._replace(slack=self._slope and SLACK) for c, gain in levels(won).items()}
        if self._is_whole:
            return {card: (gain, self._buying(card).value) for card, gain in gains.items()}
        if self._slope and self._strengths:
            gains = steadied(gains, self._strengths, self._yardsticks)
        return {card: in_a_match(gain, self._buying(card)) for card, gain in gains.items()}

    def _buying(self, card: bh.Card) -> Measure:
        pairs = zip(self.cards[card], self._plain, strict=False)
        wealth = mean(mine.wealth - plain.wealth for mine, plain in pairs)
        return by_buying(wealth, card.revenue - self._revenue)

    def sources(self, card: bh.Card) -> Sources:
        """Share a card's gain out, by the runs and the wealth that came with it."""
        pairs = list(zip(self.cards[card], self._plain, strict=False))
        gain, buying = self._gains_and_buying[card]
        scored = fmean(mine.scored - plain.scored for mine, plain in pairs)
        saved = fmean(plain.allowed - mine.allowed for mine, plain in pairs)
        on_field = gain.value - buying
        # What the runs do not explain goes mostly to the part that has more of them.
        share = abs(scored) / (abs(scored) + abs(saved)) if scored or saved else 0.5
        attack = _WINS_FOR_A_RUN * scored + share * (on_field - _WINS_FOR_A_RUN * (scored + saved))
        return Sources(attack, on_field - attack, buying)

    def _wins(self, scores: Sequence[Score]) -> Sequence[float]:
        forms, wins = _forms_and_wins(scores)
        return expected_wins(forms, wins, self._slope) if self._slope else wins
