"""What a built-in bot is asked."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Self

import bh2045_core as bh
from bh2045.bots.interface import Sample

_VERBS = {
    "on-deck": ("on-deck", "pass"),
    **dict.fromkeys(("turn", "commitment"), ("play", "pinch-hit")),
    **{kind: (kind, "pass") for kind in ("cancel", "remove", "save", "buy")},
    **dict.fromkeys(("action", "choice"), ("action",)),
    "keep": ("keep", "discard"),
    "buy-order": ("buy-first", "buy-second"),
    **dict.fromkeys(("demote", "release"), ("demote",)),
}
BASE_VERBS = frozenset(verb for verbs in _VERBS.values() for verb in verbs)
_IN_PLAY = frozenset({"on-deck", "turn", "cancel", "remove", "save", "commitment"})
AFTER_PLAY = frozenset({"keep", "buy-order", "buy", "demote"})


class Question:
    """One seat's decision. Most are answered with no view or sample, so those are made on demand.

    Attributes:
        seat: Who decides.
        kind: The kind of the decision.
        moves: The moves to choose among.
        sample: Makes a game in which to try them.
        table: A table that agrees with all that the seat knows. It may be the real one, so read
            only face-up cards, the seat's own hand, and which cards make up a public team.
    """

    def __init__(self, game: bh.Game, seat: int, moves: Sequence[bh.Move], sample: Sample) -> None:
        self._game, self._glimpse = game, game.glimpse(seat)
        self.seat, self.kind, self.moves = seat, self._glimpse.decision or "", moves
        self.sample, self.table = sample, game.table

    @classmethod
    def in_game(cls, game: bh.Game, seat: int) -> Self:
        """Take a seat's pending decision from the game."""
        return cls(game, seat, game.legal_moves(seat), partial(game.sample, seat, quiet=True))

    @classmethod
    def in_view(cls, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> Self:
        """Take it from the arguments of `Bot.choose`."""
        assert isinstance(view.seat, int) and view.decision, "the seat owes no move"
        return cls(sample(0), view.seat, moves, lambda seed: sample(seed).copy(quiet=True))

    @property
    def shown(self) -> frozenset[bh.Card]:
        """The cards that the seat knows others to hold."""
        return shown_in(self._glimpse, self.seat)

    @property
    def is_playing(self) -> bool:
        """Whether the seat is in a mini-game that has been dealt, and has no result yet."""
        table = self.table
        if self.kind in _IN_PLAY or table.sides[self.seat].hand:
            return True
        if not table.stage or self.kind in AFTER_PLAY:
            return False
        return self.view.game_number > len(table.results)

    @cached_property
    def number(self) -> int:
        """A number that no other decision of the seat's has."""
        return self._game.pending(self.seat).id

    @cached_property
    def view(self) -> bh.View:
        """All that the seat knows."""
        return self._game.view(self.seat)


def plugins_moves(kind: str, moves: Sequence[bh.Move]) -> tuple[bh.Move, ...]:
    """List the moves that the base game lacks: all of a plugin's decision, or the extra ones."""
    verbs = _VERBS.get(kind, ())
    return tuple([move for move in moves if move.verb not in verbs])


def shown_in(glimpse: bh.Glimpse, seat: int) -> frozenset[bh.Card]:
    """Give the cards that a seat knows others to hold: they were bought, or it has seen them."""
    sides = [each for other, each in enumerate(glimpse.face_down) if other != seat]
    held = [card for _, hand, on_deck, either in sides for card in (*hand, on_deck, *either)]
    return frozenset(filter(None, held))
