"""Decides which cards play which deals, so that none plays more than its answer needs."""

from collections.abc import Iterator
from itertools import count
from math import sqrt

import attrs

import bh2045_core as bh
from bh2045.bots.endings import decides_results
from bh2045.lab.experiment import NO_CARD, Experiment, Trial
from bh2045.lab.ledgers import Ledger
from bh2045.lab.matches import ONE_GAME, Rules
from bh2045.lab.outcomes import Failure, Outcome
from bh2045.lab.peers import Field, house_rules
from bh2045.lab.scores import Score, Scores, score_of
from bh2045.lab.verdicts import Standing

CARD_HOOKS = frozenset({"bh_cards", "bh_keywords", "bh_conditions"})
"""A plugin with no other hooks changes no mini-game in which its cards are absent."""

ROUND = 24
"""So many deals give each of two seats each pair of four teams."""

_PRICING_DEALS = 2 * ROUND
_MOST_PRICING_DEALS = 10 * ROUND
_GAIN_NOISE, _EDGE_NOISE = 0.48, 0.33  # Their usual standard deviations in one deal, by wins alone.


class Tryouts:
    """Every card plays the deals that set the prices. Then only those in doubt go on.

    Args:
        experiment: The rules as they were given.
        field: The cards.
        deals: The most that a card plays.
        adaptive: Whether a card that is judged, or a peer of one, may stop sooner.
        cached: Whether the published cards' matches are kept on disk.
    """

    def __init__(
        self, experiment: Experiment, field: Field, deals: int, *, adaptive: bool, cached: bool
    ) -> None:
        self._field, self._deals, self._adaptive = field, deals, adaptive
        self._pricing_deals = _PRICING_DEALS if adaptive else _MOST_PRICING_DEALS
        plain = _without_new_cards(experiment)
        self.plain = Ledger(attrs.evolve(experiment, rules=plain), cached=cached)
        self._new, known = Ledger(experiment, cached=False), plain.ruleset.cards
        self._ledgers = {c: self.plain if c.id in known else self._new for c in field.cards}
        self._open = list(field.judged)

    def trials(self, start: int, stop: int) -> Iterator[tuple[Ledger, Trial]]:
        """List what must have been played when a round of deals ends."""
        cards = self._field.cards if start < self._pricing_deals else self._in_doubt()
        lost = {failure.number for failure in self.failures()}
        # A peer that had stopped may be needed again, and then makes up the deals that it missed.
        for deal in range(0 if self._adaptive else start, stop):
            if cards and deal not in lost:
                yield self.plain, Trial(NO_CARD, deal)
                yield from ((self._ledgers[card], Trial(card.id, deal)) for card in cards)

    def failures(self) -> list[Failure]:
        """List one failed match for each deal that has any. Such a deal leaves no fair pairs."""
        failed = {
            trial: result
            for ledger in (self.plain, self._new)
            for trial, result in ledger.results.items()
            if isinstance(result, Failure) and trial.card_id is not None
        }
        return list({trial.number: failed[trial] for trial in sorted(failed)[::-1]}.values())

    def scores(self) -> Scores:
        experiment, lost = self.plain.experiment, {each.number for each in self.failures()}

        def series(ledger: Ledger, card_id: str) -> list[Score]:
            return [
                score_of(outcome, experiment.seat(deal))
                for deal, outcome in ledger.series(card_id, (n for n in count() if n not in lost))
                if isinstance(outcome, Outcome)
            ]

        rules, plain = experiment.rules, series(self.plain, NO_CARD)
        cards = {c: series(ledger, c.id)[: len(plain)] for c, ledger in self._ledgers.items()}
        is_even = not lost and not rules.ruleset.modes[rules.mode].automatic
        by_runs = not decides_results(rules.ruleset)
        by_form = self._adaptive and is_even and by_runs and rules.mode == ONE_GAME
        yardsticks = self._field.published if by_form else ()
        return Scores(cards, plain, 1 / rules.players if is_even else None, yardsticks)

    def _in_doubt(self) -> list[bh.Card]:
        judged = self._field.judged
        if not (self._adaptive and self._open and (scores := self.scores()).common_deals):
            return [card for each in self._open for card in (each, *judged[each])]
        standings = {c: Standing(c, judged[c], scores.win_rates, len(judged)) for c in self._open}
        # A card stops only when it is known as exactly as it would be by its wins in all the deals.
        self._open = [
            card
            for card, standing in standings.items()
            if scores.gain(card).standard_error * sqrt(self._deals) > _GAIN_NOISE
            or standing.mean_gap.standard_error * sqrt(self._deals) > _EDGE_NOISE
            or not standing.is_settled
        ]
        return [card for each in self._open for card in (each, *standings[each].rivals())]


def _without_new_cards(experiment: Experiment) -> Rules:
    """Leave out what cannot touch a published card's match, so that editing it costs no replay."""
    rules = experiment.rules
    idle = [each for each in house_rules(rules.ruleset) if CARD_HOOKS.issuperset(each.hooks)]
    if rules.mode != ONE_GAME:  # New cards can be bought.
        return rules
    lists = [plugin for plugin in idle if "bh_keywords" not in plugin.hooks]
    return rules.without(idle, experiment.bot) or rules.without(lists, experiment.bot) or rules
