"""What a seat knows, as values from 0 to 1, in the order that `layout` names them."""

from functools import lru_cache
from typing import TypeAlias

import bh2045_core as bh
from bh2045.adapters.card_features import CardFeatures
from bh2045.adapters.cells import FLAG, count, marks, one_hot, slots, zeros
from bh2045.adapters.layout import KINDS, STAGES, THREATS_SHOWN
from bh2045.adapters.notes import Notes

Pile: TypeAlias = tuple[bh.Card | None, ...]


class Observations:
    """Encodes the views of one ruleset. A move changes little, so most runs come from caches."""

    def __init__(self, ruleset: bh.Ruleset, seats: int, features: CardFeatures | None) -> None:
        self._columns = {card_id: place for place, card_id in enumerate(sorted(ruleset.cards))}
        self._no_cards = zeros(len(self._columns))
        self._notes = Notes(ruleset, seats)
        self._features = features
        self._row = lru_cache(maxsize=256)(self._card_row)
        self._market = lru_cache(maxsize=32)(self._market_rows)

    def encode(self, view: bh.View, seat: int) -> bytearray:
        sides = view.sides[seat:] + view.sides[:seat]
        kind = view.decision.kind if view.decision else None
        runs = [
            _moment(kind, view.stage, view.extra_inning),
            count(len(view.results)),
            count(view.deck_size / 10),
        ]
        for side in sides:
            runs += _side_numbers(view, side)
        beside = view.reserved, view.deck_bottom, view.box
        runs.append(self._market(view.buy_row, view.buy_rows, beside, view.sealed_move))
        for side in sides:
            runs += map(self._row, _side_places(side))
        runs.append(self._notes.encode(view, seat))
        if self._features:
            runs += self._features.encode(view, seat)
        return bytearray().join(runs)

    def _market_rows(
        self, row: Pile, rows: tuple[Pile, ...], others: tuple[Pile, ...], sealed: bh.Move | None
    ) -> bytes:
        columns = self._columns
        named = [columns[word] for word in (sealed.args if sealed else ()) if word in columns]
        return b"".join(
            [*map(self._row, (row, sum(rows, ()), *others)), marks(len(columns), named)]
        )

    def _card_row(self, pile: Pile) -> bytes:
        row, columns = self._no_cards[:], self._columns
        for card in pile:
            if card and card.id in columns:
                row[columns[card.id]] = 1.0
        return row.tobytes()


def _side_numbers(view: bh.View, side: bh.SideView) -> tuple[bytes, ...]:
    seat = side.seat
    return (
        FLAG[side.automatic],
        FLAG[seat in view.to_act],
        FLAG[seat in view.seats],
        FLAG[seat == view.home],
        FLAG[side.opponent == view.seat],
        FLAG[side.has_on_deck],
        FLAG[bool(side.riders)],
        _field(side.bases, side.threat_speed, side.threats),
        count(side.runs),
        count(side.hand_size),
        count(len(side.lineup)),
        count(len(side.in_play)),
        count(side.revenue),
        count(side.demotions_due),
        _standing(seat, view.seats, view.standings, view.results, view.stage),
    )


def _side_places(side: bh.SideView) -> tuple[Pile, ...]:
    return (
        side.team,
        side.hand,
        (side.on_deck,),
        side.hand_or_on_deck,
        side.lineup[:1],
        side.lineup,
        side.in_play,
        side.in_play[-1:],
        (side.save_card,),
        side.dugout,
        side.minors,
    )


@lru_cache
def _moment(kind: str | None, stage: str | None, extra_inning: int) -> bytes:
    return _choice(kind, KINDS) + _choice(stage, STAGES) + count(extra_inning)


def _choice(value: str | None, known: tuple[str, ...]) -> bytes:
    """The last place stands for any value that a plugin adds."""
    return one_hot(value, known) + FLAG[value is not None and value not in known]


@lru_cache(maxsize=4096)
def _field(
    bases: tuple[bh.Speed | None, ...], speed: bh.Speed | None, threats: tuple[bh.Hit, ...]
) -> bytes:
    speeds = b"".join([one_hot(each, bh.Speed) for each in (*bases, speed)])
    return speeds + slots([one_hot(hit, bh.Hit) for hit in threats], THREATS_SHOWN, len(bh.Hit))


@lru_cache
def _standing(
    seat: int,
    seats: tuple[int, ...],
    standings: tuple[tuple[int, ...], ...],
    results: tuple[bh.Result, ...],
    stage: str | None,
) -> bytes:
    order = seats.index(seat) if seat in seats else 0
    rank = next((place for place, group in enumerate(standings) if seat in group), 0)
    wins = [result.stage for result in results if result.winner == seat]
    return b"".join(map(count, (order, rank, len(wins), wins.count(stage or ""))))
