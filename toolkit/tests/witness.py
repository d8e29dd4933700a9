"""Somebody who sits at a seeded match, and tells a companion what one seat saw."""

import random
import re
from collections import Counter

from bh2045.companion.cards import how_it_plays, ids_in
from bh2045.companion.following import Companion

import bh2045_core as bh


def as_it_plays(event, rules):
    """An event, apart from the ids and order of its cards that play alike."""
    cards = [rules.find_card(card) for card in ids_in(event, rules)]
    if isinstance(event, bh.events.ActionUsed | bh.events.ActionFailed):
        return event.kind, event.seat, event.keyword, how_it_plays(cards[0])
    text = str(event)
    for card in cards:
        text = text.replace(str(card), "")
    return re.sub(r" +", " ", text), Counter(map(how_it_plays, cards))


class Witness:
    """Sits at a seeded match, and answers a companion from what one seat saw of it."""

    def __init__(self, mode, seat, seed, **arguments):
        self.real, dice = bh.new_game(mode, seed=seed, **arguments), random.Random(seed)
        self.start = bh.new_game(mode, dealer=True, **arguments)
        self.seat, self.rules = seat, self.real.table.ruleset
        while not self.real.is_over:
            mover = seat if seat in self.real.to_act else self.real.to_act[0]
            moves = self.real.legal_moves(mover)
            eager = [move for move in moves if move.verb in ("buy", "coach", "use-coach")]
            self.real.play(dice.choice(eager if eager and dice.random() < 0.7 else moves), mover)
        self.saw = self.real.events(seat)

    def entry(self, companion):
        """Tap as a person would: on the choice that a real card or a visible move belongs to."""
        prompt = companion.prompt
        if prompt.mover is not None:
            done = sum(seat == prompt.mover for seat, _ in companion.game.moves)
            move = [move for seat, move in self.real.moves if seat == prompt.mover][done]
            cards = list(ids_in(move.args, self.rules))
            for choice in companion.choices:
                words = [cards[0] if cards and w == "?" else w for w in choice.entry.split()]
                if not choice.cards and self._plays(words) == self._plays(str(move).split()):
                    return choice.entry
            is_card = cards and companion.choices[0].cards
            return self._tap(companion, cards[0]) if is_card else self._first_that_fits(companion)
        if prompt.choices[0].cards:
            event = self.saw[len(companion.events)]
            known = [self.rules.find_card(c) for c in re.findall(r"\(([\w-]+)\)", prompt.text)]
            known = [how_it_plays(card) for card in known if card]
            for card in dict.fromkeys(ids_in(event, self.rules)):
                if (way := how_it_plays(self.rules.find_card(card))) not in known:
                    return self._tap(companion, card)
                known.remove(way)
            raise AssertionError(f"{prompt.text} offers nothing of: {event}")
        return self._first_that_fits(companion)

    def _plays(self, words):
        return [how_it_plays(card) if (card := self.rules.find_card(w)) else w for w in words]

    def _tap(self, companion, card):
        fitting = [c for c in companion.choices if self._plays([c.entry]) == self._plays([card])]
        assert len(fitting) == 1, f"{companion.prompt.text} does not offer {card} once"
        return fitting[0].entry

    def _first_that_fits(self, companion):
        """For a lot, take the answer that leads to the order which was seen."""

        def fit(companion):
            told = companion._progress.events()[:count]
            if self.agrees(told):
                return True
            is_lot = companion.prompt and len(companion.events) < count
            return is_lot and any(fit(companion.told(c.entry)) for c in companion.prompt.choices)

        count = len(companion.events) + 1
        return next(c.entry for c in companion.prompt.choices if fit(companion.told(c.entry)))

    def agrees(self, events):
        last = len(events) - 1
        return as_it_plays(events[last], self.rules) == as_it_plays(self.saw[last], self.rules)

    def tell_all(self):
        companion = Companion.start(self.start, self.seat)
        while companion.prompt:
            companion = companion.told(self.entry(companion))
            assert not companion.events or self.agrees(companion.events), companion.events[-1]
        return companion

    def check(self, game):
        assert (game.results, game.ranking) == (self.real.results, self.real.ranking)
        for ours, real in zip(game.events(None), self.real.events(None), strict=True):
            assert as_it_plays(ours, self.rules) == as_it_plays(real, self.rules)
