"""The moves, labels and prompts for the items of a lot or a roll."""

import re
from collections.abc import Sequence
from enum import Enum

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.side import Side
from bh2045_core.match.dealer.scripts import ItemNeeded
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.moves import Move, moves_with
from bh2045_core.words import printable

dealing = moves_with("deal")
_LONGEST = 80


def item_prompt(need: ItemNeeded) -> str:
    if need.purpose == "teams":
        return f"Which team does {'the next seat' if need.number > 1 else 'the lot'} draw?"
    if need.purpose.startswith("lot for "):
        return printable(
            f"Who comes {'next' if need.number > 1 else 'first'} in the {need.purpose}?"
        )
    which = f"is number {need.number}" if need.number else "comes up"
    return printable(f"Which {which} for {need.purpose}?")


def item_moves(ruleset: Ruleset, items: Sequence[object]) -> dict[Move, str]:
    """Give each item a move and a label. They are numbered if no words tell them apart."""
    named = [_named(ruleset, item) for item in items]
    moves = [move for move, _ in named if move]
    if len({str(move).casefold() for move in moves}) < len(items):
        moves = [Move("pick", (str(number),)) for number in range(1, len(items) + 1)]
    return {
        move: printable(label[:_LONGEST]) for move, (_, label) in zip(moves, named, strict=True)
    }


def _named(ruleset: Ruleset, item: object) -> tuple[Move | None, str]:
    item = (isinstance(item, str) and ruleset.find_card(item)) or item
    if isinstance(item, Card | SpecialCard):
        return dealing(item.id), str(item)
    if isinstance(item, Side):
        return Move("pick", (str(item.seat),)), item.name
    text = str(item)
    word = "-".join(re.findall(r"[\w+.-]+", text))
    is_stable = isinstance(item, str | int | float | Enum | None)  # A set's text is not.
    return Move("pick", (word,)) if is_stable and 0 < len(word) <= _LONGEST else None, text
