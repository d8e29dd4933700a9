"""Looking at face-down cards, reordering them in secret, and showing them (1.6)."""

from collections.abc import Iterable

from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.events import Reordered, SawCards, SawHand, Shown
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.reasons import Reason


def look_at_hand(play: Play) -> None:
    """Look at the opponent's hand. Your views and samples then allow for what you saw."""
    opponent = play.opponent
    if not opponent.hand:
        play.fail(Reason("the opponent has no cards in hand", "no-hand"))
        return
    hand = tuple(sorted(opponent.hand, key=by_id))
    opponent.tracker.show(hand, play.seat)
    play.table.emit(SawHand(play.seat, opponent.seat, hand))


def _owner(table: Table, cards: list[Card]) -> Side | None:
    """Find the side that has all these cards face down, or `None` for the Free Agent deck."""
    for side in table.sides:
        if set(cards) <= set(side.face_down):
            return side
    if not set(cards) <= set(table.market.deck):
        raise ValueError("the cards must all be face down: one side's, or the Free Agent deck's")
    return None


def _sight(play: Play, owner: Side | None, cards: list[Card]) -> None:
    if owner:
        owner.tracker.show(cards, play.seat)
    else:
        play.table.market.sightings += tuple([(play.seat, card) for card in cards])


def look_at_cards(play: Play, cards: Iterable[Card]) -> None:
    """Look in secret at face-down cards of one side, or of the Free Agent deck.

    `look_at_cards(play, play.side.lineup[:3])` shows you the top three of your Lineup. Your views
    and samples then know where they are, and others learn only that you looked.
    """
    if not (seen := list(cards)):
        play.fail(Reason("there is no card to look at", "no-card"))
        return
    owner = _owner(play.table, seen)
    if owner and owner is not play.side and not set(seen).isdisjoint(owner.hand):
        seen.sort(key=by_id)  # The order of a hand would tell how it was drawn.
    _sight(play, owner, seen)
    play.table.emit(SawCards(play.seat, owner.seat if owner else None, tuple(seen)))


def reorder_cards(play: Play, cards: Iterable[Card]) -> None:
    """Put cards of one Lineup, or of the deck, back into their places in this order, top first.

    Only you know the order. Others are taken to know which places it concerns.
    """
    table, order = play.table, list(cards)
    if not order:
        return
    owner = _owner(table, order)
    pile = owner.lineup if owner else table.market.deck
    places = [place for place, card in enumerate(pile) if card in order]
    if len(places) != len(order):
        raise ValueError("the cards must all be in one Lineup or in the deck, and be named once")
    if owner and len(order) > 1:
        owner.tracker.lose_sight(order, play.seat)
        owner.tracker.mix(order, owner.face_down)
        owner.tracker.settle_mixes(owner.lineup, owner.face_down[len(owner.lineup) :])
    elif len(order) > 1:
        table.market.mix(places)
    for place, card in zip(places, order, strict=True):
        pile[place] = card
    _sight(play, owner, order)
    table.emit(Reordered(play.seat, owner.seat if owner else None, tuple(order)))


def show(play: Play, what: str | Card | Iterable[Card]) -> None:
    """Show everybody some face-down cards on purpose, or tell them a fact about any, in words.

    Cards stay where they are, and views and samples then know of them. They know nothing of a
    fact. Either way, `verify` does not take it for a leak.
    """
    table = play.table
    if isinstance(what, str):
        table.emit(Shown(play.seat, (), what))
        return
    cards = [what] if isinstance(what, Card) else list(what)
    for card in cards:
        owner = next((side for side in table.sides if card in side.face_down), None)
        if owner:
            owner.tracker.follow(card)
            if card is owner.on_deck:
                owner.tracker.on_deck_batches = owner.tracker.batches_of([card])
        elif card in table.market.deck:
            everybody = (*range(len(table.sides)), None)
            table.market.sightings += tuple([(seat, card) for seat in everybody])
    if cards:
        table.emit(Shown(play.seat, tuple(cards), ""))
