"""From what a person types to a move."""

import bh2045_core as bh
from bh2045.spelling import nearest


class Unclear(Exception):
    """A line names no move, or several. The message says what to type."""


def _tidy(text: object) -> str:
    return " ".join(str(text).casefold().split())


def _loose(text: str) -> str:
    return _tidy(text.replace("-", " "))


def exact_move(line: str, decision: bh.DecisionView) -> bh.Move | None:
    """Find a move by its number or its full text."""
    for number, move in enumerate(decision.moves, 1):
        if _tidy(line) in (str(number), _tidy(move)):
            return move
    return None


def _spellings(move: bh.Move, number: int, ruleset: bh.Ruleset) -> set[str]:
    """The short ways to write a move: its verb, its card's id or name, or the verb and either."""
    card = ruleset.find_card(move.args[0]) if move.args else None
    if card is None:
        return set(map(_loose, (str(move), move.verb, " ".join(move.args)))) - {""}
    rest = " ".join(move.args[1:])
    handles = [card.id, card.name, *card.name.split()]
    spellings = [move.verb, *(f"{move.verb} {h} {end}" for h in handles for end in (rest, ""))]
    if not rest:
        spellings += [*handles, f"{move.verb} {number}"]
    return set(map(_loose, spellings))


def loose_move(line: str, decision: bh.DecisionView, ruleset: bh.Ruleset) -> bh.Move:
    """Find the one move that a line names in short. A near miss is suggested, never played."""
    moves, wanted = decision.moves, _loose(line)
    if not line and len(moves) == 1:
        return moves[0]
    found = [n for n, move in enumerate(moves, 1) if wanted in _spellings(move, n, ruleset)]
    if len(found) == 1 and not wanted.isdigit():
        return moves[found[0] - 1]
    if len(found) > 1:
        choices = ", ".join(f"{number} ({moves[number - 1]})" for number in found)
        raise Unclear(f"That could be {choices}. Type the number.")
    guess = nearest(wanted, {_loose(str(move)): str(move) for move in moves}, cutoff=0.7)
    problem = f"{line[:40]!r} is not a legal move now. " if wanted else ""
    advice = f"Did you mean {guess!r}? " if guess else ""
    numbers = f"a number from 1 to {len(moves)}" if len(moves) > 1 else "1"
    raise Unclear(f"{problem}{advice}Type {numbers}, or help.")
