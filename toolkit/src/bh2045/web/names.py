"""What the page calls each seat."""

from collections import Counter
from collections.abc import Sequence

import bh2045_core as bh


def seat_names(given: Sequence[str], game: bh.Game) -> list[str]:
    """Call each seat by its player's name, or else by its team's, numbered if that is another's.

    The number counts from 1, as the set-up does. It comes first, since a narrow page cuts names.
    """
    people = {seat: name for seat, name in enumerate(given) if name}
    names = [people.get(side.seat, side.name) for side in game.table.sides]
    for _ in names:  # A numbered name may be another's too.
        uses = Counter(map(_as_read, names))
        names = [
            f"#{seat + 1} {name}" if uses[_as_read(name)] > 1 and seat not in people else name
            for seat, name in enumerate(names)
        ]
    return names


def _as_read(name: str) -> str:
    return " ".join(name.casefold().split())
