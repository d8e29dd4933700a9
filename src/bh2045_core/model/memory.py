"""What plugins remember between one hook and the next."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self

from bh2045_core.model.values import Value

if TYPE_CHECKING:
    from bh2045_core.model.table import Table


class Lifetime(IntEnum):
    """When a memory is forgotten.

    Attributes:
        TURN: At the end of the turn, Save or extra inning.
        MINI_GAME: After the mini-game and its Buy Round.
        MATCH: Never.
    """

    TURN = 0
    MINI_GAME = 1
    MATCH = 2


class Memory(Value):
    """A plugin's own state. The engine copies, saves, hides and forgets it.

    Store one with `table.remember`, for a seat or for the whole table, and get it back with
    `table.recall`. Override `__str__` to say in views what it means.

    Attributes:
        lifetime: When it is forgotten. The default is never.
        public: Whether everybody may know it. If not, a seat's memory is shown to that seat
            alone, and the table's to nobody.
        version: Raise it when the fields change, and write `migrate`.
    """

    lifetime: ClassVar[Lifetime] = Lifetime.MATCH
    public: ClassVar[bool] = False
    version: ClassVar[int] = 1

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
