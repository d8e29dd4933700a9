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
LEAST_GAIN = 1e-4
_SOONER = 0.6  # How much more often a card is dealt for being kept, as it would come round anyway.
_FORESEEN = frozenset({*CARD_VERBS, "on-deck", "pass"})

Scores: TypeAlias = dict[bh.Move, Score]


def mean_score(scores: Sequence[Score]) -> Score:
    """Average the worths, and the chances."""
    return Score(*(fsum(each) / len(scores) for each in zip(*scores, strict=True)))


def best_of(scores: Scores) -> bh.Move:
    """Give the move that is worth most, and of equal ones the first."""
    return max(scores, key=scores.__getitem__)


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
        return LEAST_GAIN + _PATIENCE * max(len(side.hand) - 1, 0)

    def choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose for the first seat to act, in a playout: much as `greedy` does, but quickly."""
        table, verb, seat = game.table, moves[0].verb, game.to_act[0]
        if not moves[1:] or verb not in ("play", "on-deck", "save"):
            return habit(game, moves)
        if verb == "save":
            return self._save(game, seat, moves)
        side, scores = table.sides[seat], self.hunches(table, seat, moves)
        if verb == "play" and len(side.hand) == 1:
            known = [move for move in scores if "lineup" not in move.args]
            scores |= {m: self.score(side, m, self.after(game, seat, m)) for m in known}
        for move in moves[len(scores) :] if verb == "play" else ():
            finish_turn(trial := try_move(game, seat, move), self.finished)
            trial.table.memories = table.memories  # Only its deeds are judged.
            worth, chance = self.judge(trial, seat)
            scores[move] = Score(worth - self.patience(side), chance)
        return best_of(scores)

    def _save(self, game: bh.Game, seat: int, moves: Sequence[bh.Move]) -> bh.Move:
        """Show a known card if that helps, and otherwise gamble unless the game is won."""
        is_threatened = any(side.threats for side in game.table.sides if side.seat != seat)
        if bh.PASS in moves and not (is_threatened or self.stakes.unusual):
            return bh.PASS
        blind = [move for move in moves if "lineup" in move.args]
        known = {m: self.after(game, seat, m) for m in reversed(moves) if m not in blind}
        if not known:
            return blind[0]
        chance = known[best := best_of(known)].chance
        return blind[0] if blind and (not chance or (best == bh.PASS and chance < 1)) else best
