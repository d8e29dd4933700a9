"""A quick look at one decision, which scores each of its moves."""

import random
from collections.abc import Callable
from functools import cached_property
from statistics import fmean
from zlib import crc32

import bh2045_core as bh
from bh2045.bots.evaluator import chance_from
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.managing import MANAGING, best_basket, for_sale
from bh2045.bots.playouts import margin, play_until, result_for, try_move
from bh2045.bots.practice import CHANCE_FOR_A_RUN, signs
from bh2045.bots.question import Question
from bh2045.bots.roster import Roster
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Score, Scores, Tactics, best_of, is_extra
from bh2045.bots.weights import Weights

CLOSE_CALL, MOST_TRIED = (
    0.03,
    3,
)  # Moves whose hunches are this near the best are tried in a sample.
_LONG_SHOT = 0.1  # A blind pinch hit whose hunch is this far behind is not gone through.
_SAMPLES_FOR_A_GAMBLE = 2
_SAMPLES_FOR_THE_UNKNOWN = 6
_WORTH_THE_TROUBLE = 0.03  # A house rule's move may be good only once.
_IF_KEPT = 0.9  # The part of its usual gain that a card for one game is worth unspent.
_STEEPNESS = 4  # Of the logistic curve, so that near even chances a gain adds itself.


class Glance:
    """One seat's decision, with the means to judge it."""

    def __init__(
        self,
        question: Question,
        stakes: Stakes,
        seed: int,
        weights: Weights,
        *,
        thorough: bool = False,
    ) -> None:
        self.question, self.stakes, self._weights, self._thorough = (
            question,
            stakes,
            weights,
            thorough,
        )
        self.seat, self.moves, self.table = question.seat, question.moves, question.table
        self.kind, self.side = question.decision.kind, self.table.sides[self.seat]
        self._seed, self._dealt = seed, 0
        self.knowhow = knowhow_for(self.table, weights)
        finished = len(self.table.results)
        self.tactics = Tactics(self.knowhow.evaluator, finished, stakes, weights.revenue_in_hand)

    def deal(self) -> bh.Game:
        """Take a new sample."""
        self._dealt += 1
        return self.question.sample(self._lot(self._dealt))

    def _lot(self, number: int) -> int:
        # Each decision has its own chance, so that paired matches stay in step.
        return crc32(f"{self._seed} {self.question.decision.id} {number}".encode())

    @cached_property
    def game(self) -> bh.Game:
        """The first sample."""
        return self.deal()

    @cached_property
    def roster(self) -> Roster:
        """What cards are worth to the seat."""
        return Roster(self.knowhow.appraiser, self.table, self.seat, self.stakes.games)

    def best(self) -> bh.Move:
        """Choose a move."""
        return self._obvious() or best_of(self.scores())

    def _obvious(self) -> bh.Move | None:
        """Find a move that needs no thought."""
        if self.side.opponent is None or self.kind not in ("cancel", "remove", "save"):
            return None
        threats, last = self.table.sides[self.side.opponent].threats, self.moves[-1]
        if self.kind == "save":
            return bh.PASS if not threats and bh.PASS in self.moves else None
        if self.kind == "cancel":
            return last if len(set(threats)) == 1 and last.verb == "cancel" else None
        takes_most = all(len(move.args) < len(last.args) for move in self.moves[:-1])
        return last if takes_most and last.verb == "remove" else None

    def scores(self) -> Scores:
        """Score the moves: all if the glance is `thorough`, and otherwise those worth a look."""
        if self.kind in MANAGING:
            return self._managing()
        return _METHODS.get(self.kind, Glance._unknown)(self)

    def shuffled_moves(self) -> list[bh.Move]:
        """Ties must go by lot, or a move that changes nothing could be chosen for ever."""
        return random.Random(self._lot(0)).sample(self.moves, len(self.moves))

    def team_change(self, move: bh.Move) -> float:
        """Say what a move adds to each later mini-game, by changing a team."""
        if not is_extra(move) or move.verb == "save" or not self.stakes.games:
            return 0.0
        return self.roster.change(self.game.table, try_move(self.game, self.seat, move).table)

    def _on_deck(self) -> Scores:
        if any(map(is_extra, self.moves)):
            return self._unknown()
        return self.tactics.hunches(self.table, self.seat, self.moves)

    def _turn(self) -> Scores:
        if not (hunches := self.tactics.hunches(self.table, self.seat, self.moves)):
            return self._unknown()
        top, close = max(hunches.values()), self._close_calls(hunches)
        scores = {
            m: hunches[m] if "lineup" in m.args or not close[1:] else self._tried(m) for m in close
        }
        if len(self.side.hand) == 1:
            bar = -1 if self._thorough else max(scores.values()).worth - _LONG_SHOT
            scores |= {
                m: self._blind(m) for m in close if "lineup" in m.args and scores[m].worth > bar
            }
        best = scores[best_of(scores)]
        for move in filter(is_extra, self.moves):
            # The position after it is judged by a hunch, so it is set beside the best hunch.
            gain = self.tactics.chance_after(self.game, self.seat, move) - top.chance
            later = self.stakes.games * self.team_change(move) - self.tactics.patience(self.side)
            scores[move] = Score(best.worth + gain + later, min(max(best.chance + gain, 0), 1))
        return scores

    def _close_calls(self, hunches: Scores) -> list[bh.Move]:
        """List the moves that are worth trying, the most promising first."""
        ranked = sorted(hunches, key=hunches.__getitem__, reverse=True)
        worth, chance = hunches[ranked[0]]
        if self._thorough or len(self.side.hand) == 1:
            return ranked
        doubt = CLOSE_CALL * 4 * chance * (1 - chance)
        close = [move for move in ranked[:MOST_TRIED] if hunches[move].worth >= worth - doubt]
        return close + [move for move in ranked[len(close) :] if self._is_new(move)]

    def _is_new(self, move: bh.Move) -> bool:
        """Whether it plays a card with a keyword whose conditions its traits may have missed."""
        cards = [card for card in self.side.hand if card.id in move.args and move.verb == "play"]
        return any(a.keyword not in self._weights.keywords for c in cards for a in c.actions)

    def _save(self) -> Scores:
        scores = {move: self._tried(move) for move in self.moves if move == bh.PASS}
        if scores and scores[bh.PASS].chance == 1 and not self._thorough:
            return scores
        chance = self._averaged(self._chance_after, _SAMPLES_FOR_A_GAMBLE)
        scores |= {move: self._blind(move) for move in self.moves if "lineup" in move.args}
        scores |= {m: Score(*[chance(m)] * 2) for m in self.moves if m not in scores}
        if bh.PASS in scores and not scores[bh.PASS].chance:
            scores[bh.PASS] = scores.pop(
                bh.PASS
            )  # If all seems lost, a Check may yet say otherwise.
        return scores

    def _blind(self, move: bh.Move) -> Score:
        """Try a move that draws from the Lineup with each card that may be on top."""
        known = self.question.view.sides[self.seat].lineup
        unknown = [card for card in self.side.lineup or self.side.dugout if card not in known]
        chances = []
        for card in [known[0]] if known and known[0] else unknown:
            game = self.game.copy()
            side = game.table.sides[self.seat]
            (side.lineup or side.dugout).remove(card)
            side.lineup.insert(0, card)
            chances.append(self._chance_after(game, move))
        return self.tactics.score(self.side, move, fmean(chances))

    def _tried(self, move: bh.Move) -> Score:
        return self.tactics.score(self.side, move, self._chance_after(self.game, move))

    def _follow_up(self) -> Scores:
        return {move: self._tried(move) for move in self.moves}

    def _commitment(self) -> Scores:
        games = [self.game, *(self.deal() for _ in range(_SAMPLES_FOR_A_GAMBLE - 1))]
        chances = {
            move: fmean(
                [self.tactics.chance_after(g, self.seat, move, n) for n, g in enumerate(games)]
            )
            for move in self.moves
        }
        return {move: self.tactics.score(self.side, move, each) for move, each in chances.items()}

    def _chance_after(self, game: bh.Game, move: bh.Move) -> float:
        return self.tactics.chance_after(game, self.seat, move)

    def _averaged(
        self, judge: Callable[[bh.Game, bh.Move], float], samples: int
    ) -> Callable[[bh.Move], float]:
        games = [self.game, *(self.deal() for _ in range(samples - 1))]
        return lambda move: fmean([judge(game, move) for game in games])

    def _managing(self) -> Scores:
        gains = MANAGING[self.kind](self.roster, self.table, self.side, self.moves)
        if extras := [move for move in self.moves if move not in gains]:
            if self.kind != "buy":
                return self._unknown()
            expected = self._averaged(self._basket_after, _SAMPLES_FOR_THE_UNKNOWN)
            gains |= {move: expected(move) - _WORTH_THE_TROUBLE for move in extras}
        lead, games = self.roster.lead(), max(self.stakes.games, 1)
        return {m: Score(gains[m], _chance(lead + gains[m] / games)) for m in self.moves}

    def _basket_after(self, game: bh.Game, move: bh.Move) -> float:
        table = try_move(game, self.seat, move).table
        return best_basket(self.roster, table, for_sale(table)).gain

    def _unknown(self) -> Scores:
        if not self.side.in_play and (scores := self._practised()):
            return scores
        runs = self._averaged(self._final_margin, _SAMPLES_FOR_THE_UNKNOWN)
        gains = {move: CHANCE_FOR_A_RUN * runs(move) for move in self.shuffled_moves()}
        games = self.stakes.games
        return {
            m: Score(gain + games * self.team_change(m), _chance(gain)) for m, gain in gains.items()
        }

    def _final_margin(self, game: bh.Game, move: bh.Move) -> float:
        trial, finished = try_move(game, self.seat, move), self.tactics.finished
        play_until(trial, lambda table: result_for(table, self.seat, finished))
        if result := result_for(trial.table, self.seat, finished):
            return margin(result, self.seat)
        return (self.tactics.chance(trial, self.seat) - 0.5) / CHANCE_FOR_A_RUN

    def _practised(self) -> Scores | None:
        """Score moves before the first card by how they did in practice, if all came up there."""
        practice, games = self.knowhow.practice, self.stakes.games
        lessons = {move: lesson for move in self.moves if (lesson := practice.lesson(move))}
        if len(lessons) < len(self.moves):
            return None
        here, lead = signs(self.table, self.seat), self.roster.lead()
        gains = {
            m: each.now(here) if self.table.stage else each.usual for m, each in lessons.items()
        }
        worths = {move: gains[move] + games * each.later for move, each in lessons.items()}
        if self.table.stage and bh.PASS in self.moves:
            # A special card that may be declined is taken to be good for one game. So it is worth
            # keeping, while there are games left to spend it in.
            cards = filter(practice.names_special_card, self.moves)
            kept = {m: lessons[m].usual + (games - 1) * lessons[m].later for m in cards}
            for move in sorted(kept, key=kept.__getitem__, reverse=True)[:games]:
                spare = sorted(kept.values(), reverse=True)[games:][:1]
                worths[move] -= _IF_KEPT * max(kept[move] - sum(spare), 0)
        return {move: Score(worths[move], _chance(lead + gains[move])) for move in self.moves}


def _chance(lead: float) -> float:
    return chance_from(_STEEPNESS * lead)


_METHODS: dict[str, Callable[[Glance], Scores]] = {
    "turn": Glance._turn,
    "on-deck": Glance._on_deck,
    "cancel": Glance._follow_up,
    "remove": Glance._follow_up,
    "action": Glance._follow_up,
    "choice": Glance._follow_up,
    "save": Glance._save,
    "commitment": Glance._commitment,
}
