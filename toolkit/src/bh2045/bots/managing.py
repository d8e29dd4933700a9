"""Scores for the moves that change a team. Each is a gain over all the games ahead."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.playouts import habit
from bh2045.bots.roster import Appraiser, Roster
from bh2045.bots.shopping import Buyer, for_sale
from bh2045.bots.stakes import Stakes

Gains: TypeAlias = dict[bh.Move, float]

_CHEAPEST_FIRST = 1e-6  # The row refills, so of one basket the card that leaves most goes first.


def _buy(roster: Roster, table: bh.Table, side: bh.Side, moves: Sequence[bh.Move]) -> Gains:
    offers = {
        card: move for card in for_sale(table) if (move := bh.Move("buy", (card.id,))) in moves
    }
    gains = {bh.PASS: 0.0}
    for basket in sorted(Buyer(roster, table).baskets(offers), key=lambda basket: basket.gain):
        for card in basket.cards:
            gains[offers[card]] = basket.gain - _CHEAPEST_FIRST * (card.cost or 0)
    return gains


def _demote(roster: Roster, table: bh.Table, side: bh.Side, moves: Sequence[bh.Move]) -> Gains:
    cards = {card.id: card for card in side.cards}
    named = [move for move in moves if move.verb == "demote" and move.args[0] in cards]
    costs = {move: roster.leaving(cards[move.args[0]]) for move in named}
    least = min(costs.values(), default=0.0)
    return {move: least - cost for move, cost in costs.items()}


def _keep(roster: Roster, table: bh.Table, side: bh.Side, moves: Sequence[bh.Move]) -> Gains:
    gain = roster.keeping(side.on_deck) if side.on_deck else 0.0
    return {bh.Move("keep"): gain, bh.Move("discard"): 0.0}


MANAGING: dict[str, Callable[[Roster, bh.Table, bh.Side, Sequence[bh.Move]], Gains]] = {
    "buy": _buy,
    "demote": _demote,
    "release": _demote,
    "keep": _keep,
}
"""For each kind of decision, what scores its usual moves. A plugin's extra moves are left out."""


def manage(
    appraiser: Appraiser, stakes: Stakes, game: bh.Game, moves: Sequence[bh.Move]
) -> bh.Move:
    """Choose for the first seat to act in a playout: by habit, but with care for its team."""
    if (kind := moves[0].verb) not in MANAGING or not moves[1:]:
        return habit(game, moves)
    side = game.table.sides[game.to_act[0]]
    roster = Roster(appraiser, game.table, side.seat, stakes._replace(favour=()))
    gains = MANAGING[kind](roster, game.table, side, moves)
    return max([move for move in moves if move in gains] or moves, key=lambda m: gains.get(m, 0.0))
