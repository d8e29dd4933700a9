"""Scoring moves by playing them out in many samples of what the seat cannot see."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import bh2045_core as bh
from bh2045.bots.consequences import for_later_games
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.managing import manage
from bh2045.bots.playouts import CARD_VERBS, MOST_MOVES, finish_turn, play_until, try_move
from bh2045.bots.tactics import Scores, mean_score

_MOVES_FOR_FULL_BUDGET = 6
_WEIGHT_OF_A_HUNCH = 16  # In playouts. It steadies a search's mean of a few.
_WHOLE_GAMES = 3  # For each playout of a move.
_SECOND_OPINION = 3  # Likewise.
_SURELY = 2.5  # In standard errors. A match has many decisions.
_UNSEEN_SWING = 0.5  # Playouts that all agree are doubted, as if one more differed by this much.


class Lookahead:
    """Every move is tried in the same samples, so that luck cancels out."""

    def __init__(self, glance: Glance) -> None:
        self._glance, self._seat, self._tactics = glance, glance.seat, glance.tactics
        self._outcomes: dict[bh.Move, list[Score]] = {move: [] for move in glance.moves}
        self._samples = 0
        # The evaluator cannot see all that a new move has left behind, nor how a plugin will judge.
        is_new = not all(map(glance.is_familiar, glance.extras))
        self._is_known = not (is_new or glance.stakes.unusual)
        is_short = self._is_known and glance.kind in ("turn", "on-deck", "cancel", "remove")
        self._own_turns = 1 if is_short else MOST_MOVES

    @staticmethod
    def suits(glance: Glance) -> bool:
        """Whether playouts judge this decision better than a glance does.

        They do not if it pays off over many mini-games, or spends what is good for only one. A
        glance at a Save already tries every card.
        """
        has_begun = glance.kind in ("turn", "on-deck") or bool(glance.side.in_play)
        return glance.is_playing and has_begun and glance.kind not in ("save", "release")

    def score_all(self, samples: int) -> Scores:
        """Give every move the same number of playouts."""
        for _ in range(samples):
            self._try(self._glance.moves)
        return {move: mean_score(self._outcomes[move]) for move in self._glance.shuffled_moves()}

    def surely_beats(self, better: bh.Move, worse: bh.Move, by: float) -> bool:
        """Whether more playouts of two moves leave no doubt that one wins this much more often.

        Those that picked the better move would flatter it, so these are new.
        """
        playouts, self._outcomes = len(self._outcomes[better]), {better: [], worse: []}
        for _ in range(_SECOND_OPINION * playouts):
            self._try(self._outcomes)
        gaps = [
            first.chance - second.chance
            for first, second in zip(*self._outcomes.values(), strict=True)
        ]
        mean = math.fsum(gaps) / len(gaps)
        error = math.hypot(_UNSEEN_SWING, *[gap - mean for gap in gaps]) / len(gaps)
        return mean - _SURELY * error > by

    def levelled(self, scores: Scores, anchor: bh.Move, playouts: int) -> Scores:
        """Set one move's chance by whole mini-games, and stretch the others' to agree.

        Short playouts compare moves well, but their level is only the evaluator's opinion.
        """
        if not 0 < (guess := scores[anchor].chance) < 1:
            return scores
        games = _WHOLE_GAMES * playouts
        level = math.fsum([self._to_the_end(anchor, number) for number in range(games)]) / games

        def stretched(chance: float) -> float:
            if chance <= guess:
                return level * chance / guess
            return 1 - (1 - level) * (1 - chance) / (1 - guess)

        return {m: Score(w + stretched(c) - c, stretched(c)) for m, (w, c) in scores.items()}

    def best(self, playouts: int) -> bh.Move:
        """Drop the worse half of the moves after each round (sequential halving)."""
        glance, moves = self._glance, self._glance.shuffled_moves()
        is_early = glance.kind in ("turn", "on-deck") and len(glance.side.hand) > glance.late
        if is_early and self._is_known:
            hunches = self._tactics.in_playout(glance.game, glance.moves) or {}
            if len(hunches) == len(moves):
                self._outcomes = {move: [hunches[move]] * _WEIGHT_OF_A_HUNCH for move in moves}
        budget = playouts * min(1, len(moves) / _MOVES_FOR_FULL_BUDGET)
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            for _ in range(math.ceil(budget / rounds / len(moves))):
                self._try(moves)
            moves.sort(key=lambda move: mean_score(self._outcomes[move]).worth, reverse=True)
            del moves[math.ceil(len(moves) / 2) :]
        return moves[0]

    @cached_property
    def _later(self) -> dict[bh.Move, float]:
        glance = self._glance
        later = {move: self._tactics.later(glance.side, move) for move in glance.usual}
        unchanged = for_later_games(glance, None) if glance.extras and glance.usual else 0.0
        return later | {move: for_later_games(glance, move) - unchanged for move in glance.extras}

    def _try(self, moves: Iterable[bh.Move]) -> None:
        game = self._glance.deal()
        self._samples += 1
        for move in moves:
            self._outcomes[move].append(self._play_out(game, move))

    def _to_the_end(self, move: bh.Move, guess: int) -> float:
        glance, seat, tactics = self._glance, self._seat, self._tactics

        def choose(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
            if moves[0].verb in ("buy", "demote"):
                return manage(glance.knowhow.appraiser, glance.stakes, game, moves)
            return tactics.choose_with_care(game, moves)

        game = try_move(glance.deal(), seat, move, guess)
        play_until(game, lambda table: ending_for(table, seat, tactics.finished), choose)
        return tactics.judge(game, seat).chance

    def _play_out(self, game: bh.Game, move: bh.Move) -> Score:
        """Play on as `greedy` would, until the seat has had its turns. Judge the position then."""
        glance, seat, tactics = self._glance, self._seat, self._tactics
        later, free = self._later[move], bool(glance.usual) and move in glance.extras
        # After an extra move the seat moves again. Of equal moves, a usual one comes first.
        cost, turns = tactics.patience(glance.side) if free else 0.0, self._own_turns + free
        game = try_move(game, seat, move, self._samples)
        side = game.table.sides[seat]
        for _ in range(MOST_MOVES // 4):
            finish_turn(game, tactics.finished)
            if len(game.results) > tactics.finished or game.is_over:
                break
            if (game.table.extra_inning and self._is_known) or (turns <= 0 and side.hand[1:]):
                break
            moves = game.legal_moves()
            reply = tactics.choose(game, moves)
            if game.to_act[0] == seat:
                later += tactics.later(side, reply)
                turns -= reply.verb in CARD_VERBS
            game.play(reply)
        worth, chance = tactics.judge(game, seat)
        return Score(worth + glance.stakes.later(chance, later) - cost, chance)
