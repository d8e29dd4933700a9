"""Which card to play on a turn, looking one move ahead."""

from collections.abc import Hashable, Sequence
from math import inf
from statistics import fmean
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_turn, habit, try_move
from bh2045.bots.scouting import Scout

Experience: TypeAlias = dict[Hashable, dict[Hashable, float]]
"""For each situation, the edge of each move that has been tried in it."""

_PATIENCE = 0.1  # For each card in hand, the runs that a free move must gain to be used now.


def edge(game: bh.Game, seat: int, move: bh.Move, scout: Scout) -> float:
    """Say how much more a move does now than its card usually does.

    Every card in the hand gets played in the end, so what matters is whose moment this is.
    """
    side = game.table.sides[seat]
    hand = {card.id: card for card in side.hand}
    if move.verb not in ("play", "pinch-hit") or not move.args or move.args[0] not in hand:
        return inf if _gain(game, seat, move) > _PATIENCE * len(hand) else -inf
    usual = scout.report(hand[move.args[0]]).punch
    if move.args[1:] == ("lineup",):  # Trying it would show just one of the possible cards.
        return fmean([scout.report(card).punch for card in side.lineup or side.dugout]) - usual
    return _gain(game, seat, move) - usual


def _gain(game: bh.Game, seat: int, move: bh.Move) -> float:
    finished = len(game.results)
    trial = try_move(game, seat, move)
    finish_turn(trial)
    return lead(trial, seat, finished) - lead(game, seat, finished)


class Reflexes:
    """A policy for playouts, which works out a move's edge just once in each kind of situation."""

    def __init__(self, scout: Scout, experience: Experience) -> None:
        self._scout, self._experience = scout, experience

    def choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose for the first seat to act, without looking at another's hand."""
        if len(moves) == 1 or moves[0].verb != "play" or game.table.extra_inning:
            return habit(game, moves)
        side = game.table.sides[game.to_act[0]]
        edges = self._experience.setdefault(_situation(game.table, side), {})
        best, best_edge = moves[0], -inf
        for move in moves:
            key = (move, side.on_deck) if "on-deck" in move.args else move
            if (known := edges.get(key)) is None:
                known = edges[key] = edge(game, side.seat, move, self._scout)
            if known > best_edge:
                best, best_edge = move, known
        return best


def _situation(table: bh.Table, side: bh.Side) -> Hashable:
    """Sum up a turn coarsely enough that it comes round again."""
    if side.opponent is None or not (opponent := table.sides[side.opponent]).in_play:
        return side.seat
    return (
        side.seat,
        opponent.in_play[-1].type,
        opponent.threats,
        opponent.bases.count(None),
        any(side.bases[1:]),
        side.cards_played == 0,
        side.cards_played >= table.options["turns"] - 1,
    )
