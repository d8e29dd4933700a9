"""Judging the moves of a mini-game, by a hunch or by making them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import bh2045_core as bh
from bh2045.bots.evaluator import Evaluator
from bh2045.bots.playouts import CARD_VERBS, finish_turn, habit, result_for, share_won, try_move
from bh2045.bots.stakes import Stakes

_PATIENCE = 0.012  # For each turn to come.
_LEAST_GAIN = 1e-4
_BLIND_SAVE = 0.2  # A guess, for playouts: it only has to beat a certain loss.
_FORESEEN = frozenset({*CARD_VERBS, "on-deck", "pass"})


class Score(NamedTuple):
    """How good a move is.

    Attributes:
        worth: Its chance, with what it does for later games.
        chance: The chance of winning the mini-game after it; between two, of a coming one.
    """

    worth: float
    chance: float


Scores: TypeAlias = dict[bh.Move, Score]


def best_of(scores: Scores) -> bh.Move:
    """Give the move that is worth most, and of equal ones the first."""
    return max(scores, key=scores.__getitem__)


def is_extra(move: bh.Move) -> bool:
    """Whether a move of a turn, or of the choice for On Deck, is one that a plugin added."""
    return move.verb not in _FORESEEN


class Tactics:
    """Judges the mini-game that follows the first `finished` ones."""

    def __init__(self, evaluator: Evaluator, finished: int, stakes: Stakes, revenue: float) -> None:
        self.evaluator, self.finished, self._stakes = evaluator, finished, stakes
        self._revenue = revenue if stakes.buys and stakes.games else 0.0

    def outcome(self, game: bh.Game, seat: int) -> float | None:
        """Say how the mini-game has ended for a seat, if it has."""
        if result := result_for(game.table, seat, self.finished):
            return share_won(result, seat)
        return float(game.winner == seat) if game.is_over else None

    def chance(self, game: bh.Game, seat: int) -> float:
        """Judge a position between turns."""
        if (outcome := self.outcome(game, seat)) is not None:
            return outcome
        table = game.table
        if seat not in table.seats:
            return 0.5
        moves = game.legal_moves(seat)
        if moves and moves[0].verb in CARD_VERBS and not table.extra_inning:
            return max(self.hunches(table, seat, moves).values()).chance
        return self.evaluator.chance(table, seat)

    def chance_after(self, game: bh.Game, seat: int, move: bh.Move, guess: int = 0) -> float:
        """Make a move in a copy of a sample, and judge what comes of it."""
        finish_turn(trial := try_move(game, seat, move, guess), self.finished)
        return self.chance(trial, seat)

    def hunches(self, table: bh.Table, seat: int, moves: Sequence[bh.Move]) -> Scores:
        """Score the usual moves of a turn, or of the choice for On Deck, without making them."""
        usual = [move for move in moves if move.verb in _FORESEEN]
        chances = self.evaluator.hunches(table, seat, usual)
        side = table.sides[seat]
        return {m: self.score(side, m, chance) for m, chance in zip(usual, chances, strict=True)}

    def score(self, side: bh.Side, move: bh.Move, chance: float) -> Score:
        """Add to a move's chance what its revenue is worth."""
        if move.verb == "play" or not self._revenue:
            return Score(chance, chance)
        return Score(self._stakes.worth(chance, self.earnings(side, move)), chance)

    def earnings(self, side: bh.Side, move: bh.Move) -> float:
        """Say what a move adds to each later game, by swapping one card's revenue for another's."""
        if not self._revenue or move.verb not in ("pinch-hit", "on-deck"):
            return 0.0
        waiting = [side.on_deck] if side.on_deck and "on-deck" in move.args else []
        coming = waiting or side.lineup or side.dugout
        leaving = sum([card.revenue for card in side.hand if card.id in move.args])
        return self._revenue * (sum([c.revenue for c in coming]) / max(len(coming), 1) - leaving)

    def patience(self, side: bh.Side) -> float:
        """Say what a plugin's extra move must gain to be made now, as it may be good only once."""
        return _LEAST_GAIN + _PATIENCE * max(len(side.hand) - 1, 0)

    def in_playout(self, game: bh.Game, moves: Sequence[bh.Move]) -> Scores | None:
        """Score the moves of the first seat to act, unless the decision is one for habit."""
        table, verb, seat = game.table, moves[0].verb, game.to_act[0]
        if verb == "save":
            tried = {m: self.chance_after(game, seat, m) for m in moves if "lineup" not in m.args}
            return {m: Score(*[tried.get(m, _BLIND_SAVE)] * 2) for m in moves}
        if verb not in ("play", "on-deck") or table.extra_inning:
            return None
        scores = self.hunches(table, seat, moves)
        for move in moves[len(scores) :] if verb == "play" else ():
            chance = self.chance_after(game, seat, move)
            scores[move] = Score(chance - self.patience(table.sides[seat]), chance)
        return scores

    def choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose for the first seat to act, in a playout."""
        scores = self.in_playout(game, moves) if len(moves) > 1 else None
        return best_of(scores) if scores else habit(game, moves)
