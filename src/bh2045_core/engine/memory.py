"""What plugins remember between one hook and the next."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from bh2045_core.pieces.values import Value

if TYPE_CHECKING:
    from bh2045_core.engine.table import Table

M = TypeVar("M", bound="Memory")
F = TypeVar("F", bound=Callable[..., object])

WAKER = "_bh_waker"
"""The attribute in which `asleep_unless` notes its arguments on a hook."""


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
    def __attrs_init_subclass__(cls) -> None:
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


class Memories(dict[type[Memory], dict[int | None, Memory]]):
    """A table's memories, by class and seat. A change makes a new one, so copies can share it."""

    def with_memory(self, memory: Memory, seat: int | None) -> Memories:
        kind = type(memory)
        return Memories(self | {kind: self.get(kind, {}) | {seat: memory}})

    def without(self, kind: type[Memory], seat: int | None) -> Memories:
        others = {owner: each for owner, each in self.get(kind, {}).items() if owner != seat}
        return Memories({key: held for key, held in (self | {kind: others}).items() if held})

    def outliving(self, lifetime: Lifetime) -> Memories:
        """Return those that last longer than this."""
        for kind in self:
            if kind.lifetime <= lifetime:
                return Memories({k: held for k, held in self.items() if k.lifetime > lifetime})
        return self

    def listed(self) -> list[tuple[int | None, Memory]]:
        """List each with its seat, in order of kind and seat."""
        found = [entry for held in self.values() for entry in held.items()]
        return sorted(found, key=lambda each: (each[1].kind, -1 if each[0] is None else each[0]))


def asleep_unless(kind: type[M], test: Callable[[M], object] = bool) -> Callable[[F], F]:
    """Call a hook only if a memory of this class, and that passes the test, is stored just then.

    The memory may be any seat's, or the table's.
    """

    def mark(hook: F) -> F:
        setattr(hook, WAKER, (kind, test))
        return hook

    return mark
