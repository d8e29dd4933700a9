"""What a built-in bot is asked."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Self

import bh2045_core as bh
from bh2045.bots.interface import Sample

_IN_PLAY = frozenset({"on-deck", "turn", "cancel", "remove", "save", "commitment"})
AFTER_PLAY = frozenset({"keep", "buy-order", "buy", "demote"})


class Question:
    """One seat's decision. Most are answered with no view or sample, so those are made on demand.

    Attributes:
        seat: Who decides.
        decision: What it decides.
        moves: The moves to choose among.
        sample: Makes a game in which to try them.
        table: A table that agrees with all that the seat knows. It may be the real one, so read
            only face-up cards, the seat's own hand, and which cards make up a public team.
    """

    def __init__(
        self,
        seat: int,
        decision: bh.DecisionView,
        moves: Sequence[bh.Move],
        sample: Sample,
        table: bh.Table,
        view: Callable[[], bh.View],
    ) -> None:
        self.seat, self.decision, self.moves = seat, decision, moves
        self.sample, self.table, self._view = sample, table, view

    @classmethod
    def in_game(cls, game: bh.Game, seat: int) -> Self:
        """Take a seat's pending decision from the game."""
        decision, sample = game.pending(seat), partial(game.sample, seat, quiet=True)
        return cls(seat, decision, decision.moves, sample, game.table, partial(game.view, seat))

    @classmethod
    def in_view(cls, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> Self:
        """Take it from the arguments of `Bot.choose`."""
        assert isinstance(view.seat, int) and view.decision, "the seat owes no move"

        def quiet_sample(seed: int) -> bh.Game:
            return sample(seed).copy(quiet=True)

        return cls(view.seat, view.decision, moves, quiet_sample, sample(0).table, lambda: view)

    @property
    def is_playing(self) -> bool:
        """Whether the seat is in a mini-game that has been dealt, and has no result yet."""
        table = self.table
        if self.decision.kind in _IN_PLAY or table.sides[self.seat].hand:
            return True
        if not table.stage or self.decision.kind in AFTER_PLAY:
            return False
        return self.view.game_number > len(table.results)

    @cached_property
    def view(self) -> bh.View:
        """All that the seat knows."""
        return self._view()


def plugins_moves(table: bh.Table, seat: int) -> tuple[bh.Move, ...]:
    """List a seat's legal moves that the base game lacks: a plugin's decision's, or extra ones."""
    asked = table.agenda.question_for(seat)
    if asked is None:
        return ()
    if not type(asked.decision).__module__.startswith(bh.__name__ + "."):
        return asked.legal
    return tuple([each.move for each in asked.extras if each.move in asked.legal])
