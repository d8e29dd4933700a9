"""What plugins remember between one hook and the next."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from bh2045_core.extending.values import Value

if TYPE_CHECKING:
    from bh2045_core.state.table import Table

M = TypeVar("M", bound="Memory")
F = TypeVar("F", bound=Callable[..., object])


class Lifetime(IntEnum):
    """When a memory is forgotten.

    Attributes:
        TURN: At the end of the turn, Save or extra inning.
        MINI_GAME: After the mini-game and its Buy Round.
        MATCH: Not before the match is over.
    """

    TURN = 0
    MINI_GAME = 1
    MATCH = 2


class Memory(Value):
    """A plugin's own state. The engine copies, saves, hides and forgets it.

    Store one with `table.remember`, for a seat or for the whole table, and get it back with
    `table.recall`. Override `__str__` to say in views what it means.

    Attributes:
        lifetime: When it is forgotten. By default it lasts for the whole match.
        public: Whether everybody may know it. If not, a seat's memory is shown to that seat
            alone, and the table's to nobody.
        version: Raise it when the fields change, and write `migrate`.
    """

    lifetime: ClassVar[Lifetime] = Lifetime.MATCH
    public: ClassVar[bool] = False
    version: ClassVar[int] = 1

    @classmethod
    def _check_class(cls) -> None:
        if not isinstance(cls.lifetime, Lifetime):
            raise TypeError(f"{cls.__name__}.lifetime must be a member of bh.Lifetime")

    def masked(self, observer: int | None) -> Self | None:
        """Return the part of a hidden memory that a seat or spectator knows. By default, none."""
        return None

    @classmethod
    def deal_afresh(cls, known: Self | None, table: Table, seat: int | None) -> Self | None:
        """Make up a hidden memory for a sample, with `table.chance`.

        `known` is what `masked` returned, and `seat` is whose memory it is. The real value is
        out of reach, so it cannot leak. By default the sample has only the known part.
        """
        return known

    @classmethod
    def migrate(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the fields saved by an older `version` into today's."""
        raise NotImplementedError(f"{cls.__name__} cannot migrate from version {version}")


def asleep_unless(kind: type[M], test: Callable[[M], object] = bool) -> Callable[[F], F]:
    """Speed a game up by skipping a hook while no stored memory of this class passes the test.

    It is only a hint. Any seat's memory wakes the hook, so the hook must still look for itself.
    """

    def mark(hook: F) -> F:
        vars(hook)["_bh_alarm"] = kind, test
        return hook

    return mark
