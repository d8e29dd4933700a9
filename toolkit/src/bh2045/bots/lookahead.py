"""Scoring moves by playing them out in many samples of what the seat cannot see."""

import math
from collections.abc import Iterable

import bh2045_core as bh
from bh2045.bots.endings import decides_results, ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.managing import MANAGING
from bh2045.bots.playouts import CARD_VERBS, MOST_MOVES, finish_turn, try_move
from bh2045.bots.tactics import Score, Scores, best_of, is_extra, mean_score

_MOVES_FOR_FULL_BUDGET = 6
_WORTH_OF_A_RUN = 1e-4  # It only parts moves that win or lose alike.
_WEIGHT_OF_A_HUNCH = 16  # In playouts. It steadies the mean of a few.


class Lookahead:
    """Every move is tried in the same samples, so that luck cancels out."""

    def __init__(self, glance: Glance) -> None:
        self._glance, self._seat, self._tactics = glance, glance.seat, glance.tactics
        self._later = {move: glance.team_change(move) for move in glance.moves}
        self._outcomes: dict[bh.Move, list[Score]] = {move: [] for move in glance.moves}
        self._samples = 0
        # The evaluator cannot see what a plugin's move has left behind, such as a coach on duty,
        # nor how a plugin will judge the result.
        self._by_runs = not decides_results(glance.table.ruleset)
        known = self._by_runs and glance.kind in ("turn", "on-deck", "cancel", "remove")
        self._own_turns = 1 if known else MOST_MOVES
        is_early = glance.kind in ("turn", "on-deck") and len(glance.side.hand) > glance.late
        hunches = (
            self._tactics.in_playout(glance.game, glance.moves) if known and is_early else None
        )
        if hunches and len(hunches) == len(glance.moves):
            self._outcomes = {move: [hunches[move]] * _WEIGHT_OF_A_HUNCH for move in glance.moves}

    @staticmethod
    def suits(glance: Glance) -> bool:
        """Whether playouts judge this decision better than a glance does.

        They do not if it pays off over many mini-games, or spends what is good for only one. A
        glance at a Save already tries every card.
        """
        side = glance.side
        playing = glance.kind in ("turn", "on-deck") or (side.in_play and not side.revenue)
        return bool(glance.table.stage and playing and glance.kind not in ("save", *MANAGING))

    def score_all(self, samples: int) -> Scores:
        """Give every move the same number of playouts."""
        for _ in range(samples):
            self._try(self._glance.moves)
        scores = {move: self._score(move) for move in self._glance.shuffled_moves()}
        table = self._glance.table
        if any(table.sides[seat].automatic for seat in table.seats):
            return self._levelled(scores, 2 * samples)
        return scores

    def _levelled(self, scores: Scores, samples: int) -> Scores:
        """Set the odds by whole games, as the evaluator takes any rival for one that thinks."""
        best = best_of(scores)
        if not 0 < (guess := scores[best].chance) < 1:
            return scores
        games = (self._glance.deal() for _ in range(samples))
        won = math.fsum([self._play_out(game, best, MOST_MOVES).chance for game in games])
        ratio = (won + guess) / (samples - won + 1 - guess) * (1 - guess) / guess
        chances = {m: ratio * c / (ratio * c + 1 - c) for m, (_, c) in scores.items()}
        return {m: Score(worth + chances[m] - c, chances[m]) for m, (worth, c) in scores.items()}

    def best(self, playouts: int) -> bh.Move:
        """Drop the worse half of the moves after each round (sequential halving)."""
        moves = self._glance.shuffled_moves()
        budget = playouts * min(1, len(moves) / _MOVES_FOR_FULL_BUDGET)
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            for _ in range(math.ceil(budget / rounds / len(moves))):
                self._try(moves)
            moves.sort(key=lambda move: self._score(move).worth, reverse=True)
            del moves[math.ceil(len(moves) / 2) :]
        return moves[0]

    def _score(self, move: bh.Move) -> Score:
        return mean_score(self._outcomes[move])

    def _try(self, moves: Iterable[bh.Move]) -> None:
        game = self._glance.deal()
        self._samples += 1
        for move in moves:
            self._outcomes[move].append(self._play_out(game, move, self._own_turns))

    def _play_out(self, game: bh.Game, move: bh.Move, own_turns: int) -> Score:
        """Play on as `greedy` would, until the seat has had its turns. Judge the position then."""
        seat, tactics = self._seat, self._tactics
        side = game.table.sides[seat]
        later = self._later[move] + tactics.earnings(side, move)
        free = self._glance.kind == "turn" and is_extra(move)
        cost, turns = tactics.patience(side) if free else 0.0, own_turns + free
        game = try_move(game, seat, move, self._samples)
        side = game.table.sides[seat]
        for _ in range(MOST_MOVES // 4):
            finish_turn(game, tactics.finished)
            if tactics.outcome(game, seat) or (game.table.extra_inning and self._by_runs):
                break
            if turns <= 0 and side.hand[1:]:
                break
            moves = game.legal_moves()
            reply = tactics.choose(game, moves)
            if game.to_act[0] == seat:
                later += tactics.earnings(side, reply)
                turns -= reply.verb in CARD_VERBS
            game.play(reply)
        worth, chance = tactics.judge(game, seat)
        ending = ending_for(game.table, seat, tactics.finished)
        runs = _WORTH_OF_A_RUN * ending.margin if ending else 0.0
        return Score(worth + self._glance.stakes.later(chance, later) - cost + runs, chance)
