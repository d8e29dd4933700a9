"""Looking at face-down cards, reordering them in secret, and showing them (1.6)."""

from collections.abc import Iterable

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.events import Reordered, SawCards, SawHand, Shown
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.reasons import Reason


def look_at_hand(play: Play) -> None:
    """Look at the opponent's hand. Your views and samples then allow for what you saw."""
    opponent = play.opponent
    if not opponent.hand:
        play.fail(Reason("the opponent has no cards in hand", "no-hand"))
        return
    play.table.chance.turn_up(opponent.hand, opponent.seat, Showing.HAND, play.seat)
    hand = tuple(sorted(opponent.hand, key=by_id))
    opponent.tracker.show(hand, play.seat)
    play.table.emit(SawHand(play.seat, opponent.seat, hand))


def _holders(play: Play, owner: int | None) -> list[Side]:
    """Two teams may have the same card, so the acting side is tried first."""
    if owner is not None:
        return [Play(play.table, owner).side]
    return sorted(
        play.table.sides, key=lambda side: (side is not play.side, side is not play.opponent)
    )


def _owner(play: Play, cards: list[Card], owner: int | None) -> Side | None:
    """Find the side that has all these cards face down, or `None` for the Free Agent deck."""
    for side in _holders(play, owner):
        if set(cards) <= set(side.face_down):
            return side
    if owner is not None or not set(cards) <= set(play.table.market.deck):
        raise ValueError("the cards must all be face down: one side's, or the Free Agent deck's")
    return None


def _sight(play: Play, side: Side | None, cards: list[Card]) -> None:
    if side:
        side.tracker.show(cards, play.seat)
    else:
        play.table.market.sightings += tuple([(play.seat, card) for card in cards])


def look_at_cards(play: Play, cards: Iterable[Card], owner: int | None = None) -> None:
    """Look in secret at face-down cards of one side, or of the Free Agent deck.

    `look_at_cards(play, play.side.lineup[:3])` shows you the top three of your Lineup. Your views
    and samples then know where they are, and others learn only that you looked. Where two teams
    may have the same cards, name the seat of their `owner`; so too in `reorder_cards` and `show`.
    """
    if not (seen := list(cards)):
        play.fail(Reason("there is no card to look at", "no-card"))
        return
    side = _owner(play, seen, owner)
    play.table.chance.turn_up(seen, side.seat if side else None, Showing.LOOK, play.seat)
    if side and side is not play.side and not set(seen).isdisjoint(side.hand):
        seen.sort(key=by_id)  # The order of a hand would tell how it was drawn.
    _sight(play, side, seen)
    play.table.emit(SawCards(play.seat, side.seat if side else None, tuple(seen)))


def reorder_cards(play: Play, cards: Iterable[Card], owner: int | None = None) -> None:
    """Put cards of one Lineup, or of the deck, back into their places in this order, top first.

    Only you know the order. Others are taken to know which places it concerns.
    """
    table, order = play.table, list(cards)
    if not order:
        return
    side = _owner(play, order, owner)
    pile = side.lineup if side else table.market.deck
    places = [place for place, card in enumerate(pile) if card in order]
    if len(places) != len(order):
        raise ValueError("the cards must all be in one Lineup or in the deck, and be named once")
    table.chance.turn_up(order, side.seat if side else None, Showing.LOOK, play.seat)
    if side and len(order) > 1:
        side.tracker.lose_sight(order, play.seat)
        side.tracker.mix(order, side.face_down)
        side.tracker.settle_mixes(side.lineup, side.face_down[len(side.lineup) :])
    elif len(order) > 1:
        table.market.mix(places)
    for place, card in zip(places, order, strict=True):
        pile[place] = card
    _sight(play, side, order)
    table.emit(Reordered(play.seat, side.seat if side else None, tuple(order)))


def show(play: Play, what: str | Card | Iterable[Card], owner: int | None = None) -> None:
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
        side = next((each for each in _holders(play, owner) if card in each.face_down), None)
        table.chance.turn_up([card], side.seat if side else None, Showing.LOOK)
        if side:
            side.tracker.follow(card)
            if card is side.on_deck:
                side.tracker.on_deck_batches = side.tracker.batches_of([card])
        elif card in table.market.deck:
            everybody = (*range(len(table.sides)), None)
            table.market.sightings += tuple([(seat, card) for seat in everybody])
    if cards:
        table.emit(Shown(play.seat, tuple(cards), ""))
