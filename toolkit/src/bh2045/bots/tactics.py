"""Judging the moves of a mini-game, by a hunch or by making them."""

from collections.abc import Sequence
from math import fsum
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.evaluator import NO_INSIGHT, Evaluator, Insight
from bh2045.bots.inputs import projected_lead
from bh2045.bots.playouts import CARD_VERBS, finish_turn, habit, try_move
from bh2045.bots.roster import Appraiser, revenue_worth
from bh2045.bots.stakes import Stakes, result_for

WORTH_OF_A_RUN = 0.003
"""It parts moves that win or lose alike, and outweighs the evaluator's doubt about such a game."""

_PATIENCE = 0.012  # For each turn to come.
_LEAST_GAIN = 1e-4
_SOONER = (
    0.6  # How much more often a card is dealt for being kept, since it would come round anyway.
)
_FORESEEN = frozenset({*CARD_VERBS, "on-deck", "pass"})
_BLIND_SAVE = Score(0.2, 0.2)  # A guess, for playouts: it only has to beat a certain loss.

Scores: TypeAlias = dict[bh.Move, Score]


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
    """Judges the mini-game at a table, or else the next one, by a seat's stakes."""

    def __init__(
        self,
        evaluator: Evaluator,
        appraiser: Appraiser,
        table: bh.Table,
        seat: int,
        stakes: Stakes,
        shown: frozenset[bh.Card] = frozenset(),
    ) -> None:
        self.evaluator, self.finished, self.stakes = evaluator, len(table.results), stakes
        self._seat, self._appraise = seat, appraiser.appraise
        self._own_insight = Insight(self._partners(seat), shown)
        self._revenue = revenue_worth(table, stakes) if stakes.games else 0.0

    def outcome(self, game: bh.Game, seat: int) -> Score | None:
        """Say how the mini-game has ended for a seat, if it has."""
        if len(game.results) == self.finished and not game.is_over:
            return None
        if not (result := result_for(self.stakes, self._seat, self.finished, game, seat)):
            return None
        ending = ending_for(game.table, seat, self.finished)
        return Score(
            result.worth + WORTH_OF_A_RUN * (ending.margin if ending else 0), result.chance
        )

    def judge(self, game: bh.Game, seat: int) -> Score:
        """Judge a position between turns, for this mini-game alone."""
        if outcome := self.outcome(game, seat):
            return outcome
        table, moves = game.table, game.legal_moves(seat)
        if seat not in table.seats or not table.stage:
            return Score(0.5, 0.5)
        verb, rival = moves[0].verb if moves else "", table.sides[seat].opponent
        if verb in CARD_VERBS and not table.extra_inning:
            usual = [move for move in moves if move.verb in _FORESEEN]
            chances = self.evaluator.hunches(table, seat, usual, self._insight(seat))
        elif verb == "save" and rival is not None:
            chances = [1 - self.evaluator.chance(table, rival)]
        else:
            chances = [self.evaluator.chance(table, seat, self._insight(seat))]
        return max(self._scored(table, seat, chances))

    def _insight(self, seat: int) -> Insight:
        if seat == self._seat:
            return self._own_insight
        return Insight(self._partners(seat)) if self.stakes.favour else NO_INSIGHT

    def _partners(self, seat: int) -> list[int]:
        favour = self.stakes.favour
        return [each for each, weight in enumerate(favour) if weight == favour[seat]]

    def _scored(self, table: bh.Table, seat: int, chances: list[float]) -> list[Score]:
        """Score chances of scoring more runs, as the rules will count the mini-game."""
        runs, payoff = WORTH_OF_A_RUN * projected_lead(table, seat), self.stakes.payoff
        if not payoff or seat not in payoff.by_seat:
            return [Score(chance + runs, chance) for chance in chances]
        scores = [payoff.expected(table, seat, chance) for chance in chances]
        return [Score(worth + payoff.sense(seat) * runs, chance) for worth, chance in scores]

    def after(self, game: bh.Game, seat: int, move: bh.Move, guess: int = 0) -> Score:
        """Make a move in a copy of a sample, and judge what comes of it."""
        return self.settled(try_move(game, seat, move, guess), seat)

    def settled(self, trial: bh.Game, seat: int) -> Score:
        """Finish the turn in which a move has just been made, and judge it."""
        finish_turn(trial, self.finished)
        moves = trial.legal_moves()
        if self.stakes.unusual and moves and moves[0].verb == "save" and seat not in trial.to_act:
            trial.play(self.choose(trial, moves))  # Only the result shows what a plugin decides.
            finish_turn(trial, self.finished)
        return self.judge(trial, seat)

    def hunches(self, table: bh.Table, seat: int, moves: Sequence[bh.Move]) -> Scores:
        """Score the usual moves of a turn, or of the choice for On Deck, without making them."""
        usual, side = [move for move in moves if move.verb in _FORESEEN], table.sides[seat]
        chances = self.evaluator.hunches(table, seat, usual, self._insight(seat))
        scores = dict(zip(usual, self._scored(table, seat, chances), strict=True))
        for move in usual if self.stakes.games else ():
            if move.verb != "play":
                scores[move] = self.score(side, move, scores[move])
        return scores

    def score(self, side: bh.Side, move: bh.Move, now: Score) -> Score:
        """Add what a move does for later games to what it does in this one."""
        if move.verb == "play" or not self.stakes.games:
            return now
        return Score(now.worth + self.stakes.later(now.chance, self.later(side, move)), now.chance)

    def later(self, side: bh.Side, move: bh.Move) -> float:
        """Say what a move adds to later games, by the revenue it swaps and the card it keeps."""
        if not self.stakes.games or move.verb not in ("pinch-hit", "on-deck", "save"):
            return 0.0
        waiting, args = side.on_deck if "on-deck" in move.args else None, move.args
        kept = -self._keeping(side, waiting) if waiting and not side.hand[1:] else 0.0
        if move.verb == "save":
            return kept
        coming = [waiting] if waiting else side.lineup or side.dugout
        earned = sum([card.revenue for card in coming]) / max(len(coming), 1)
        return kept + self._revenue * (earned - sum([c.revenue for c in side.hand if c.id in args]))

    def _keeping(self, side: bh.Side, card: bh.Card) -> float:
        """A card that is left On Deck may take the place of a weaker one in the next hand."""
        pile = side.lineup or side.dugout
        usual = fsum([self._appraise(each).strength for each in pile]) / max(len(pile), 1)
        return _SOONER * max(self._appraise(card).strength - usual, 0.0)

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
        if verb not in ("play", "on-deck"):
            return None
        scores = self.hunches(table, seat, moves)
        for move in moves[len(scores) :] if verb == "play" else ():
            finish_turn(trial := try_move(game, seat, move), self.finished)
            trial.table.memories = table.memories  # Only its deeds are judged.
            worth, chance = self.judge(trial, seat)
            scores[move] = Score(worth - self.patience(table.sides[seat]), chance)
        return scores

    def choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose for the first seat to act, in a playout."""
        scores = self.in_playout(game, moves) if len(moves) > 1 else None
        return best_of(scores) if scores else habit(game, moves)

    def choose_with_care(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose more as `greedy` does, which tries the moves of its last card."""
        seat = game.to_act[0]
        side = game.table.sides[seat]
        is_last = moves[0].verb == "play" and len(side.hand) == 1 and not game.table.extra_inning
        if not (is_last and moves[1:] and (scores := self.in_playout(game, moves))):
            return self.choose(game, moves)
        known = [move for move in moves if not is_extra(move) and "lineup" not in move.args]
        return best_of(scores | {m: self.score(side, m, self.after(game, seat, m)) for m in known})
