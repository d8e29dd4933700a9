"""A Hypothesis state machine that treats a match as a host would: plays, saves, copies, undoes."""

from typing import ClassVar

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from bh2045_core.files.saves import dumps, loads
from bh2045_core.game import Game
from bh2045_core.testing import dealing
from bh2045_core.testing.cases import Start
from bh2045_core.testing.differences import games_differ
from bh2045_core.testing.player import Player
from bh2045_core.testing.strategies import setups
from bh2045_core.testing.umpire import Umpire

_LONGEST_STRETCH = 60


class MatchMachine(RuleBasedStateMachine):
    """Mixes moves with saves, copies and undos in any order, under an `Umpire`.

    Subclass it, set `starts`, and add any rules and invariants of your own:

        class MyMachine(testing.MatchMachine):
            starts = testing.setups(MY_PLUGIN)

        TestMyRule = MyMachine.TestCase

    Attributes:
        starts: A strategy for set-ups, positions or games. The default is the base game's set-ups.
        umpire: Makes the moves, and checks the invariants after each.
    """

    starts: ClassVar[st.SearchStrategy[Start | Game]] = setups()
    umpire: Umpire

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.umpire.game

    @initialize(data=st.data())
    def begin(self, data: st.DataObject) -> None:
        """Start a game."""
        self.umpire = Umpire(data.draw(self.starts, label="start"))

    @precondition(lambda self: not self.game.is_over)
    @rule(data=st.data())
    def move(self, data: st.DataObject) -> None:
        """Make any legal move."""
        seat = data.draw(st.sampled_from(self.game.to_act), label="seat")
        self.umpire.play(data.draw(st.sampled_from(self.game.legal_moves(seat)), "move"), seat)

    @precondition(lambda self: not self.game.is_over)
    @rule(moves=st.integers(1, _LONGEST_STRETCH), seed=st.integers(0, dealing.SEEDS))
    def play_on(self, moves: int, seed: int) -> None:
        """Make many moves, so that a few steps reach deep into a match."""
        player = Player(seed)
        for _ in range(moves):
            if not self.game.is_over:
                seat, move = player.choose(self.game)
                self.umpire.play(move, seat)

    @precondition(lambda self: not self.game.is_over)
    @rule(choice=st.integers(0, 100))
    def move_and_undo(self, choice: int) -> None:
        """Make a move and take it back, which must leave the game as it was."""
        before, moves = self.game.copy(), self.game.legal_moves()
        self.game.play(moves[choice % len(moves)])
        self.game.undo()
        if problem := games_differ(before, self.game):
            raise AssertionError(f"after an undo, {problem}")

    @rule()
    def go_on_with_a_copy(self) -> None:
        """Put a copy in the game's place."""
        self.umpire.game = self.game.copy()

    @rule()
    def go_on_from_a_save(self) -> None:
        """Put a loaded save in the game's place."""
        self.umpire.game = loads(dumps(self.game), self.game.table.ruleset.plugins)

    @rule()
    def inspect(self) -> None:
        """Run the slow checks."""
        self.umpire.inspect()
