"""Changing a team: signings, demotions and transfers."""

from collections.abc import Sequence
from operator import index

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.integrity import every_card
from bh2045_core.engine.play import Play
from bh2045_core.engine.side import NOBODY, Side
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardRemoved, Signed, Transferred
from bh2045_core.events.cached import Demoted
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.moves import Move, moves_with
from bh2045_core.verbs.free_agents import fill_row
from bh2045_core.verbs.piles import cards_to_spare, take_out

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
    after the current step, so that the team keeps its size.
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
        raise ValueError("a team keeps its size, so sign a card before you demote one")
    take_out(table, side, card)
    settled = side.purchases.index(card) if card in side.purchases else -1
    side.purchases = tuple([c for c in side.purchases if c is not side.purchases[settled]])
    side.taken_back = tuple([each for each in side.taken_back if each is not card])
    if side.automatic:
        table.box += (card,)
    else:
        side.minors.append(card)
    table.emit((CardRemoved if side.automatic else Demoted)(side.seat, card))


def _obstacle(play: Play, card: Card, to: int | None) -> str | None:
    table, giver = play.table, play.side
    taker = Side(NOBODY, "") if to is None else Play(table, to).side
    if card in taker.cards or card in taker.minors:
        return f"seat {to} has one already"
    if card in giver.minors:
        return "an automatic team has no Minors" if taker.automatic else None
    if card not in giver.cards or card is giver.save_card or card in giver.purchases:
        return f"it is not free to leave the team of seat {giver.seat}"
    if card not in giver.aside and not cards_to_spare(table, giver):
        return f"seat {giver.seat} would have too few cards to play"
    return None


def can_transfer(play: Play, card: Card, to: int | None) -> bool:
    """Say whether `transfer` would allow this."""
    return _obstacle(play, card, to) is None


def transfer(play: Play, card: Card, to: int | None) -> None:
    """Give a card of your team to another seat, on top of its Lineup; or for `None`, to the box.

    One from your Minors goes to that seat's. Otherwise the teams change size, so a trade is two
    transfers. It is refused if that seat has the card already, or you would have too few to play.
    """
    if obstacle := _obstacle(play, card, to):
        raise ValueError(
            f"{card} cannot go to {'the box' if to is None else f'seat {to}'}: {obstacle}"
        )
    table, giver = play.table, play.side
    table.chance.turn_up([card], giver.seat, Showing.MOVE)
    table.emit(CardRemoved(giver.seat, card) if to is None else Transferred(giver.seat, to, card))
    if is_minor := card in giver.minors:
        giver.minors.remove(card)
    else:
        take_out(table, giver, card)
        giver.taken_back = tuple([each for each in giver.taken_back if each is not card])
        giver.transfers -= 1
    if to is None:
        table.box += (card,)
    elif is_minor:
        table.sides[to].minors.append(card)
    else:
        taker = table.sides[to]
        taker.lineup.insert(0, card)
        taker.tracker.follow(card)
        taker.transfers += 1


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
