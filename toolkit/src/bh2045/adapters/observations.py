"""What a seat knows, as a fixed number of values from 0 to 1."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

import bh2045_core as bh

_KINDS = (
    *("on-deck", "turn", "commitment", "cancel", "remove", "action", "save", "keep"),
    *("buy-order", "buy", "demote", "clone", "call-up", "draft", "coach", "steal", "ballpark"),
)
_STAGES = ("season", "series", "semifinal", "final", "exhibition")
_THREATS_SHOWN = 8
_NOTE_BUCKETS = 512
_LARGEST_COUNT = 20


class Observations:
    """Encodes the views of one ruleset. Sides are listed from the observer's own, in seat order.

    The parts are: the table's numbers, each side's numbers, a row over all player cards for each
    place that a card can be in, and then what plugins remember.
    """

    def __init__(self, game: bh.Game) -> None:
        ruleset = game.table.ruleset
        self._cards = {card_id: place for place, card_id in enumerate(sorted(ruleset.cards))}
        self._specials = {name: place for place, name in enumerate(sorted(ruleset.special_cards))}
        self.size = len(self.encode(game, 0))

    def encode(self, game: bh.Game, seat: int) -> NDArray[np.float32]:
        """Encode a seat's view, with the team lists that everybody knows."""
        view = game.view(seat)
        sides = view.sides[seat:] + view.sides[:seat]
        numbers = [*_table_numbers(view), *(n for side in sides for n in _side_numbers(view, side))]
        places = _table_places(view)
        for side in sides:
            places += _side_places(side, () if side.automatic else game.team(side.seat).cards)
        parts = numbers, self._card_rows(places).ravel(), *self._notes(view, seat)
        return np.concatenate(parts, dtype=np.float32)

    def _card_rows(self, places: Sequence[Iterable[str]]) -> NDArray[np.float32]:
        rows = np.zeros((len(places), len(self._cards)), np.float32)
        for row, card_ids in enumerate(places):
            for card_id in card_ids:
                if card_id in self._cards:
                    rows[row, self._cards[card_id]] = 1
        return rows

    def _notes(self, view: bh.View, seat: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Mark the special cards that each owner's notes name, and hash all that notes hold."""
        seats = len(view.sides)
        named = np.zeros((seats + 1, len(self._specials)), np.float32)
        buckets = np.zeros(_NOTE_BUCKETS, np.float32)
        for note in view.notes:
            owner = seats if note.seat is None else (note.seat - seat) % seats
            for path, value in _facts(note.value):
                buckets[crc32(f"{owner} {note.kind} {path} {value!r}".encode()) % _NOTE_BUCKETS] = 1
                if isinstance(value, str) and value in self._specials:
                    named[owner, self._specials[value]] = 1
        return named.ravel(), buckets


def _table_numbers(view: bh.View) -> Iterator[float]:
    yield from _one_hot(view.decision.kind if view.decision else None, _KINDS)
    yield from _one_hot(view.stage, _STAGES)
    yield from map(_scaled, (view.extra_inning, len(view.results), view.deck_size / 10))


def _side_numbers(view: bh.View, side: bh.SideView) -> Iterator[float]:
    seat = side.seat
    yield from (side.automatic, seat in view.to_act, seat in view.seats, seat == view.home)
    yield from (side.opponent == view.seat, side.has_on_deck, bool(side.riders))
    for speed in (*side.bases, side.threat_speed):
        yield from (speed == each for each in bh.Speed)
    for hit in (*side.threats, *[None] * _THREATS_SHOWN)[:_THREATS_SHOWN]:
        yield from (hit == each for each in bh.Hit)
    wins = [result.stage for result in view.results if result.winner == seat]
    rank = next((place for place, group in enumerate(view.standings) if seat in group), 0)
    order = view.seats.index(seat) if seat in view.seats else 0
    yield from map(_scaled, (side.runs, side.hand_size, len(side.lineup), len(side.in_play)))
    yield from map(_scaled, (side.revenue, side.demotions_due, order, rank))
    yield from map(_scaled, (len(wins), wins.count(view.stage or "")))


def _table_places(view: bh.View) -> list[Iterable[str]]:
    all_rows = [card for row in view.buy_rows for card in row]
    piles = view.buy_row, all_rows, view.reserved, view.deck_bottom, view.box
    return [*map(_ids, piles), view.sealed_move.args if view.sealed_move else ()]


def _side_places(side: bh.SideView, team: Iterable[str]) -> list[Iterable[str]]:
    held = side.hand, [side.on_deck], side.hand_or_on_deck, side.lineup[:1], side.lineup
    shown = side.in_play, side.in_play[-1:], [side.save_card], side.dugout, side.minors
    return [team, *map(_ids, held), *map(_ids, shown)]


def _ids(cards: Iterable[bh.Card | None]) -> list[str]:
    return [card.id for card in cards if card]


def _one_hot(value: str | None, known: Sequence[str]) -> list[bool]:
    """The last place stands for any value that a plugin adds."""
    return [*(value == each for each in known), value is not None and value not in known]


def _scaled(count: float) -> float:
    return min(max(count, 0), _LARGEST_COUNT) / _LARGEST_COUNT


@lru_cache(maxsize=1024)
def _facts(memory: bh.Memory) -> tuple[tuple[str, object], ...]:
    return tuple(_leaves("", bh.unstructure(memory)))


def _leaves(path: str, data: object) -> Iterator[tuple[str, object]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(f"{path}.{name}", value)
    elif isinstance(data, list):
        for value in data:
            yield from _leaves(path, value)
    else:
        yield path, data
