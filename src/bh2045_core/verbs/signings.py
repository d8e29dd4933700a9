"""Changing a team: a card joins it, and another goes to the Minors."""

from collections.abc import Sequence
from operator import index

from bh2045_core.engine.integrity import every_card
from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardRemoved, Signed
from bh2045_core.events.cached import Demoted
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.moves import Move, moves_with
from bh2045_core.verbs.free_agents import fill_row
from bh2045_core.verbs.piles import leave_play

demotion = moves_with("demote")


def join_team(side: Side, card: Card, price: int) -> None:
    """Put a card on top of the Lineup. The side then owes a demotion."""
    side.revenue -= price
    side.purchases += (card,)
    side.lineup.insert(0, card)
    side.tracker.follow(card)


def leave_market(table: Table, card: Card) -> None:
    """Take a card from beside the Buy Row, or from the row, which is refilled (5.3)."""
    market = table.market
    if card in market.reserved:
        market.reserved = tuple([each for each in market.reserved if each is not card])
    else:
        market.rows[market.row_in_use].remove(card)
        fill_row(table, market.row_in_use, 1)


def sign(play: Play, card: Card, price: int = 0) -> None:
    """Put a card on top of your Lineup: one that is for sale, in your Minors, or just turned up.

    The price comes out of your revenue. Unless you `demote` a card at once, you are asked for one
    after the current step, so that the team keeps 15.
    """
    table, side = play.table, play.side
    if not 0 <= (price := index(price)) <= side.revenue:
        raise ValueError(f"seat {side.seat} has {side.revenue} revenue, and cannot pay {price}")
    for_sale = card in table.market.row or card in table.market.reserved
    if card in side.minors:
        side.minors.remove(card)
    elif not for_sale and card in every_card(table):
        raise ValueError(f"{card} is not for sale, in the Minors of seat {side.seat} or turned up")
    join_team(side, card, price)
    table.emit(Signed(side.seat, card, price))
    if for_sale:
        leave_market(table, card)
    table.then(MakeRoom(side.seat, card))


def demote(play: Play, card: Card) -> None:
    """Send any card of your team to the Minors, in place of one that you have just signed.

    An automatic team has no Minors, so its card goes to the box.
    """
    table, side = play.table, play.side
    if not side.purchases:
        raise ValueError("a team keeps 15 cards, so sign a card before you demote one")
    piles = [pile for pile in (side.lineup, side.hand, side.dugout) if card in pile]
    if card in side.in_play:
        leave_play(table, side, card)
    elif card is side.on_deck:
        side.on_deck = None
    elif piles:
        piles[0].remove(card)
    else:
        raise ValueError(f"{card} is in no pile of the team of seat {side.seat}")
    settled = side.purchases.index(card) if card in side.purchases else -1
    side.purchases = tuple([c for c in side.purchases if c is not side.purchases[settled]])
    side.taken_back = tuple([each for each in side.taken_back if each is not card])
    if side.automatic:
        table.box += (card,)
    else:
        side.minors.append(card)
    table.emit((CardRemoved if side.automatic else Demoted)(side.seat, card))


class MakeRoom(Step):
    """Asks for a demotion, if a signing still lacks one."""

    kind = "make-room"
    seat: int
    card: Card

    def run(self, table: Table) -> None:
        if self.card in table.sides[self.seat].purchases:
            table.then(Release(self.seat))


class Release(Decision):
    """Which card gives way to one that was signed: one In Play in a Buy Round, or else any."""

    kind = "release"
    prompt = "Send a card to your Minors."

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        if side.in_buy_round and side.in_play:
            return [demotion(card.id) for card in side.in_play]
        cards = [card for card in side.team if card is not side.save_card and card in side.cards]
        return [demotion(card.id) for card in sorted(cards, key=by_id)]

    def automatic_move(self, table: Table, moves: Sequence[Move]) -> Move:
        side = table.sides[self.seat]  # The order of ids would tell of its unseen cards.
        in_order = (demotion(card.id) for card in (*side.dugout, *side.lineup[::-1]))
        return next((move for move in in_order if move in moves), moves[0])

    def choose(self, table: Table, move: Move) -> None:
        demote(Play(table, self.seat), table.ruleset.cards[move.args[0]])
