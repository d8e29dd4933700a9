"""Repeatable chance, and the points at which a dealer can take its place."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache, partial
from hashlib import blake2b, shake_128
from struct import Struct
from typing import NamedTuple, TypeVar

import attrs

from bh2045_core.pieces.cards import Card

T = TypeVar("T")


class Showing(Enum):
    """How face-down cards come to be seen, as the dealer is asked about it."""

    DRAW = "Which card does {owner} draw?"
    TURN = "Which card does {owner} play from its Lineup?"
    TOP = "Which card is turned up from {pile}?"
    CHECK = "Which card does the Check turn up?"
    ROW = "Which card joins the Buy Row?"
    HAND = "Which cards does {owner} hold?"
    LOOK = "Which card lies at place {place} of {pile}?"
    MOVE = "Which card leaves place {place} of {pile}?"


class Pool(NamedTuple):
    """Face-down cards that may lie in each other's places.

    The owner is a seat, or `None` for the deck with any team that was dealt from it unseen.
    """

    owner: int | None
    cards: frozenset[Card]


class Unseen(NamedTuple):
    """The cards that the dealer has yet to name. Until then they lie in a stand-in order."""

    pools: tuple[Pool, ...] = ()
    in_deck: frozenset[Card] = frozenset()  # Those of the deck's pool that no team can have.


@lru_cache
def _tickets(size: int) -> Struct:
    return Struct(f"<{size}I")


@attrs.define(repr=False)
class Chance:
    """The game's only source of chance: a secret key, and a counter for each purpose.

    Each result is a hash of the key, the purpose and its counter. So it is the same on every
    Python, tells nothing of later results, and does not shift when another purpose draws more.
    """

    _key: str
    _counters: dict[str, int] = attrs.Factory(dict)

    def shuffled(self, items: Sequence[T], purpose: str) -> list[T]:
        """Return the items in random order. The purpose is any name for this use of chance."""
        turn = self._counters[purpose] = self._counters.get(purpose, 0) + 1
        size = len(items)
        source = f"{self._key} {turn} {purpose}".encode()
        # BLAKE2 starts quicker, but is only long enough for a team.
        stream = blake2b(source).digest() if size <= 16 else shake_128(source).digest(4 * size)
        shuffled = [*items]  # Each item takes the next ticket as its key. Floats sort faster.
        shuffled.sort(key=partial(next, map(float, _tickets(size).unpack_from(stream))))
        return shuffled

    def choice(self, items: Sequence[T], purpose: str) -> T:
        """Return one of the items at random."""
        return self.shuffled(items, purpose)[0]

    def some(self, items: Sequence[T], count: int, purpose: str) -> list[T]:
        # The first items of a shuffle, or the last for a count below 0.
        order = self.shuffled(items, purpose)
        return order[count:] if count < 0 else order[:count]

    def shuffle_pile(self, pile: list[Card], owner: int | None, purpose: str) -> None:
        # The pile is on the table already, and nobody sees its new order.
        pile[:] = self.shuffled(pile, purpose)

    def turn_up(
        self, cards: Sequence[Card], owner: int | None, showing: Showing, to: int | None = None
    ) -> None:
        # All are about to see these cards, or one seat, or who draws them. A seed has dealt them.
        return None

    def copy(self) -> "Chance":
        return Chance(self._key, self._counters.copy())


def seeded(seed: int, use: str) -> Chance:
    """Start chance from a seed. One seed gives unrelated results for different uses."""
    return Chance(blake2b(f"{use} {seed}".encode(), digest_size=16).hexdigest())
