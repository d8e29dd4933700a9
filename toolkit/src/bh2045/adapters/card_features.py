"""What is printed on the cards that matter most, which version 2 adds to an observation."""

from collections.abc import Sequence
from functools import lru_cache

import bh2045_core as bh
from bh2045.adapters.cells import FLAG, count, pack, slots
from bh2045.adapters.layout import CARD_SLOTS

_MOST_HITS = 4
_BLANK = bh.Card("blank", "Blank")


class CardFeatures:
    """Describes any card by its printed values, and never by its id."""

    def __init__(self, ruleset: bh.Ruleset) -> None:
        self._ruleset = ruleset
        self.names = tuple(self._features(_BLANK))
        self.of = lru_cache(maxsize=4096)(self._packed)

    def encode(self, view: bh.View, seat: int) -> tuple[bytes, ...]:
        own = view.sides[seat]
        faced = None if own.opponent is None else _top_card(view.sides[own.opponent])
        return (
            *map(self.of, (faced, _top_card(own), own.on_deck)),
            self._slots(own.hand),
            self._slots(own.in_play),
            self._slots(for_sale := view.buy_row + view.reserved),
            _prices(for_sale, view.prices),
        )

    def _slots(self, cards: Sequence[bh.Card]) -> bytes:
        return slots([*map(self.of, cards)], CARD_SLOTS, len(self.names))

    def _packed(self, card: bh.Card | None) -> bytes:
        return b"".join(self._features(card).values()) if card else FLAG[False] * len(self.names)

    def _features(self, card: bh.Card) -> dict[str, bytes]:
        rules = self._ruleset
        actions = [side for action in card.actions for side in rules.sides(action)]
        words = [word for action in actions for word in action.args]
        used = {action.keyword for action in actions}
        keywords = [keyword for name, keyword in rules.keywords.items() if name in used]
        return {
            "present": FLAG[True],
            **{f"type.{each}": FLAG[card.type == each] for each in bh.CardType},
            **{f"speed.{each}": FLAG[card.speed == each] for each in bh.Speed},
            "pinch_hit": FLAG[card.pinch_hit],
            "cost": count(card.cost or 0),
            "revenue": count(card.revenue),
            **{f"hits.{hit}": _hits(card.hits.count(hit)) for hit in bh.Hit},
            **{f"action_hits.{hit}": _hits(words.count(hit)) for hit in bh.Hit},
            "defensive": FLAG[any(keyword.defensive for keyword in keywords)],
            "glove": FLAG[any(keyword.glove for keyword in keywords)],
            "conditional": FLAG[any(action.condition for action in actions)],
            **{f"keyword.{name}": FLAG[name in used] for name in sorted(rules.keywords)},
        }


def _top_card(side: bh.SideView) -> bh.Card | None:
    return side.save_card or (side.in_play[-1] if side.in_play else None)


@lru_cache
def _prices(cards: tuple[bh.Card, ...], changed: tuple[tuple[str, int], ...]) -> bytes:
    prices = dict(changed)
    return slots([count(prices.get(card.id, card.cost or 0)) for card in cards], CARD_SLOTS, 1)


def _hits(number: int) -> bytes:
    return pack([min(number, _MOST_HITS) / _MOST_HITS])
