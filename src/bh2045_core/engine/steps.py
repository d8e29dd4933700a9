"""The work that waits on a table's agenda. It is plain data, so a game saves in mid-effect."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, ClassVar

from bh2045_core.engine.mistakes import check_seats, checked_moves
from bh2045_core.engine.signatures import is_async
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.terms import Action
from bh2045_core.pieces.values import Value, is_from_core
from bh2045_core.words import capitalized

if TYPE_CHECKING:
    from bh2045_core.engine.table import Table


class Step(Value):
    """A piece of work to do later: queue it with `table.then`.

    A step's fields are not hidden from samples, so keep secrets in a `Memory`.
    """

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        for name in ("run", "moves", "choose", "label", "automatic_move"):
            if is_async(getattr(cls, name, None)):
                raise TypeError(f"{cls.__name__}.{name} cannot be async: nothing awaits it")

    def run(self, table: Table) -> None:
        """Do the work."""
        raise NotImplementedError(f"{type(self).__name__} needs a method run(self, table)")


class Decision(Step):
    """A step that asks a seat for a move.

    Attributes:
        seat: Who decides.
        kind: The name that views give it.
        prompt: The question to show.
        skip_if_forced: Take a lone legal move without asking. Set it only if the number of moves
            depends on public facts alone, or else not being asked gives a secret away. Moves
            that `bh_forbid` takes away still count here.
        told: Tell its answer, by its label, in the public play-by-play.
    """

    prompt: ClassVar[str] = "Choose a move."
    skip_if_forced: ClassVar[bool] = False
    told: ClassVar[bool] = False

    seat: int

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        super().__attrs_init_subclass__()
        if not is_from_core(cls):
            cls.moves = _checking(cls.moves)  # type: ignore[method-assign]

    def moves(self, table: Table) -> Sequence[Move]:
        """List the legal moves, at least one, in a stable order and without changing anything."""
        raise NotImplementedError(f"{type(self).__name__} needs a method moves(self, table)")

    def choose(self, table: Table, move: Move) -> None:
        """Carry out the chosen move."""
        raise NotImplementedError(f"{type(self).__name__} needs a method choose(self, table, move)")

    def label(self, table: Table, move: Move) -> str:
        """Describe a move for people. By default this is its text, with cards named."""
        words = (str(table.ruleset.find_card(word) or word) for word in move.args)
        return capitalized(" ".join((move.verb.replace("-", " "), *words)))

    def action_resolved_by(self, table: Table, move: Move) -> Action | None:
        """Name the action that a move would resolve, for views. By default there is none."""
        return None

    def automatic_move(self, table: Table, moves: Sequence[Move]) -> Move:
        """Choose for an automatic team (7.8). By default this is the first move."""
        return moves[0]

    def run(self, table: Table) -> None:
        table.agenda.ask(table, self)


def _checking(list_moves: Callable[..., Sequence[Move]]) -> Callable[..., Sequence[Move]]:
    """Look for an author's mistakes where a plugin's moves come in."""

    @wraps(list_moves)
    def moves(self: Decision, table: Table) -> Sequence[Move]:
        check_seats([self.seat], len(table.sides))
        given = list_moves(self, table)
        given = given if isinstance(given, Sequence) else list(given)
        checked_moves(tuple(given), self.kind)
        return given

    return moves


class Secretly(Step):
    """Asks several seats at once. No move is carried out, or shown, until all have chosen.

    Attributes:
        decisions: One for each seat, in the order in which the moves are carried out.
    """

    decisions: tuple[Decision, ...]

    def run(self, table: Table) -> None:
        table.agenda.ask_in_secret(table, self.decisions)


class ExtraMove(Value):
    """A move that a plugin adds to a decision. Its step runs, and the decision is asked again.

    Attributes:
        move: The move.
        label: A description for people.
        step: What the move does.
    """

    move: Move
    label: str
    step: Step
