"""Moving a team's cards, while keeping track of who has seen what."""

from collections.abc import Iterable
from typing import Literal

from bh2045_core.events import CardsMoved, Drew, SawHand
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.state.play import Play
from bh2045_core.state.shared import DrewOne, LineupShuffled
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table

_PILE_NAMES = {"lineup": "Lineup", "hand": "hand", "dugout": "Dugout"}


def shuffle_into_lineup(table: Table, side: Side, cards: list[Card]) -> None:
    """Make a new Lineup of these cards, and empty the list that held them."""
    side._trail.hide(cards)
    side.lineup = table.chance.shuffled(cards, f"lineup {side.seat}")
    table.emit(LineupShuffled(side.seat, len(cards)))
    cards.clear()


def can_draw(side: Side) -> bool:
    return bool(side.lineup or side.dugout)


def take(table: Table, side: Side, count: int) -> list[Card]:
    """Take cards off the Lineup, shuffling the Dugout only when it runs out (1.3)."""
    cards = side.lineup[:count]
    del side.lineup[:count]
    if len(cards) < count and side.dugout:
        shuffle_into_lineup(table, side, side.dugout)
        cards += take(table, side, count - len(cards))
    return cards


def add_to_hand(table: Table, side: Side, cards: list[Card]) -> None:
    if side.on_deck:
        # New cards cannot be the one On Deck, and must not widen what onlookers think it is.
        side._trail.on_deck_batches &= side._trail.batches_of([*side.hand, side.on_deck])
    side.hand += cards
    if cards:
        table.emit((DrewOne if len(cards) == 1 else Drew)(side.seat, tuple(cards)))


def draw(play: Play, count: int = 1) -> None:
    """Draw cards into your hand, as far as the Lineup and Dugout allow."""
    if play.side.automatic:
        play.fail("an automatic team has no hand")
    else:
        add_to_hand(play.table, play.side, take(play.table, play.side, count))


def move_cards(play: Play, cards: Iterable[Card], to: Literal["lineup", "hand", "dugout"]) -> None:
    """Show cards from your Lineup, hand or Dugout, and put them in one of those piles.

    Cards that go to the Lineup go on top, one at a time.
    """
    side, moved = play.side, tuple(cards)
    if not moved:
        return
    play.table.emit(CardsMoved(side.seat, moved, _PILE_NAMES[to]))
    for card in moved:
        piles = [pile for pile in (side.lineup, side.hand, side.dugout) if card in pile]
        if not piles:
            raise ValueError(f"{card} is not in the Lineup, hand or Dugout of seat {side.seat}")
        piles[0].remove(card)
        side._trail.follow(card)
        pile = getattr(side, to)
        pile.insert(0 if to == "lineup" else len(pile), card)


def look_at_hand(play: Play) -> None:
    """Look at the opponent's hand. Your views and samples then allow for what you saw."""
    opponent = play.opponent
    if not opponent.hand:
        play.fail("the opponent has no cards in hand")
        return
    hand = tuple(sorted(opponent.hand, key=by_id))
    opponent._trail.show(hand, play.seat)
    play.table.emit(SawHand(play.seat, opponent.seat, hand))
