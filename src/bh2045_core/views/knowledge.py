"""What an observer knows of the face-down cards (1.6).

Views and samples are both built from what this module returns, and from face-up cards.
"""

from bisect import insort
from typing import TypeAlias

import attrs

from bh2045_core.engine.seats import REFEREE, Observer
from bh2045_core.engine.side import Side
from bh2045_core.engine.tracker import NEVER_SEEN
from bh2045_core.pieces.cards import Card, by_id

Placed: TypeAlias = tuple[list[Card | None], list[Card], Card | None, list[Card]]
"""The known cards in the Lineup, in the hand, On Deck, and in one of those two."""

_NONE = frozenset[int]()


@attrs.define
class FaceDown:
    """One side's face-down cards, as one observer knows them. An `int` is a batch (see `Tracker`).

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


def face_down(side: Side, observer: int | None) -> FaceDown:
    tracker, located = side.tracker, side.tracker.seen_by(observer)
    hand, on_deck = side.hand[:], side.on_deck
    held: list[Card] = []  # The unknown cards of the hand and On Deck.
    if observer != side.seat:
        hand = sorted([card for card in side.hand if card in located], key=by_id)
        on_deck = side.on_deck if side.on_deck in located else None
        held = [card for card in (*side.hand, side.on_deck) if card and card not in located]
    unknown = held + [card for card in side.lineup if card not in located]
    unknown.sort(key=by_id)
    places = {card: tracker.batches.get(card, NEVER_SEEN) for card in unknown}
    batches, mixes, may_be_on_deck = _sort_into_batches(side, observer, places)
    drawn = sorted(map(places.__getitem__, held))
    possible = may_be_on_deck.intersection(drawn) if side.on_deck and not on_deck else _NONE
    lineup = list(map(places.get, side.lineup, side.lineup))
    return FaceDown(lineup, hand, on_deck, drawn, possible, batches, mixes)


def _sort_into_batches(
    side: Side, observer: Observer, places: dict[Card, int]
) -> tuple[dict[int, list[Card]], dict[int, list[int]], frozenset[int]]:
    """Allow for mixes, and give each card that the observer alone tracks a batch of its own."""
    tracker = side.tracker
    batches: dict[int, list[Card]] = {}
    mixes: dict[int, list[int]] = {}
    origins, may_be_on_deck = dict(tracker.origins), tracker.on_deck_batches
    own = [card for seat, card in tracker.tracked if seat == observer]
    for card, place in places.items():
        batch = -1 - own.index(card) if card in own else origins.get(card, place)
        batches.setdefault(batch, []).append(card)
        if card in own and place in tracker.on_deck_batches:
            may_be_on_deck |= {batch}
        if card in origins:
            insort(mixes.setdefault(place, []), batch)
        else:
            places[card] = batch
    return batches, mixes, may_be_on_deck


def placed(side: Side, observer: Observer) -> Placed:
    """Find the cards whose places are known: those seen, and those that were seen to move.

    A view leaves it to its reader to work out more by elimination.
    """
    if observer is REFEREE:
        return [*side.lineup], side.hand[:], side.on_deck, []
    tracker = side.tracker
    seen, followed, batch_of = tracker.seen_by(observer), tracker.followed, tracker.batches.get
    known = tracker.tracked_by(observer) + seen
    lineup = [c if batch_of(c) in followed or c in known else None for c in side.lineup]
    if observer == side.seat:
        return lineup, side.hand[:], side.on_deck, []
    held = [*side.hand, side.on_deck] if side.on_deck else side.hand
    hand = sorted([c for c in held if batch_of(c) in followed or c in known], key=by_id)
    if side.on_deck in seen:
        return lineup, [card for card in hand if card is not side.on_deck], side.on_deck, []
    if not (hand and side.on_deck):
        return lineup, hand, None, []
    candidates = [c for c in held if batch_of(c) in tracker.on_deck_batches and c not in seen]
    either = [card for card in hand if card in candidates]
    hand = [card for card in hand if card not in candidates]
    if len(either) == len(candidates) == 1:
        return lineup, hand, either[0], []
    return lineup, hand, None, either
