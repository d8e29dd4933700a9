"""The Buy Round (section 5)."""

from collections.abc import Sequence

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.memory import Lifetime
from bh2045_core.engine.mistakes import check_seats
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved
from bh2045_core.events.cached import (
    Bought,
    BuyingStarted,
    Demoted,
    InPlayCleared,
    Passed,
    RevenueCounted,
)
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.moves import PASS, Move, moves_with
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pipeline.replaceable import Stage
from bh2045_core.verbs.free_agents import shuffle_free_agents
from bh2045_core.verbs.lots import order_by
from bh2045_core.verbs.piles import take
from bh2045_core.verbs.signings import Release, demotion, join_team, leave_market

_purchase = moves_with("buy")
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
                side.in_play += take(table, side, table.options["turns"], Showing.TOP)
                table.emit(CardsMoved(seat, tuple(side.in_play), "In Play stack", "in-play"))
        table.then(buy_round(self.seats[0]), CLEAR_TABLE)


class BuyRound(Step):
    """Counts revenue (5.1). `underdog` is the side that chooses the order on a tie."""

    kind = "buy-round"
    underdog: int

    def run(self, table: Table) -> None:
        buyers = tuple([seat for seat in table.seats if not table.sides[seat].automatic])
        for seat in buyers:
            side = table.sides[seat]
            earned = sum([card.revenue for card in {*side.in_play, *side.taken_back}])
            side.revenue = max(earned + side.bonus_revenue, 0)
            side.bonus_revenue, side.in_buy_round = 0, True
            table.emit(RevenueCounted(seat, side.revenue))
            for hook in table.ruleset.hooks.revenue_counted:
                hook(table, seat)
        table.then(_buying(buyers, self.underdog))


@cached
def _buying(buyers: tuple[int, ...], underdog: int) -> Stage:
    return Stage("buy-round", (OrderBuyers(buyers, underdog),))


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
            table.then(_buy_order(chooser, other))
        else:
            revenue = {seat: table.sides[seat].revenue for seat in self.buyers}
            table.then(*map(StartBuying, order_by(table, revenue, _LOT)))


class BuyOrder(Decision):
    """Whether the poorer side buys first."""

    kind = "buy-order"
    prompt = "Choose who buys first."
    other: int

    def moves(self, table: Table) -> Sequence[Move]:
        return _BUY_FIRST, _BUY_SECOND

    def choose(self, table: Table, move: Move) -> None:
        first, second = (self.seat, self.other) if move == _BUY_FIRST else (self.other, self.seat)
        table.then(_start_buying(first), _start_buying(second))


class StartBuying(Step):
    """A side's turn in a Buy Round: it buys, and then demotes.

    Attributes:
        seat: The buyer.
    """

    kind = "start-buying"
    seat: int

    def run(self, table: Table) -> None:
        table.emit(BuyingStarted(self.seat))
        for hook in table.ruleset.hooks.before_buying:
            hook(table, self.seat)
        table.then(_buy(self.seat))


class Buy(Decision):
    """Which Free Agent to buy next (5.3)."""

    kind = "buy"
    prompt = "Buy a Free Agent, or pass."
    skip_if_forced = True

    def moves(self, table: Table) -> Sequence[Move]:
        side, market = table.sides[self.seat], table.market
        has_room = len(side.purchases) < len(side.in_play)
        for_sale = (*market.row, *market.reserved) if has_room else ()
        affordable = [card for card in for_sale if table.price(self.seat, card) <= side.revenue]
        return [_purchase(card.id) for card in affordable] + [PASS]

    def label(self, table: Table, move: Move) -> str:
        if move == PASS:
            return "Stop buying"
        card = table.ruleset.cards[move.args[0]]
        return f"Buy {card} for {table.price(self.seat, card)}"

    def choose(self, table: Table, move: Move) -> None:
        side, args = table.sides[self.seat], move.args
        if not args:
            _finish_buying(table, side)
            return
        card = table.ruleset.cards[args[0]]
        price = table.price(self.seat, card)
        join_team(side, card, price)
        table.emit(Bought(self.seat, card, price))
        leave_market(table, card)
        table.then(self)


def _finish_buying(table: Table, side: Side) -> None:
    """A side has bought all that it will, and owes a demotion for each card (5.4)."""
    table.emit(Passed(side.seat, "stops buying" if side.purchases else "buys nothing", "buy"))
    for hook in table.ruleset.hooks.after_buying:
        hook(table, side.seat)
    if table.market.reserved:
        shuffle_free_agents(table)
    side.revenue = 0
    for _ in side.purchases:
        table.then(_demote(side.seat))


class Demote(Decision):
    """Which In Play card goes to the Minors."""

    kind = "demote"
    prompt = "Send an In Play card to your Minors."
    skip_if_forced = True

    def run(self, table: Table) -> None:
        # A house rule may have taken all the cards out of play.
        table.agenda.ask(table, self if table.sides[self.seat].in_play else Release(self.seat))

    def moves(self, table: Table) -> Sequence[Move]:
        return [demotion(card.id) for card in table.sides[self.seat].in_play]

    def choose(self, table: Table, move: Move) -> None:
        side, card = table.sides[self.seat], table.ruleset.cards[move.args[0]]
        side.in_play.remove(card)
        side.minors.append(card)
        side.purchases = side.purchases[1:]
        table.emit(Demoted(self.seat, card))


class ClearTable(Step):
    """The In Play cards go to the Dugouts, and the mini-game is forgotten (3.8)."""

    kind = "clear-table"

    def run(self, table: Table) -> None:
        for seat in table.seats:
            side = table.sides[seat]
            side.dugout += side.in_play
            side.in_play.clear()
            side.taken_back = ()
            side.revenue = side.bonus_revenue = 0
            side.in_buy_round = False
        table.stage, table.seats, table.home = None, (), None
        table.memories = table.memories.outliving(Lifetime.MINI_GAME)
        table.emit(InPlayCleared())


CLEAR_TABLE = ClearTable()
buy_round = cached(BuyRound)
_buy_order = cached(BuyOrder)
_start_buying = cached(StartBuying)
_buy = cached(Buy)
_demote = cached(Demote)
