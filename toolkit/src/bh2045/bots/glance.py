"""One decision, with the means to judge it."""

import random
from collections.abc import Callable
from functools import cached_property
from statistics import fmean
from zlib import crc32

import bh2045_core as bh
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.playouts import try_move
from bh2045.bots.question import Question
from bh2045.bots.roster import Roster
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Tactics, is_extra
from bh2045.bots.weights import Weights


class Glance:
    """A question, with what is known of its rules and with samples on demand.

    Attributes:
        table: As a `Question` has it, so read only what the seat knows.
        thorough: Whether every move is to be tried, and not just the promising ones.
        late: With this many cards in hand or fewer, close calls are tried. Earlier in a mini-game,
            that adds little to a hunch.
        gambles: How many samples to take where a Check or a secret choice may decide.
    """

    def __init__(self, question: Question, stakes: Stakes, seed: int, weights: Weights) -> None:
        self.question, self.stakes, self.weights = question, stakes, weights
        self.seat, self.moves, self.table = question.seat, question.moves, question.table
        self.kind, self.side = question.decision.kind, self.table.sides[self.seat]
        self.thorough, self.late, self.gambles = False, 2, 2
        self.knowhow = knowhow_for(self.table, weights)
        finished = len(self.table.results)
        self.tactics = Tactics(self.knowhow.evaluator, finished, stakes, weights.revenue_in_hand)
        self._seed, self._dealt = seed, 0

    def take_care(self) -> None:
        """Spend more time, as `search` and advice do."""
        self.thorough, self.gambles = True, 12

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

    def samples(self, count: int) -> list[bh.Game]:
        """Give the first sample, and new ones."""
        return [self.game, *(self.deal() for _ in range(count - 1))]

    def averaged(
        self, judge: Callable[[bh.Game, bh.Move], float], count: int
    ) -> Callable[[bh.Move], float]:
        """Make a function that judges each move in the same few samples."""
        games = self.samples(count)
        return lambda move: fmean([judge(game, move) for game in games])

    def shuffled_moves(self) -> list[bh.Move]:
        """Ties must go by lot, or a move that changes nothing could be chosen for ever."""
        return random.Random(self._lot(0)).sample(self.moves, len(self.moves))

    def team_change(self, move: bh.Move) -> float:
        """Say what a move adds to each later mini-game, by changing a team."""
        if not is_extra(move) or not self.stakes.games:
            return 0.0
        return self.roster.change(self.game.table, try_move(self.game, self.seat, move).table)
