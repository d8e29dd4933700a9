"""Working with the Free Agent deck, the Buy Row, and the revenue that buys from it."""

from collections.abc import Iterable
from operator import index

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.mistakes import check_seats
from bh2045_core.engine.table import Table
from bh2045_core.events import DeckShuffled, FreeAgentBuried, RevenueGained
from bh2045_core.events.cached import BuyRowFilled, Checked, FreeAgentShown
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.terms import CardType


def _take(table: Table, showing: Showing) -> Card | None:
    table.chance.turn_up(table.market.deck[:1], None, showing)
    return table.market.take()


def check(table: Table, wanted: CardType) -> bool:
    """Make a Check for a type (1.5), and say whether it succeeded."""
    wanted = CardType(wanted.lower())
    card = _take(table, Showing.CHECK)
    if card:
        table.market.bury(card)
    success = card is not None and card.type == wanted
    table.emit(Checked(wanted, card, success))
    return success


def take_free_agent(table: Table) -> Card | None:
    """Turn up the top Free Agent, if there is one. The caller must put it somewhere."""
    if card := _take(table, Showing.TOP):
        table.emit(FreeAgentShown(card))
    return card


def bury(table: Table, card: Card) -> None:
    """Put a Free Agent that you have turned up at the bottom of the deck."""
    table.market.bury(card)
    table.emit(FreeAgentBuried(card))


def reserve_free_agents(table: Table, count: int) -> None:
    """Lay the top Free Agents beside the row for the current buyer, without refill."""
    for _ in range(count):
        if card := take_free_agent(table):
            table.market.reserved += (card,)


def shuffle_free_agents(table: Table) -> None:
    """Put any reserved cards back in the deck, and shuffle it."""
    market = table.market
    returned, market.reserved = market.reserved, ()
    market.glimpsed = market.glimpsed.union(market.known_bottom(), returned)
    market.buried, market.arranged, market.sightings = 0, 0, ()
    market.deck += returned
    table.chance.shuffle_pile(market.deck, None, "deck")
    table.emit(DeckShuffled(returned))


def fill_row(table: Table, row: int, count: int) -> None:
    """Lay cards in a Buy Row, as far as the deck allows (5.5)."""
    while count and (card := _take(table, Showing.ROW)):
        count -= 1
        table.market.rows[row].append(card)
        table.emit(BuyRowFilled(row, card))


def replace_in_row(table: Table, cards: Iterable[Card]) -> None:
    """Put cards from the Buy Row under the deck, and fill their places."""
    old = list(cards)
    for card in old:
        table.market.row.remove(card)
        bury(table, card)
    fill_row(table, table.market.row_in_use, len(old))


def add_revenue(table: Table, seat: int, amount: int, source: str) -> None:
    """Change what a side can spend in this Buy Round, down to 0 at the least.

    During a mini-game it counts in the Buy Round that follows, and lapses if there is none. The
    source is for the play-by-play: plain text, or a `Reason`.
    """
    check_seats([seat := index(seat)], len(table.sides))
    side, amount = table.sides[seat], index(amount)
    if side.in_buy_round:
        amount = max(amount, -side.revenue)
        side.revenue += amount
    else:
        side.bonus_revenue += amount
    table.emit(RevenueGained(seat, amount, *text_and_code(source)))
