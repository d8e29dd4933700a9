"""Moving a team's cards, while keeping track of who has seen what."""

from collections.abc import Iterable
from typing import Literal

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved, Drew
from bh2045_core.events.cached import LineupShuffled
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.reasons import Reason
from bh2045_core.verbs.offense import set_threats
from bh2045_core.words import unknown

_PILE_NAMES = {"lineup": "Lineup", "hand": "hand", "dugout": "Dugout", "aside": "sidelines"}
_SPARE_CARDS = 2  # Beyond one for each turn: one On Deck, and one for an extra inning.


def shuffle_into_lineup(table: Table, side: Side, cards: list[Card]) -> None:
    """Make a new Lineup of these cards, and empty the list that held them."""
    side.tracker.hide(cards)
    side.lineup = cards.copy()
    table.chance.shuffle_pile(side.lineup, side.seat, f"lineup {side.seat}")
    table.emit(LineupShuffled(side.seat, len(cards)))
    cards.clear()


def can_draw(side: Side) -> bool:
    return bool(side.lineup or side.dugout)


def take(table: Table, side: Side, count: int, showing: Showing = Showing.DRAW) -> list[Card]:
    """Take cards off the Lineup, shuffling the Dugout only when it runs out (1.3)."""
    cards = side.lineup[:count]
    table.chance.turn_up(cards, side.seat, showing)
    del side.lineup[:count]
    if len(cards) < count and side.dugout:
        shuffle_into_lineup(table, side, side.dugout)
        cards += take(table, side, count - len(cards), showing)
    return cards


def add_to_hand(table: Table, side: Side, cards: list[Card], leaving: Card | None = None) -> None:
    """Put cards in the hand. One that is `leaving` it is on its way to On Deck."""
    if side.on_deck:
        # New cards cannot be the one On Deck, and must not widen what onlookers think it is.
        side.tracker.on_deck_batches &= side.tracker.batches_of([*side.hand, side.on_deck])
    side.hand += cards
    if side.tracker.origins:
        side.tracker.settle_mixes(
            side.lineup, [*side.hand, *filter(None, [side.on_deck or leaving])]
        )
    if cards:
        table.emit(Drew(side.seat, tuple(cards)))


def draw(play: Play, count: int = 1) -> None:
    """Draw cards into your hand, as far as the Lineup and Dugout allow."""
    if play.side.automatic:
        play.fail(Reason("an automatic team has no hand", "no-hand"))
    else:
        add_to_hand(play.table, play.side, take(play.table, play.side, count))


def leave_play(table: Table, side: Side, card: Card) -> None:
    """Take a card from In Play. Any that comes to the top does nothing and threatens nothing."""
    if card is side.in_play[-1] and not side.save_card:
        set_threats(table, side, ())
        side.clear_batter()
        side.idle = side.has_placed = True
    side.in_play.remove(card)


def take_out(table: Table, side: Side, card: Card) -> None:
    """Take a card from whichever of its team's piles it is in."""
    table.chance.turn_up([card], side.seat, Showing.MOVE)
    piles = [pile for pile in (side.lineup, side.hand, side.dugout, side.aside) if card in pile]
    if piles:
        piles[0].remove(card)
    elif card in side.in_play:
        leave_play(table, side, card)
    elif card is side.on_deck:
        side.on_deck = None
    else:
        raise ValueError(f"{card} is in no pile of the team of seat {side.seat}")


def cards_to_spare(table: Table, side: Side) -> int:
    """Count the cards that a team can do without, and still play a mini-game (16.16)."""
    needed: int = (table.options["hand_size"] or table.options["turns"]) + _SPARE_CARDS
    return max(len(side.team) - len(side.aside) - needed, 0)


def discard(play: Play, card: Card) -> None:
    """Put a card from In Play, your hand or your Lineup in your Dugout, as `move_cards` does."""
    move_cards(play, [card], "dugout")


def move_cards(play: Play, cards: Iterable[Card], to: Literal["lineup", "hand", "dugout"]) -> None:
    """Show cards from any pile of your team, and put them in your Lineup, hand or Dugout.

    Cards that go to the Lineup go on top, one at a time. One that leaves play earns nothing, and
    if it was on top its threats and unresolved actions go with it.
    """
    if to not in ("lineup", "hand", "dugout"):
        raise ValueError(unknown("pile", to, ("lineup", "hand", "dugout")))
    _move(play, tuple(cards), to)


def set_aside(play: Play, cards: Iterable[Card]) -> tuple[Card, ...]:
    """Lay cards of your team face up, out of the game until `bring_back`, and return them.

    A team keeps enough cards to play, so the last of those named may stay where they are.
    """
    side = play.side
    wanted = [card for card in dict.fromkeys(cards) if card not in side.aside]
    _move(play, moved := tuple(wanted[: cards_to_spare(play.table, side)]), "aside")
    return moved


def bring_back(play: Play, to: Literal["lineup", "hand", "dugout"] = "dugout") -> None:
    """Bring back all the cards that you have set aside. `move_cards` brings back only some."""
    move_cards(play, play.side.aside, to)


def _move(play: Play, cards: tuple[Card, ...], to: str) -> None:
    table, side = play.table, play.side
    table.chance.turn_up(cards, side.seat, Showing.MOVE)
    if cards:
        table.emit(CardsMoved(side.seat, cards, _PILE_NAMES[to], to))
    for card in cards:
        take_out(table, side, card)
        side.tracker.follow(card)
        pile = getattr(side, to)
        pile.insert(0 if to == "lineup" else len(pile), card)
