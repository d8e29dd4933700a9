"""The Buy Round (section 5)."""

from collections.abc import Sequence

from bh2045_core.events import CardsMoved
from bh2045_core.extending.memory import Lifetime
from bh2045_core.extending.steps import Decision, Step
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pipeline.replaceable import ReplacedStage
from bh2045_core.state.shared import (
    Bought,
    BuyingStarted,
    Demoted,
    InPlayCleared,
    Passed,
    RevenueCounted,
    shared,
)
from bh2045_core.state.side import Side
from bh2045_core.state.slips import check_seats
from bh2045_core.state.table import Table
from bh2045_core.verbs.free_agents import shuffle_free_agents
from bh2045_core.verbs.lots import order_by
from bh2045_core.verbs.piles import take
from bh2045_core.verbs.signings import join_team, leave_market

_BUY_FIRST = Move("buy-first")
_BUY_SECOND = Move("buy-second")
_LOT = Reason("buying", "buy-order")


class OpeningBuyRound(Step):
    """A Buy Round without a mini-game (5.6).

    Attributes:
        seats: Who takes part, the Visitor first.
    """

    kind = "opening-buy-round"
    seats: tuple[int, ...]

    def run(self, table: Table) -> None:
        check_seats(self.seats, len(table.sides))
        table.seats = self.seats
        for seat in self.seats:
            side = table.sides[seat]
            if not side.automatic:
                side.in_play += take(table, side, table.options["turns"])
                table._news.append(
                    CardsMoved(seat, tuple(side.in_play), "In Play stack", "in-play")
                )
        table._then(buy_round(self.seats[0]))
        table._then(CLEAR_TABLE)


class BuyRound(Step):
    """Counts revenue (5.1). `underdog` is the side that chooses the order on a tie."""

    kind = "buy-round"
    underdog: int

    def run(self, table: Table) -> None:
        buyers: tuple[int, ...] = ()
        for seat in table.seats:
            side = table.sides[seat]
            if side.automatic:
                continue
            buyers += (seat,)
            earners = {*side.in_play, *side._taken_back} if side._taken_back else side.in_play
            revenue = side.bonus_revenue
            for card in earners:
                revenue += card.revenue
            side.revenue = revenue if revenue > 0 else 0
            side.bonus_revenue, side._in_buy_round = 0, True
            table._news.append(RevenueCounted(seat, side.revenue))
            for hook in table._hooks.revenue_counted:
                hook(table, seat)
        usual = _order_buyers(buyers, self.underdog)
        if "buy-round" in table.ruleset._replaced:
            table._then(ReplacedStage("buy-round", (usual,)))
        elif table._queue is None and not table._hooks.event:
            usual.run(table)  # Nothing can come in between.
        else:
            table._then(usual)


class OrderBuyers(Step):
    """Settles who buys first (5.2, 7.10)."""

    kind = "order-buyers"
    buyers: tuple[int, ...]
    underdog: int

    def run(self, table: Table) -> None:
        if len(self.buyers) == 2:
            chooser, other = self.underdog, sum(self.buyers) - self.underdog
            if table.sides[other].revenue < table.sides[chooser].revenue:
                chooser, other = other, chooser
            table._agenda.append(_buy_order(chooser, other))
        else:
            revenue = {seat: table.sides[seat].revenue for seat in self.buyers}
            table.then(*map(StartBuying, order_by(table, revenue, _LOT)))


class BuyOrder(Decision):
    """Whether the poorer side buys first."""

    kind = "buy-order"
    prompt = "Choose who buys first."
    _has_fixed_labels = True
    other: int

    def moves(self, table: Table) -> Sequence[Move]:
        return _BUY_FIRST, _BUY_SECOND

    def choose(self, table: Table, move: Move) -> None:
        first, second = (self.seat, self.other) if move == _BUY_FIRST else (self.other, self.seat)
        table._agenda += _start_buying(second), _start_buying(first)


class StartBuying(Step):
    """A side's turn in a Buy Round: it buys, and then demotes.

    Attributes:
        seat: The buyer.
    """

    kind = "start-buying"
    seat: int

    def run(self, table: Table) -> None:
        table._news.append(BuyingStarted(self.seat))
        for hook in table._hooks.before_buying:
            hook(table, self.seat)
        table._then(_buy(self.seat))


class Buy(Decision):
    """Which Free Agent to buy next (5.3)."""

    kind = "buy"
    prompt = "Buy a Free Agent, or pass."
    skip_if_forced = True
    _has_fixed_labels = True

    def moves(self, table: Table) -> Sequence[Move]:
        side, market = table.sides[self.seat], table.market
        moves, revenue = [], side.revenue
        if len(side.purchases) < len(side.in_play):
            row = market.rows[market.row_in_use]
            cards = [*row, *market.reserved] if market.reserved else row
            if table._hooks.price:
                return self._at_their_prices(table, cards)
            for card in cards:
                if (card.cost or 0) <= revenue:
                    moves.append(card._moves.buy)
        moves.append(PASS)
        return moves

    def _at_their_prices(self, table: Table, cards: list[Card]) -> Sequence[Move]:
        revenue = table.sides[self.seat].revenue
        return [c._moves.buy for c in cards if table.price(self.seat, c) <= revenue] + [PASS]

    def label(self, table: Table, move: Move) -> str:
        if move == PASS:
            return "Stop buying"
        card = table.ruleset._cards[move.args[0]]
        return f"Buy {card} for {table.price(self.seat, card)}"

    def choose(self, table: Table, move: Move) -> None:
        side, args = table.sides[self.seat], move.args
        if not args:
            _finish_buying(table, side)
            return
        card = table.ruleset._cards[args[0]]
        price = table.price(self.seat, card) if table._hooks.price else card.cost or 0
        join_team(side, card, price)
        table._news.append(Bought(self.seat, card, price))
        leave_market(table, card)
        table._agenda.append(self)


def _finish_buying(table: Table, side: Side) -> None:
    """A side has bought all that it will, and owes a demotion for each card (5.4)."""
    table._news.append(
        Passed(side.seat, "stops buying" if side.purchases else "buys nothing", "buy")
    )
    for hook in table._hooks.after_buying:
        hook(table, side.seat)
    if table.market.reserved:
        shuffle_free_agents(table)
    side.revenue = 0
    for _ in side.purchases:
        table._then(_demote(side.seat))


class Demote(Decision):
    """Which In Play card goes to the Minors."""

    kind = "demote"
    prompt = "Send an In Play card to your Minors."
    skip_if_forced = True
    _has_fixed_labels = True

    def moves(self, table: Table) -> Sequence[Move]:
        return [card._moves.demote for card in table.sides[self.seat].in_play]

    def choose(self, table: Table, move: Move) -> None:
        side, card = table.sides[self.seat], table.ruleset._cards[move.args[0]]
        side.in_play.remove(card)
        side.minors.append(card)
        side.purchases = side.purchases[1:]
        table._news.append(Demoted(self.seat, card))


class ClearTable(Step):
    """The In Play cards go to the Dugouts, and the mini-game is forgotten (3.8)."""

    kind = "clear-table"

    def run(self, table: Table) -> None:
        for seat in table.seats:
            side = table.sides[seat]
            side.dugout += side.in_play
            side.in_play.clear()
            side._taken_back = ()
            side.revenue = side.bonus_revenue = 0
            side._in_buy_round = False
        table.stage, table.seats, table.home = None, (), None
        if table._memory:
            table._expire(Lifetime.MINI_GAME)
        table._news.append(InPlayCleared())


CLEAR_TABLE = ClearTable()
buy_round = shared(BuyRound)
_order_buyers = shared(OrderBuyers)
_buy_order = shared(BuyOrder)
_start_buying = shared(StartBuying)
_buy = shared(Buy)
_demote = shared(Demote)
