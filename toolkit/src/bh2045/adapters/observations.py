"""What a seat knows, as values from 0 to 1."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain

import bh2045_core as bh
from bh2045.adapters.card_features import CardFeatures, FeatureWriter
from bh2045.adapters.cells import CardRows, Parts, Run, one_hot, run_of, scaled, zeros
from bh2045.adapters.layout import KINDS, STAGES
from bh2045.adapters.notes import Notes
from bh2045.adapters.sides import SideWriter


class Observations:
    """One seat's observation, kept from one call to the next.

    A move changes little, so only the parts that differ are written. The positions may come in
    any order, and from any matches.
    """

    def __init__(
        self,
        seat: int,
        seats: int,
        layout: Mapping[str, slice],
        rows: CardRows,
        notes: Notes,
        features: CardFeatures | None,
    ) -> None:
        self.vector = zeros(max(part.stop for part in layout.values()))
        cells = memoryview(self.vector)
        self._parts: Parts = {name: cells[part] for name, part in layout.items()}
        self._noted = cells[layout["special_cards"].start : layout["notes"].stop]
        self._seat, self._rows, self._notes = seat, rows, notes
        self._sides = [
            SideWriter(_under(f"side{(each - seat) % seats}.", self._parts), rows)
            for each in range(seats)
        ]
        self._features = features and FeatureWriter(self._parts, features)
        self._last_kind: str | None = None
        self._last_progress: object = None
        self._last_market: object = None
        self._last_rows: object = None
        self._last_sealed: bh.Move | None = None
        self._last_memories: object = ()

    def read_view(self, view: bh.View) -> None:
        """Bring the vector up to date with a view of this seat."""
        known = _glimpse_of(view)
        self._write_match(view, known)
        self._write_market(known, view.buy_row, view.buy_rows, view.reserved, view.box)
        for side, writer, face_down in zip(view.sides, self._sides, known.face_down, strict=True):
            acts, faces_me = side.seat in view.to_act, side.opponent == self._seat
            writer.face_up(
                side, acts, faces_me, side.has_on_deck, side.hand_size, side.demotions_due
            )
            writer.face_down(*face_down)
        if self._features:
            self._features.write(view, self._seat, view.buy_row + view.reserved, view.prices)

    def read_game(self, game: bh.Game) -> None:
        """As `read_view` of the seat's view, which would take longer to build than to read."""
        seat, table, to_act = self._seat, game.table, game.to_act
        known, market = game.glimpse(seat), table.market
        self._write_match(table, known)
        self._write_market(known, market.row, market.rows, market.reserved, table.box)
        playing = table.seats if table.stage else ()
        for side, writer, face_down in zip(table.sides, self._sides, known.face_down, strict=True):
            acts, faces_me = side.seat in to_act, side.opponent == seat and side.seat in playing
            has_on_deck = side.on_deck is not None
            writer.face_up(side, acts, faces_me, has_on_deck, len(side.hand), len(side.purchases))
            writer.face_down(*face_down)
        if self._features:
            self._features.write(table, seat, (*market.row, *market.reserved), known.prices)

    def _write_match(self, match: bh.Table | bh.View, known: bh.Glimpse) -> None:
        parts = self._parts
        if known.decision != self._last_kind:
            self._last_kind = known.decision
            parts["decision"][:] = _choice(known.decision, KINDS)
        # A table's awards tell its worths apart, and need no working out.
        worths = match.worths if isinstance(match, bh.View) else match.awards
        games = match.stage, match.extra_inning, match.results, worths
        progress = games, match.seats, match.home, known.standings
        if progress != self._last_progress:
            self._last_progress = progress
            parts["stage"][:] = _choice(match.stage, STAGES)
            parts["extra_inning"][0] = scaled(match.extra_inning)
            parts["games_played"][0] = scaled(len(match.results))
            for seat, writer in enumerate(self._sides):
                writer.standing(seat, match, known.standings)
        if known.sealed_move != self._last_sealed:
            self._last_sealed = move = known.sealed_move
            parts["sealed_move"][:] = self._rows.naming(move.args if move else ())
        if known.memories != self._last_memories:
            self._last_memories = known.memories
            self._notes.write(self._noted, known, self._seat)

    def _write_market(
        self,
        known: bh.Glimpse,
        row: Sequence[bh.Card],
        rows: Sequence[Sequence[bh.Card]],
        reserved: tuple[bh.Card, ...],
        box: tuple[bh.Card, ...],
    ) -> None:
        parts, mark = self._parts, self._rows.mark
        if (row, rows) != self._last_rows:
            self._last_rows = row[:], [each[:] for each in rows]
            mark(parts["buy_row"], row)
            mark(parts["buy_rows"], chain(*rows))
        if (market := (known.deck_size, known.deck_bottom, reserved, box)) != self._last_market:
            self._last_market = market
            parts["deck_size"][0] = scaled(known.deck_size / 10)
            mark(parts["deck_bottom"], known.deck_bottom)
            mark(parts["reserved"], reserved)
            mark(parts["box"], box)


def _glimpse_of(view: bh.View) -> bh.Glimpse:
    return bh.Glimpse(
        view.decision.kind if view.decision else None,
        view.sealed_move,
        view.deck_size,
        view.deck_bottom,
        view.standings,
        view.prices,
        tuple([(note.seat, note.value) for note in view.notes]),
        [([*s.lineup], [*s.hand], s.on_deck, [*s.hand_or_on_deck]) for s in view.sides],
    )


def _under(prefix: str, parts: Parts) -> Parts:
    return {name.removeprefix(prefix): parts[name] for name in parts if name.startswith(prefix)}


@lru_cache
def _choice(value: str | None, known: tuple[str, ...]) -> Run:
    """The last place stands for any value that a plugin adds."""
    return one_hot(value, known) + run_of([value is not None and value not in known])
