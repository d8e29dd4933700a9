"""Views as observations and moves as actions. It needs numpy alone: the extra `encoder`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, SupportsIndex, TypeAlias

import bh2045_core as bh
from bh2045.adapters.actions import Actions
from bh2045.adapters.card_features import CardFeatures
from bh2045.adapters.cells import CardRows
from bh2045.adapters.layout import layout
from bh2045.adapters.notes import Notes
from bh2045.adapters.observations import Observations
from bh2045.missing import needs_extra

with needs_extra("encoder"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoder"]

Expansions: TypeAlias = str | Iterable[Any]
Teams: TypeAlias = Sequence[str | bh.Team | None] | Mapping[int, str | bh.Team] | None
_VERSIONS = (1, 2)


class Encoder:
    """Turns a bot's view and moves into just what an environment with the same arguments gives.

    >>> encoder, game = Encoder("exhibition"), bh.new_game("exhibition", seed=7)
    >>> observation = encoder.observation(game.view(0))
    >>> int(observation[encoder.parts["side0.hand"]].sum())
    6
    >>> str(encoder.move(0, game.legal_moves()))
    'pass'

    Args:
        mode: As for `bh.new_game`.
        expansions: As for `bh.new_game`.
        teams: As for `bh.new_game`.
        options: As for `bh.new_game`.
        observation_version: 1, or 2 to add what is printed on the cards.

    Attributes:
        observation_version: As given.
        observation_size: How many values an observation has.
        action_count: How many actions there are, and so how many values a mask has.
        parts: The slice of an observation that holds each named part, in order.
        card_ids: The card that each value stands for, in a part that marks cards.
        special_card_ids: The same for each row of the part `special_cards`.
        feature_names: What each of a card's features is.

    Raises:
        SetupError: An argument is not valid.
    """

    def __init__(
        self,
        mode: str = "standard",
        *,
        expansions: Expansions = (),
        teams: Teams = None,
        options: Mapping[str, Any] | None = None,
        observation_version: int = 1,
    ) -> None:
        if observation_version not in _VERSIONS:
            raise bh.SetupError(
                f"unknown observation version {observation_version!r} (valid: 1, 2)"
            )
        example = bh.new_game(mode, expansions=expansions, seed=0, teams=teams, options=options)
        ruleset, self._seats = example.table.ruleset, len(example.table.sides)
        self._remake = partial(
            type(self),
            mode,
            expansions=ruleset.plugins,
            teams=teams,
            options=options,
            observation_version=observation_version,
        )
        self._actions = Actions(ruleset)
        self._features = CardFeatures(ruleset)
        self.feature_names = self._features.names
        described = self._features if observation_version > 1 else None
        parts = layout(ruleset, self._seats, len(described.names) if described else 0)
        self.parts: Mapping[str, slice] = MappingProxyType(parts)
        self.observation_version = observation_version
        self.observation_size: int = max(part.stop for part in parts.values())
        self.action_count = len(self._actions)
        self.card_ids = tuple(sorted(ruleset.cards))
        self.special_card_ids = tuple(sorted(ruleset.special_cards))
        self._writers = CardRows(self.card_ids), Notes(ruleset, self._seats), described
        self._kept: dict[int, Observations] = {}

    def observation(self, view: bh.View) -> NDArray[np.float32]:
        """Return a seat's view as a new vector of values from 0 to 1.

        Raises:
            SetupError: The view is not a seat's, or its match has another number of seats.
        """
        if not isinstance(view, bh.View) or not isinstance(view.seat, int):
            raise bh.SetupError("an observation is made from one seat's view: game.view(seat)")
        kept = self._take(view.seat, view)
        kept.read_view(view)
        return self._put_back(view.seat, kept)

    def observe(self, game: bh.Game, seat: int) -> NDArray[np.float32]:
        """Return `observation(game.view(seat))`, more quickly.

        Raises:
            SetupError: There is no such seat, or the match has another number of seats.
        """
        kept = self._take(seat, game.table)
        kept.read_game(game)
        return self._put_back(seat, kept)

    def features(self, card: bh.Card) -> NDArray[np.float32]:
        """Return any card's features, as version 2 of the observation holds them."""
        return np.array(self._features.of(card), np.float32)

    def mask(self, moves: Sequence[bh.Move]) -> NDArray[np.int8]:
        """Return a new vector with 1 for the action of each legal move, and 0 for the rest."""
        return np.frombuffer(self._actions.mask(moves), np.int8)

    def actions(self, moves: Sequence[bh.Move]) -> dict[int, bh.Move]:
        """Return the legal moves, each under its action."""
        return self._actions.numbered(moves)

    def action(self, move: bh.Move | str, moves: Sequence[bh.Move]) -> int:
        """Return the action for one of the legal moves.

        Raises:
            IllegalMove: It is not among them.
        """
        return self._actions.number(move, moves)

    def move(self, action: SupportsIndex | None, moves: Sequence[bh.Move]) -> bh.Move:
        """Return the legal move that an action stands for.

        Raises:
            IllegalMove: It stands for none of them.
        """
        return self._actions.move(action, moves)

    def describe(self, action: int, moves: Sequence[bh.Move] = ()) -> str:
        """Return any action's move as text. Only the legal moves give a spare action a meaning."""
        return self._actions.describe(action, moves)

    def _take(self, seat: int, match: bh.Table | bh.View) -> Observations:
        """A seat's observation is taken out while in use, so that threads can share an encoder."""
        if len(match.sides) != self._seats:
            raise bh.SetupError(
                f"this encoder is for matches of {self._seats} seats, "
                f"and this {match.mode} match has {len(match.sides)}"
            )
        if kept := self._kept.pop(seat, None):
            return kept
        if seat not in range(self._seats):
            raise bh.SetupError(f"there is no seat {seat!r}: the seats are 0 to {self._seats - 1}")
        return Observations(int(seat), self._seats, self.parts, *self._writers)

    def _put_back(self, seat: int, kept: Observations) -> NDArray[np.float32]:
        observation = np.frombuffer(bytearray(kept.vector), np.float32)
        self._kept[seat] = kept
        return observation

    def __reduce__(self) -> tuple[Callable[[], "Encoder"], tuple[()]]:
        """Leave the caches out of a pickle."""
        return self._remake, ()
