"""What an observer knows of the face-down cards and of plugins' memories (1.6).

Views and samples are both built from what this module returns, and from face-up cards.
"""

from bisect import insort
from collections.abc import Iterator
from typing import NamedTuple

from bh2045_core.extending.memory import Memory
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.state.face_down import NEVER_SEEN
from bh2045_core.state.seats import REFEREE, Observer
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table


class FaceDown(NamedTuple):
    """One side's face-down cards, as one observer knows them. An `int` is a batch (see `Trail`).

    Attributes:
        lineup: For each place, the card if it is known, or else the batch that it belongs to.
        hand: The cards known to be in the hand.
        on_deck: The On Deck card, if there is one and it is known.
        drawn: The batches of the other cards in the hand and On Deck, in rising order.
        on_deck_batches: Those of them to which an unknown On Deck card might belong.
        batches: The cards of each batch whose places are unknown, in order of id. A card
            that the observer alone tracks is a batch with a number below 0.
        mixes: For each mix, the batches of the cards in it whose places are unknown.
    """

    lineup: list[Card | int]
    hand: list[Card]
    on_deck: Card | None
    drawn: list[int]
    on_deck_batches: frozenset[int]
    batches: dict[int, list[Card]]
    mixes: dict[int, list[int]]


def face_down(side: Side, observer: Observer) -> FaceDown:
    if observer is REFEREE:
        return FaceDown([*side.lineup], side.hand[:], side.on_deck, [], frozenset(), {}, {})
    trail = side._trail
    located = {card for seat, card in trail.sightings if seat == observer}
    batches: dict[int, list[Card]] = {}
    mixes: dict[int, list[int]] = {}
    origins = dict(trail.origins)
    own = [card for seat, card in trail.tracked if seat == observer]
    may_be_on_deck = set(trail.on_deck_batches)

    def batch(card: Card) -> int:
        number = place = trail.batches.get(card, NEVER_SEEN)
        if card in own:
            number = -1 - own.index(card)
            may_be_on_deck.update([number] if place in trail.on_deck_batches else [])
        elif card in origins:
            number = origins[card]
        batches.setdefault(number, []).append(card)
        if card not in origins:
            return number
        insort(mixes.setdefault(place, []), number)
        return place

    lineup: list[Card | int] = [card if card in located else batch(card) for card in side.lineup]
    if observer == side.seat:
        hand, on_deck, drawn = side.hand[:], side.on_deck, []
    else:
        hand = sorted([card for card in side.hand if card in located], key=by_id)
        on_deck = side.on_deck if side.on_deck in located else None
        held = [*side.hand, side.on_deck] if side.on_deck else side.hand
        drawn = sorted([batch(card) for card in held if card not in located])
    for cards in batches.values():
        cards.sort(key=by_id)
    possible = may_be_on_deck.intersection(drawn) if side.on_deck and not on_deck else ()
    return FaceDown(lineup, hand, on_deck, drawn, frozenset(possible), batches, mixes)


def memories(
    table: Table, observer: Observer
) -> Iterator[tuple[type[Memory], int | None, Memory | None, bool]]:
    """Yield each memory's class, its seat, the part that is known, and whether that is all."""
    stored = list(table._memory.items())
    stored.sort(key=lambda item: (item[0][0].kind, -1 if item[0][1] is None else item[0][1]))
    for (kind, seat), memory in stored:
        if kind.public or observer is REFEREE or (seat is not None and seat == observer):
            yield kind, seat, memory, True
        else:
            yield kind, seat, memory.masked(observer), False
