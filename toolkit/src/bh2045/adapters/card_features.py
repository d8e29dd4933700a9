"""What is printed on the cards that matter most, which version 2 adds to an observation."""

from collections.abc import Sequence
from functools import lru_cache

import bh2045_core as bh
from bh2045.adapters.cells import Parts, Run, run_of, scaled, slots, zeros
from bh2045.adapters.layout import CARD_SLOTS

_MOST_HITS = 4
_BLANK = bh.Card("blank", "Blank")


class CardFeatures:
    """Describes any card by its printed values, and never by its id."""

    def __init__(self, ruleset: bh.Ruleset) -> None:
        self._ruleset = ruleset
        self.names = tuple(self._features(_BLANK))
        self.of = lru_cache(maxsize=4096)(self._encode)

    def _encode(self, card: bh.Card | None) -> Run:
        return run_of(self._features(card).values()) if card else zeros(len(self.names))

    def _features(self, card: bh.Card) -> dict[str, float]:
        rules = self._ruleset
        actions = [side for action in card.actions for side in rules.sides(action)]
        words = [word for action in actions for word in action.args]
        used = {action.keyword for action in actions}
        keywords = [keyword for name, keyword in rules.keywords.items() if name in used]
        return {
            "present": True,
            **{f"type.{each}": card.type == each for each in bh.CardType},
            **{f"speed.{each}": card.speed == each for each in bh.Speed},
            "pinch_hit": card.pinch_hit,
            "cost": scaled(card.cost or 0),
            "revenue": scaled(card.revenue),
            **{f"hits.{hit}": _hits(card.hits.count(hit)) for hit in bh.Hit},
            **{f"action_hits.{hit}": _hits(words.count(hit)) for hit in bh.Hit},
            "defensive": any(keyword.defensive for keyword in keywords),
            "glove": any(keyword.glove for keyword in keywords),
            "conditional": any(action.condition for action in actions),
            **{f"keyword.{name}": name in used for name in sorted(rules.keywords)},
        }


class FeatureWriter:
    """Writes one seat's parts. The longer ones are left alone unless their cards have changed."""

    def __init__(self, parts: Parts, features: CardFeatures) -> None:
        self._parts, self._features = parts, features
        self._hand: Sequence[bh.Card] = ()
        self._in_play: Sequence[bh.Card] = ()
        self._market: object = None

    def write(
        self,
        match: bh.Table | bh.View,
        seat: int,
        for_sale: tuple[bh.Card, ...],
        prices: tuple[tuple[str, int], ...],
    ) -> None:
        """A `Table` holds secrets, so of the other sides read only the face-up cards."""
        parts, of, own = self._parts, self._features.of, match.sides[seat]
        opponent = own.opponent if match.stage and seat in match.seats else None
        faced = None if opponent is None else _top_card(match.sides[opponent])
        parts["opponent_card"][:] = of(faced)
        parts["own_card"][:] = of(_top_card(own))
        parts["on_deck_card"][:] = of(own.on_deck)
        if own.hand != self._hand:
            self._hand = own.hand[:]
            parts["hand_cards"][:] = self._slots(own.hand)
        if own.in_play != self._in_play:
            self._in_play = own.in_play[:]
            parts["in_play_cards"][:] = self._slots(own.in_play)
        if (for_sale, prices) != self._market:
            self._market, changed = (for_sale, prices), dict(prices)
            to_pay = [run_of([scaled(changed.get(card.id, card.cost or 0))]) for card in for_sale]
            parts["cards_for_sale"][:] = self._slots(for_sale)
            parts["prices"][:] = slots(to_pay, CARD_SLOTS, 1)

    def _slots(self, cards: Sequence[bh.Card]) -> Run:
        return slots([*map(self._features.of, cards)], CARD_SLOTS, len(self._features.names))


def _top_card(side: bh.Side | bh.SideView) -> bh.Card | None:
    return side.save_card or (side.in_play[-1] if side.in_play else None)


def _hits(number: int) -> float:
    return min(number, _MOST_HITS) / _MOST_HITS
