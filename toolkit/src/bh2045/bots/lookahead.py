"""Scoring moves by playing the mini-game out, in many samples of what the seat cannot see."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import bh2045_core as bh
from bh2045.bots.consequences import for_later_games
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.managing import MANAGING, manage
from bh2045.bots.playouts import play_until, try_move
from bh2045.bots.question import Question
from bh2045.bots.scoring import practised, score_moves
from bh2045.bots.stakes import scheduled_stakes
from bh2045.bots.tactics import LEAST_GAIN, Scores, best_of, mean_score

_MOVES_FOR_FULL_BUDGET = 6
_PLAYOUTS_FOR_A_CANDIDATE = 10
_WEIGHT_OF_A_GLANCE = 2  # In playouts.
_FINALISTS = (3, 2)  # So many of the best moves go on to each further round of advice.
_ROUNDS = 1 + len(_FINALISTS)
_MOST_EXTRA_INNINGS = 3  # Then the evaluator judges, since weak teams can stay level for long.
# In standard errors. The last is high, as a match has many decisions. The others save time.
_HURDLES = (0.5, 1.5, 2.5)
_UNSEEN_SWING = 0.5  # Playouts that all agree are doubted, as if one more differed by this much.


class Lookahead:
    """Every move is tried in the same samples, so that luck cancels out."""

    def __init__(self, glance: Glance) -> None:
        self._glance, self._seat, self._tactics = glance, glance.seat, glance.tactics
        self._outcomes: dict[bh.Move, list[Score]] = {move: [] for move in glance.moves}
        self._samples = 0

    @staticmethod
    def suits(glance: Glance) -> bool:
        """Whether playouts judge this decision better than a glance does.

        They do not if it pays off over many mini-games, or spends what is good for only one. A
        glance at a Save already tries every card.
        """
        has_begun = glance.kind in ("turn", "on-deck") or bool(glance.side.in_play)
        return glance.is_playing and has_begun and glance.kind not in ("save", "release")

    def best(self, playouts: int) -> bh.Move:
        """Drop the worse half of the moves after each round (sequential halving)."""
        glance, moves = self._glance, self._glance.shuffled_moves()
        budget = playouts * min(1, len(moves) / _MOVES_FOR_FULL_BUDGET)
        # A glance cannot see all that a new move leaves behind, nor how a plugin will judge.
        if all(map(glance.is_familiar, glance.extras)) and not glance.stakes.unusual:
            for move, score in score_moves(glance).items():
                self._outcomes[move] += [score] * _WEIGHT_OF_A_GLANCE
            moves = self._ranked(moves)[: max(playouts // _PLAYOUTS_FOR_A_CANDIDATE, 2)]
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            self._try(moves, math.ceil(budget / rounds / len(moves)))
            moves = self._ranked(moves)[: math.ceil(len(moves) / 2)]
        return moves[0]

    def score_all(self, playouts: int) -> Scores:
        """Play every move out, and then the best few again, since luck may have put them first."""
        moves = every = self._glance.shuffled_moves()
        self._try(moves, playouts)
        for finalists in _FINALISTS:
            self._try(moves := self._ranked(moves)[:finalists], playouts)
        best = self._outcomes[self._ranked(moves)[0]]
        # A move is set beside the best in the samples that they share.
        return {
            move: _restated(mean_score(own), mean_score(best[: len(own)]), mean_score(best))
            for move in every
            if (own := self._outcomes[move])
        }

    def levelled(self, scores: Scores, playouts: int) -> Scores:
        """Let more playouts of the best move set the level of all the chances."""
        guess = scores[best := best_of(scores)]
        self._try([best], _ROUNDS * playouts)
        level = guess._replace(chance=mean_score(self._outcomes[best]).chance)
        return {move: _restated(score, guess, level) for move, score in scores.items()}

    def confirmed(self, better: bh.Move, worse: bh.Move, by: float, playouts: int) -> Scores | None:
        """Score two moves again, if that leaves no doubt that one wins this much more often.

        The playouts that picked the better move would flatter it, so these are new.
        """
        self._outcomes = {better: [], worse: []}
        for errors_ahead in _HURDLES:
            self._try(self._outcomes, _ROUNDS * playouts)
            gaps = [a.chance - b.chance for a, b in zip(*self._outcomes.values(), strict=True)]
            mean = math.fsum(gaps) / len(gaps)
            error = math.hypot(_UNSEEN_SWING, *[gap - mean for gap in gaps]) / len(gaps)
            if mean - errors_ahead * error <= by:
                return None
        return {move: mean_score(scores) for move, scores in self._outcomes.items()}

    def _ranked(self, moves: Iterable[bh.Move]) -> list[bh.Move]:
        return sorted(moves, key=lambda move: mean_score(self._outcomes[move]).worth, reverse=True)

    @cached_property
    def _later(self) -> dict[bh.Move, float]:
        glance = self._glance
        later = {move: self._tactics.later(glance.side, move) for move in glance.usual}
        unchanged = for_later_games(glance, None) if glance.extras and glance.usual else 0.0
        return later | {move: for_later_games(glance, move) - unchanged for move in glance.extras}

    def _try(self, moves: Iterable[bh.Move], samples: int) -> None:
        for _ in range(samples):
            game = self._glance.deal()
            self._samples += 1
            for move in moves:
                self._outcomes[move].append(self._play_out(game, move))

    def _special_card(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move | None:
        """Choose a coach or a park as `greedy` does, since it can turn a mini-game."""
        glance = self._glance
        if not moves[1:] or not all(map(glance.knowhow.practice.lesson, moves)):
            return None
        question = Question.in_game(game, game.to_act[0])
        scores = practised(Glance(question, scheduled_stakes(question), 0, glance.weights))
        return best_of(scores) if scores else None

    def _play_out(self, game: bh.Game, move: bh.Move) -> Score:
        """Play on much as `greedy` would, until the seat has a result."""
        glance, seat, tactics = self._glance, self._seat, self._tactics
        later = [self._later[move]]

        def choose(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
            if moves[0].verb in MANAGING:
                return manage(glance.knowhow.appraiser, glance.stakes, game, moves)
            reply = self._special_card(game, moves) or tactics.choose(game, moves)
            if game.to_act[0] == seat:
                later.append(tactics.later(game.table.sides[seat], reply))
            return reply

        def is_done(table: bh.Table) -> object:
            is_long = table.extra_inning > glance.table.extra_inning + _MOST_EXTRA_INNINGS
            return is_long or ending_for(table, seat, tactics.finished)

        play_until(game := try_move(game, seat, move, self._samples), is_done, choose)
        worth, chance = tactics.judge(game, seat)
        cost = LEAST_GAIN * (move in glance.extras and move != bh.PASS)  # It may be good only once.
        return Score(worth + glance.stakes.later(chance, math.fsum(later)) - cost, chance)


def _restated(score: Score, guess: Score, truth: Score) -> Score:
    """Move a score as far as another's must go from a guess to the truth, within 0 to 1."""
    worth = score.worth - guess.worth + truth.worth
    if score.chance == guess.chance:
        return Score(worth, truth.chance)
    if score.chance < guess.chance:
        return Score(worth, truth.chance * score.chance / guess.chance)
    return Score(worth, 1 - (1 - truth.chance) * (1 - score.chance) / (1 - guess.chance))
