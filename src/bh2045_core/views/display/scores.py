"""A box score, as data and as text."""

from collections.abc import Iterable, Iterator

import attrs

from bh2045_core.pieces.cards import Card
from bh2045_core.words import counted, printable

_HEADINGS = ("P", "R", "H", "2B", "3B", "HR", "BB", "RBI", "HS", "RR")
_KEY = "P: played. RBI: runs batted in. HS: hits stopped. RR: runners removed."


@attrs.frozen
class CardScore:
    """One card's line in a box score.

    Attributes:
        card: The card.
        played: How often it was played, brought in or shown for a Save.
        runs: How many of its batters came home.
        hits: Its hits of all kinds. A walk is no hit.
        doubles: Its doubles.
        triples: Its triples.
        home_runs: Its home runs.
        walks: Its walks.
        runs_batted_in: The runs that scored on its hits and walks.
        hits_stopped: The threatened hits that its actions cancelled or turned into walks.
        runners_removed: The opponent's runners that its actions removed.
    """

    card: Card
    played: int
    runs: int
    hits: int
    doubles: int
    triples: int
    home_runs: int
    walks: int
    runs_batted_in: int
    hits_stopped: int
    runners_removed: int


COUNTS = tuple(field.name for field in attrs.fields(CardScore)[1:])


@attrs.frozen
class SideScore:
    """One seat's part of a box score. What a special card does is on no card's line.

    Attributes:
        seat: Its number.
        name: Its team's name.
        runs: All its runs.
        hits: All its hits.
        runs_by_turn: Its runs from each of its turns until its next, extra innings included.
            For a match, the mini-games are added up turn by turn.
        cards: A line for each card that has taken part, in order of first appearance.
    """

    seat: int
    name: str
    runs: int
    hits: int
    runs_by_turn: tuple[int, ...]
    cards: tuple[CardScore, ...]


@attrs.frozen
class BoxScore:
    """What each card has done in a mini-game or a match. `str(box_score)` is a table.

    Attributes:
        sides: For a mini-game its sides in order of play, and for a match every seat.
    """

    sides: tuple[SideScore, ...]

    def __str__(self) -> str:
        width = max((len(str(line.card)) for s in self.sides for line in s.cards), default=0)
        tables = ["\n".join(map(printable, _table(side, width))) for side in self.sides]
        return "\n\n".join([*tables, _KEY])


def _table(side: SideScore, width: int) -> Iterator[str]:
    def row(label: object, cells: Iterable[object]) -> str:
        return f"  {label!s:{width}}" + "".join(f"{cell:>4}" for cell in cells)

    yield f"{side.name}: {counted(side.runs, 'run')} on {counted(side.hits, 'hit')}"
    if side.cards:
        yield row("", _HEADINGS)
    for line in side.cards:
        yield row(line.card, [getattr(line, count) for count in COUNTS])
