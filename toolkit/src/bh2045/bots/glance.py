"""One decision, with the means to judge it."""

import random
from functools import cached_property
from zlib import crc32

import bh2045_core as bh
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.question import Question, plugins_moves
from bh2045.bots.roster import Roster
from bh2045.bots.shopping import for_sale
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Tactics
from bh2045.bots.weights import Weights


class Glance:
    """A question, with what is known of its rules and with samples on demand.

    Attributes:
        table: As a `Question` has it, so read only what the seat knows.
        extras: The moves that are a plugin's.
        usual: The other moves.
        thorough: Whether every move is to be tried, and not just the promising ones.
        late: With this many cards in hand or fewer, close calls are tried. Earlier in a mini-game,
            that adds little to a hunch.
        gambles: How many samples to take where a Check or a secret choice may decide.
    """

    def __init__(self, question: Question, stakes: Stakes, seed: int, weights: Weights) -> None:
        self.question, self.stakes, self.weights = question, stakes, weights
        self.seat, self.moves, self.table = question.seat, question.moves, question.table
        self.kind, self.side = question.kind, self.table.sides[self.seat]
        self.thorough, self.late, self.gambles = False, 2, 2
        self.knowhow = knowhow_for(self.table, weights)
        evaluator, appraiser = self.knowhow.evaluator, self.knowhow.appraiser
        shown = question.shown if self.side.hand else frozenset()
        self.tactics = Tactics(evaluator, appraiser, self.table, self.seat, stakes, shown)
        self.extras, self.usual = plugins_moves(self.kind, self.moves), self.moves
        if self.kind == "buy":  # A house rule may sell what is not in the Buy Row.
            sold = {(), *((card.id,) for card in for_sale(self.table))}
            self.extras = tuple([m for m in self.moves if m in self.extras or m.args not in sold])
        if self.extras:
            self.usual = [move for move in self.moves if move not in self.extras]
        self._seed, self._dealt = seed, 0

    def take_care(self) -> None:
        """Spend more time, as `search` and advice do."""
        self.thorough, self.gambles = True, 12

    def is_familiar(self, move: bh.Move) -> bool:
        """Whether such a move of a plugin's came up in self-play."""
        return f"{self.kind}: {move.verb}" in self.weights.moves

    def deal(self) -> bh.Game:
        """Take a new sample."""
        self._dealt += 1
        # Each turn has its own chance, so that paired matches stay in step.
        table, side = self.table, self.side
        when = [len(table.results), side.cards_played, self.kind, side.revenue, self._dealt]
        if self.extras:  # A move that changes nothing must not meet the same luck for ever.
            when.append(self.question.number)
        return self.question.sample(crc32(f"{self._seed} {when}".encode()))

    @cached_property
    def is_playing(self) -> bool:
        """Whether the decision is part of a mini-game."""
        return self.question.is_playing

    @cached_property
    def game(self) -> bh.Game:
        """The first sample."""
        return self.deal()

    @cached_property
    def roster(self) -> Roster:
        """What cards are worth to the seat."""
        return Roster(self.knowhow.appraiser, self.table, self.seat, self.stakes)

    def samples(self, count: int) -> list[bh.Game]:
        """Give the first sample, and new ones."""
        return [self.game, *(self.deal() for _ in range(count - 1))]

    def shuffled_moves(self) -> list[bh.Move]:
        """Ties must go by lot, or a move that changes nothing could be chosen for ever."""
        return random.Random(f"{self._seed} {self.question.number}").sample(
            self.moves, len(self.moves)
        )
