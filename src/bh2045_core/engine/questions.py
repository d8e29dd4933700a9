"""A decision as it is put to a seat: with its own moves, and those that plugins add or forbid."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

import attrs

from bh2045_core.engine.mistakes import AllForbiddenError, NoMoveError, checked_moves
from bh2045_core.engine.steps import Decision, ExtraMove
from bh2045_core.pieces.moves import Move
from bh2045_core.words import listed, printable

if TYPE_CHECKING:
    from bh2045_core.engine.table import Table


@attrs.define
class Question:
    """A decision with its moves. Copies of a game share it, so it is never changed.

    Attributes:
        decision: What is asked, and of whom.
        offered: Its own moves, and then the extra ones.
        legal: Those of them that no plugin forbids.
        extras: What plugins have added.
    """

    decision: Decision
    offered: tuple[Move, ...] = ()
    legal: tuple[Move, ...] = ()
    extras: tuple[ExtraMove, ...] = ()

    def unasked_move(self, table: Table) -> Move | None:
        """Return the move that is made without asking anybody, if there is one."""
        decision = self.decision
        if decision.skip_if_forced and len(self.offered) == 1:
            return self.legal[0]
        if table.sides[decision.seat].automatic:
            return decision.automatic_move(table, self.legal)
        return None

    def extra_for(self, move: Move) -> ExtraMove | None:
        for extra in self.extras:
            if extra.move == move:
                return extra
        return None

    def labels(self, table: Table, moves: tuple[Move, ...]) -> tuple[str, ...]:
        extra, label = {each.move: each.label for each in self.extras}, self.decision.label
        return tuple([printable(extra.get(move) or label(table, move)) for move in moves])


@attrs.define(kw_only=True)
class ChanceQuestion(Question):
    """A question for the dealer, with a label and the odds for each move."""

    prompt: str
    texts: tuple[str, ...]
    odds: tuple[Fraction, ...]
    owner: int | None


def pose(table: Table, decision: Decision, in_secret: bool = False) -> Question:
    """List a decision's moves as the table stands."""
    hooks, offered = table.ruleset.hooks, tuple(decision.moves(table))
    extras: tuple[ExtraMove, ...] = ()
    for hook in hooks.extra_moves:
        if not (in_secret or table.sides[decision.seat].automatic):
            for extra in hook(table, decision) or ():
                extras += (extra,)
                offered = checked_moves((*offered, extra.move), decision.kind)
    if not offered:
        raise NoMoveError(f"the decision {decision.kind!r} has no legal move")
    legal = offered
    for hook in hooks.forbid:
        legal = _allowed(hook, table, decision, legal)
    if not legal:
        raise _all_forbidden(table, decision, offered)
    return Question(decision, offered, legal, extras)


def _allowed(
    forbids: Callable[..., object], table: Table, decision: Decision, moves: tuple[Move, ...]
) -> tuple[Move, ...]:
    return tuple([move for move in moves if not forbids(table, decision, move)])


def _all_forbidden(table: Table, decision: Decision, moves: tuple[Move, ...]) -> Exception:
    reasons = listed(dict.fromkeys(objection(table, decision, move) for move in moves))
    problem = f"bh_forbid leaves the decision {decision.kind!r} no move: {reasons}"
    return AllForbiddenError("bh_forbid", problem)


def objection(table: Table, decision: Decision, move: Move) -> str | None:
    """Give the reason why a plugin forbids a move, if one does."""
    for hook in table.ruleset.hooks.forbid:
        if reason := hook(table, decision, move):
            return reason if isinstance(reason, str) else "a house rule forbids it"
    return None
