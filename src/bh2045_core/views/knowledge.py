"""What an observer knows of the face-down cards (1.6).

Views and samples are both built from what this module returns, and from face-up cards.
"""

from bisect import insort
from typing import TypeAlias

import attrs

from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.state.face_down import NEVER_SEEN
from bh2045_core.state.seats import REFEREE, Observer
from bh2045_core.state.side import Side

Placed: TypeAlias = tuple[list[Card | None], list[Card], Card | None, list[Card]]
"""The known cards in the Lineup, in the hand, On Deck, and in one of those two."""

_NONE = frozenset[int]()


@attrs.define
class FaceDown:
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
        return FaceDown([*side.lineup], side.hand[:], side.on_deck, [], _NONE, {}, {})
    trail, located = side._trail, side._trail.seen_by(observer)
    hand, on_deck = side.hand[:], side.on_deck
    held: list[Card] = []  # The unknown cards of the hand and On Deck.
    if observer != side.seat:
        hand, on_deck, held = [], None, [*hand, on_deck] if on_deck else hand
        if located:
            hand = sorted([card for card in side.hand if card in located], key=by_id)
            on_deck = side.on_deck if side.on_deck in located else None
            held = [card for card in held if card not in located]
    unknown = held + ([c for c in side.lineup if c not in located] if located else side.lineup)
    unknown.sort(key=by_id)
    places: dict[Card, int] = {}
    batches: dict[int, list[Card]] = {}
    batch_of, may_be_on_deck = trail.batches.get, trail.on_deck_batches
    for card in unknown:
        places[card] = batch = batch_of(card, NEVER_SEEN)
        if batch in batches:
            batches[batch].append(card)
        else:
            batches[batch] = [card]
    mixes: dict[int, list[int]] = {}
    if trail.tracked or trail.origins:
        batches, mixes, may_be_on_deck = _refine(side, observer, places)
    drawn = sorted(map(places.__getitem__, held)) if held else []
    possible = may_be_on_deck.intersection(drawn) if side.on_deck and not on_deck else _NONE
    lineup = list(map(places.get, side.lineup, side.lineup))
    return FaceDown(lineup, hand, on_deck, drawn, possible, batches, mixes)


def _refine(
    side: Side, observer: Observer, places: dict[Card, int]
) -> tuple[dict[int, list[Card]], dict[int, list[int]], frozenset[int]]:
    """Allow for mixes, and give each card that the observer alone tracks a batch of its own."""
    trail = side._trail
    batches: dict[int, list[Card]] = {}
    mixes: dict[int, list[int]] = {}
    origins, may_be_on_deck = dict(trail.origins), trail.on_deck_batches
    own = [card for seat, card in trail.tracked if seat == observer]
    for card, place in places.items():
        batch = -1 - own.index(card) if card in own else origins.get(card, place)
        batches.setdefault(batch, []).append(card)
        if card in own and place in trail.on_deck_batches:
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
    trail = side._trail
    if (
        observer is REFEREE
        or trail.tracked
        or trail.origins
        or (trail.sightings and observer != side.seat and trail.seen_by(observer))
    ):
        return placed_by_batch(side, observer)
    # The usual case, made quick: nobody but the owner has looked at a card, or reordered any.
    batch_of, followed = trail.batches.get, trail.followed
    if observer == side.seat:
        seen = trail.seen_by(observer)
        own = [c if batch_of(c) in followed or c in seen else None for c in side.lineup]
        return own, side.hand[:], side.on_deck, []
    lineup = [card if batch_of(card) in followed else None for card in side.lineup]
    held = [*side.hand, side.on_deck] if side.on_deck else side.hand
    hand = [card for card in held if batch_of(card) in followed]
    if not hand:
        return lineup, hand, None, []
    possible = trail.on_deck_batches.intersection(map(batch_of, held)) if side.on_deck else ()
    either = [card for card in hand if batch_of(card) in possible]
    hand = sorted([card for card in hand if card not in either], key=by_id)
    return _with_on_deck(lineup, hand, either, len(possible))


def placed_by_batch(side: Side, observer: Observer) -> Placed:
    """As `placed`, in any case."""
    known, public = face_down(side, observer), side._trail.followed
    followed = {b: cards[0] for b, cards in known.batches.items() if b < 0 or b in public}
    lineup = [followed.get(at) if isinstance(at, int) else at for at in known.lineup]
    hand, either = known.hand, list[Card]()
    for batch in followed.keys() & known.drawn:
        (either if batch in known.on_deck_batches else hand).append(followed[batch])
    if known.drawn:
        hand.sort(key=by_id)
    if known.on_deck:
        return lineup, hand, known.on_deck, []
    return _with_on_deck(lineup, hand, either, len(known.on_deck_batches))


def _with_on_deck(
    lineup: list[Card | None], hand: list[Card], either: list[Card], batches: int
) -> Placed:
    """A card is On Deck for certain if its batch is the only one that can be."""
    if len(either) == batches == 1:
        return lineup, hand, either[0], []
    return lineup, hand, None, sorted(either, key=by_id)
