"""Which cards play which deals, and how they have done."""

from collections.abc import Iterator
from itertools import count
from statistics import fmean

import attrs

from bh2045.bots.endings import decides_results
from bh2045.lab.appraisals import appraise
from bh2045.lab.experiment import NO_CARD, Experiment, Trial
from bh2045.lab.ledgers import Ledger
from bh2045.lab.matches import ONE_GAME, Rules
from bh2045.lab.outcomes import Failure, Outcome
from bh2045.lab.peers import Field, house_rules
from bh2045.lab.scores import Score, Scores, score_of

CARD_HOOKS = frozenset({"bh_cards", "bh_keywords", "bh_conditions"})
"""A plugin with no other hooks changes no mini-game in which its cards are absent."""

ROUND = 24
"""So many deals give each of two seats each pair of four teams."""

_GAMES = 1900  # What new cards share, by default. A published one adds twice its pricing deals.
_FEWEST_ROUNDS, _MOST_ROUNDS, _ROUNDS_OF_MATCHES = 3, 16, 8
_PRICING_DEALS, _MOST_PRICING_DEALS = 2 * ROUND, 10 * ROUND


class Tryouts:
    """The cards that are judged play every deal, and the other published cards the first ones.

    Args:
        experiment: The rules as they were given.
        field: The cards.
        deals: How many each card that is judged plays, if not the usual number.
        cached: Whether the published cards' matches are kept on disk.
    """

    def __init__(
        self, experiment: Experiment, field: Field, deals: int | None, *, cached: bool
    ) -> None:
        self._field, plain = field, _without_new_cards(experiment)
        self.deals = deals or ROUND * _usual_rounds(experiment.rules, field)
        self._pricing_deals = min(deals, _MOST_PRICING_DEALS) if deals else _PRICING_DEALS
        known = plain.ruleset.cards
        published = tuple(card.id for card in field.published if card.id in known)
        experiment = attrs.evolve(experiment, published=published)
        self.plain = Ledger(attrs.evolve(experiment, rules=plain), cached=cached)
        self.new = Ledger(experiment, cached=False)
        self._ledgers = {c: self.plain if c.id in known else self.new for c in field.cards}

    def trials(self, start: int, stop: int) -> Iterator[tuple[Ledger, Trial]]:
        """List the matches of some deals."""
        for deal in range(start, min(stop, self.deals)) if self._field.cards else ():
            cards = self._field.cards if deal < self._pricing_deals else self._field.judged
            yield self.plain, Trial(NO_CARD, deal)
            yield from ((self._ledgers[card], Trial(card.id, deal)) for card in cards)

    def failures(self) -> list[Failure]:
        """List one failed match for each deal that has any. Such a deal leaves no fair pairs."""
        failed = {
            trial: result
            for ledger in (self.plain, self.new)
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
        whole = rules.mode != ONE_GAME
        by_form = is_even and not whole and not decides_results(rules.ruleset)
        even = 1 / rules.players if is_even else None
        revenue = fmean(card.revenue for team in rules.ruleset.teams.values() for card in team)
        if not (by_form and plain and self._field.cards):
            return Scores(cards, plain, even, revenue=revenue, whole=whole)
        published = self._field.published
        strengths = appraise(self.new.experiment.rules, self._field.cards, published)
        return Scores(cards, plain, even, published, strengths, revenue=revenue)


def _usual_rounds(rules: Rules, field: Field) -> int:
    if rules.mode != ONE_GAME:
        return _ROUNDS_OF_MATCHES
    games = _GAMES + 2 * _PRICING_DEALS * len(field.judged.keys() & field.published)
    return min(max(games // ROUND // max(len(field.judged), 1), _FEWEST_ROUNDS), _MOST_ROUNDS)


def _without_new_cards(experiment: Experiment) -> Rules:
    """Leave out what cannot touch a published card's match, so that editing it costs no replay."""
    rules = experiment.rules
    idle = [each for each in house_rules(rules.ruleset) if CARD_HOOKS.issuperset(each.hooks)]
    if rules.mode != ONE_GAME:  # New cards can be bought.
        return rules
    lists = [plugin for plugin in idle if "bh_keywords" not in plugin.hooks]
    return rules.without(idle, experiment.bot) or rules.without(lists, experiment.bot) or rules
