"""Judging the moves of a mini-game, by a hunch or by making them."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple, TypeAlias

import bh2045_core as bh
from bh2045.bots.endings import decides_results, ending_for
from bh2045.bots.evaluator import Evaluator
from bh2045.bots.playouts import CARD_VERBS, finish_turn, habit, try_move
from bh2045.bots.stakes import Stakes

_PATIENCE = 0.012  # For each turn to come.
_LEAST_GAIN = 1e-4
_FORESEEN = frozenset({*CARD_VERBS, "on-deck", "pass"})


class Score(NamedTuple):
    """How good a move is.

    Attributes:
        worth: Its chance, with what it does for later games and what else a result counts for.
        chance: The chance of winning the mini-game after it; between two, of a coming one.
            A tie is half a win.
    """

    worth: float
    chance: float


Scores: TypeAlias = dict[bh.Move, Score]

_BLIND_SAVE = Score(0.2, 0.2)  # A guess, for playouts: it only has to beat a certain loss.


def mean_score(scores: Sequence[Score]) -> Score:
    """Average the worths, and the chances."""
    return Score(*(fsum(each) / len(scores) for each in zip(*scores, strict=True)))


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

    def outcome(self, game: bh.Game, seat: int) -> Score | None:
        """Say how the mini-game has ended for a seat, if it has."""
        if ending := ending_for(game.table, seat, self.finished):
            is_all = game.table.mode == "exhibition"  # Its winner wins, however much it is worth.
            return Score(ending.share + (0.0 if is_all else ending.surplus), ending.share)
        if not game.is_over:
            return None
        share = float(seat in game.ranking[0]) if game.ranking[1:] else 0.5
        return Score(share, share)

    def judge(self, game: bh.Game, seat: int) -> Score:
        """Judge a position between turns, for this mini-game alone."""
        if outcome := self.outcome(game, seat):
            return outcome
        table, moves = game.table, game.legal_moves(seat)
        if seat not in table.seats:
            chance = 0.5
        elif moves and moves[0].verb in CARD_VERBS and not table.extra_inning:
            chance = max(self.hunches(table, seat, moves).values()).chance
        else:
            chance = self.evaluator.chance(table, seat)
        return Score(chance, chance)

    def after(self, game: bh.Game, seat: int, move: bh.Move, guess: int = 0) -> Score:
        """Make a move in a copy of a sample, and judge what comes of it."""
        return self.settled(try_move(game, seat, move, guess), seat)

    def settled(self, trial: bh.Game, seat: int) -> Score:
        """Finish the turn in which a move has just been made, and judge it."""
        finish_turn(trial, self.finished)
        moves = trial.legal_moves()
        is_rivals_save = moves and moves[0].verb == "save" and seat not in trial.to_act
        if is_rivals_save and decides_results(trial.table.ruleset):
            trial.play(self.choose(trial, moves))  # Only the result shows what a plugin decides.
            finish_turn(trial, self.finished)
        return self.judge(trial, seat)

    def hunches(self, table: bh.Table, seat: int, moves: Sequence[bh.Move]) -> Scores:
        """Score the usual moves of a turn, or of the choice for On Deck, without making them."""
        usual = [move for move in moves if move.verb in _FORESEEN]
        chances = self.evaluator.hunches(table, seat, usual)
        side = table.sides[seat]
        return {m: self.score(side, m, Score(c, c)) for m, c in zip(usual, chances, strict=True)}

    def score(self, side: bh.Side, move: bh.Move, now: Score) -> Score:
        """Add what a move's revenue is worth to what it does in this mini-game."""
        if move.verb == "play" or not self._revenue:
            return now
        later = self._stakes.later(now.chance, self.earnings(side, move))
        return Score(now.worth + later, now.chance)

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
            return {
                m: _BLIND_SAVE if "lineup" in m.args else self.after(game, seat, m) for m in moves
            }
        if verb not in ("play", "on-deck") or table.extra_inning:
            return None
        scores = self.hunches(table, seat, moves)
        for move in moves[len(scores) :] if verb == "play" else ():
            worth, chance = self.after(game, seat, move)
            scores[move] = Score(worth - self.patience(table.sides[seat]), chance)
        return scores

    def choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose for the first seat to act, in a playout."""
        scores = self.in_playout(game, moves) if len(moves) > 1 else None
        return best_of(scores) if scores else habit(game, moves)
