"""The parts of a seat's view that cannot be read off the face-up cards."""

from typing import NamedTuple

from bh2045_core.extending.memory import Memory
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking
from bh2045_core.pipeline.standings import by_wins
from bh2045_core.state.table import Table
from bh2045_core.views.building import changed_prices
from bh2045_core.views.knowledge import Placed, placed
from bh2045_core.views.memos import Memos
from bh2045_core.views.notes import memories


class Glimpse(NamedTuple):
    """What a seat knows beyond the face-up state of the table.

    Attributes:
        decision: The kind of its pending decision, if it has one.
        sealed_move: As in its `View`.
        deck_size: As in its `View`.
        deck_bottom: As in its `View`.
        standings: As in its `View`.
        prices: As in its `View`.
        memories: The `seat` and `value` of each of its view's notes.
        face_down: For each side, the `lineup`, `hand`, `on_deck` and `hand_or_on_deck` of its
            `SideView`, with lists for tuples.
    """

    decision: str | None
    sealed_move: Move | None
    deck_size: int
    deck_bottom: tuple[Card, ...]
    standings: Ranking
    prices: tuple[tuple[str, int], ...]
    memories: tuple[tuple[int | None, Memory], ...]
    face_down: list[Placed]


def glimpse(table: Table, seat: int, memos: Memos) -> Glimpse:
    kind = None
    for decision, _ in table._asked:
        if decision.seat == seat:
            kind = decision.kind
    return Glimpse(
        kind,
        table._sealed.get(seat),
        table.market._size(),
        tuple(table.market._known_bottom()),
        table.ranking or _standings(table, memos),
        changed_prices(table, seat) if table._hooks.price else (),
        _memories(table, seat, memos),
        [placed(side, seat) for side in table.sides],
    )


def _memories(table: Table, seat: int, memos: Memos) -> tuple[tuple[int | None, Memory], ...]:
    found: tuple[tuple[int | None, Memory], ...]
    stamp, found = memos.get(("glimpsed", seat), (None, ()))
    if stamp is not table._memory_stamp:
        known = memories(table, seat, memos)
        found = tuple([(each.seat, each.part) for each in known if each.part is not None])
        memos["glimpsed", seat] = table._memory_stamp, found
    return found


def _standings(table: Table, memos: Memos) -> Ranking:
    if own := table.ruleset.modes[table.mode].standings:
        return own(table)
    standings: Ranking
    results, stage, standings = memos.get("standings", (None, None, ()))
    if results is not table.results or stage != table.stage:
        memos["standings"] = table.results, table.stage, (standings := by_wins(table))
    return standings
