"""What a companion notes in a record's comments: whose hand is real, and what it was told."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import quote_plus, unquote_plus

import bh2045_core as bh

_HAND = re.compile(r"^[> \t]*# *hand entered: *(none|[0-9]{1,2})\b", re.IGNORECASE | re.MULTILINE)
_ENTRIES = re.compile(r"^[> \t]*# *entered:(.*)", re.IGNORECASE | re.MULTILINE)
_ENTRIES_ON_A_LINE = 4


class Notes(NamedTuple):
    """The seat whose hand was entered, or `None` for an umpire, and each entry in order."""

    seat: int | None
    entries: Sequence[str]

    def text(self) -> str:
        words = [quote_plus(entry, safe="?") for entry in self.entries]
        lines = [
            "# Other hands hold made-up cards, where no card was shown.",
            f"# hand entered: {'none' if self.seat is None else self.seat}",
        ]
        for first in range(0, len(words), _ENTRIES_ON_A_LINE):
            lines.append(f"# entered: {' '.join(words[first : first + _ENTRIES_ON_A_LINE])}")
        return "\n".join([*lines, ""])


def read_notes(record: str) -> Notes | None:
    if not (hand := _HAND.search(record)):
        return None
    words = [word for line in _ENTRIES.findall(record) for word in line.split()]
    seat = int(hand[1]) if hand[1].isdecimal() else None
    return Notes(seat, [unquote_plus(word) for word in words])


def real_hands_in(record: str, game: bh.Game) -> Collection[int]:
    """Give the seats that people played, less any whose hand a companion had to make up."""
    notes = read_notes(record)
    seats = [side.seat for side in game.table.sides if not side.automatic]
    return [seat for seat in seats if notes is None or seat == notes.seat]
