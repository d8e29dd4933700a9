"""One side's parts of an observation."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

import bh2045_core as bh
from bh2045.adapters.cells import CardRows, Parts, Run, one_hot, run_of, scaled, slots
from bh2045.adapters.layout import THREATS_SHOWN


class SideWriter:
    """Remembers what it last wrote, so that it writes only what has changed."""

    def __init__(self, parts: Parts, rows: CardRows) -> None:
        self._parts, self._mark = parts, rows.mark
        self._numbers: object = None
        self._bases: object = None
        self._threats: object = None
        self._team: frozenset[bh.Card] = frozenset()
        self._in_play: Sequence[bh.Card] = ()
        self._dugout: Sequence[bh.Card] = ()
        self._minors: Sequence[bh.Card] = ()
        self._lineup: list[bh.Card | None] = []
        self._hand: list[bh.Card] = []
        self._either: list[bh.Card] = []
        self._on_deck: bh.Card | None = None
        self._save_card: bh.Card | None = None

    def standing(
        self, seat: int, match: bh.Table | bh.View, standings: Sequence[Collection[int]]
    ) -> None:
        """Write how the side stands in the match."""
        parts, playing = self._parts, seat in match.seats
        wins = Counter[str]()
        for result, worth in zip(match.results, match.worths, strict=True):
            # Among three sides, points are the usual thing, and show only in the rank.
            counts = worth.points if worth.points and len(result.seats) == 2 else worth.wins
            wins[result.stage] += counts[seat]
        rank = next((place for place, group in enumerate(standings) if seat in group), 0)
        parts["playing"][0] = playing
        parts["home"][0] = seat == match.home
        parts["order"][0] = scaled(match.seats.index(seat) if playing else 0)
        parts["rank"][0] = scaled(rank)
        parts["wins"][0] = scaled(wins.total())
        parts["stage_wins"][0] = scaled(wins[match.stage or ""])

    def face_up(
        self,
        side: bh.Side | bh.SideView,
        to_act: bool,
        faces_me: bool,
        has_on_deck: bool,
        hand_size: int,
        demotions_due: int,
    ) -> None:
        """Write what everybody knows. A `Side` holds secrets too, so read no more than this."""
        parts, mark = self._parts, self._mark
        parts["to_act"][0] = to_act
        parts["hand_size"][0] = scaled(hand_size)
        numbers = side.automatic, faces_me, has_on_deck, demotions_due, side.runs, side.revenue
        if numbers != self._numbers:
            self._numbers = numbers
            parts["automatic"][0] = side.automatic
            parts["faces_me"][0] = faces_me
            parts["has_on_deck"][0] = has_on_deck
            parts["demotions_due"][0] = scaled(demotions_due)
            parts["runs"][0] = scaled(side.runs)
            parts["revenue"][0] = scaled(side.revenue)
        if side.bases != self._bases:
            self._bases = side.bases
            parts["bases"][:] = _speeds(side.bases)
        threats = (side.threats, side.threat_speed, side.riders) if side.threats else ()
        if threats != self._threats:
            self._threats = threats
            parts["threats"][:] = _threats(side.threats)
            parts["threat_speed"][:] = _speeds((side.threat_speed if threats else None,))
            parts["has_riders"][0] = bool(threats and side.riders)
        team = () if side.automatic else side.team
        if len(team) != len(self._team) or not self._team.issuperset(team):
            self._team = frozenset(team)
            mark(parts["team"], team)
        if side.in_play != self._in_play:
            self._in_play = side.in_play[:]
            parts["in_play_size"][0] = scaled(len(side.in_play))
            mark(parts["in_play_top"], side.in_play[-1:])
            mark(parts["in_play"], side.in_play)
        if side.save_card is not self._save_card:
            self._save_card = side.save_card
            mark(parts["save_card"], [side.save_card])
        if side.dugout != self._dugout:
            self._dugout = side.dugout[:]
            mark(parts["dugout"], side.dugout)
        if side.minors != self._minors:
            self._minors = side.minors[:]
            mark(parts["minors"], side.minors)

    def face_down(
        self,
        lineup: list[bh.Card | None],
        hand: list[bh.Card],
        on_deck: bh.Card | None,
        either: list[bh.Card],
    ) -> None:
        """Write the face-down cards that the observer knows."""
        parts, mark = self._parts, self._mark
        if lineup != self._lineup:
            self._lineup = lineup
            parts["lineup_size"][0] = scaled(len(lineup))
            mark(parts["lineup_top"], lineup[:1])
            mark(parts["lineup"], lineup)
        if hand != self._hand:
            self._hand = hand
            mark(parts["hand"], hand)
        if on_deck is not self._on_deck:
            self._on_deck = on_deck
            mark(parts["on_deck"], [on_deck])
        if either != self._either:
            self._either = either
            mark(parts["hand_or_on_deck"], either)


@lru_cache
def _speeds(speeds: tuple[bh.Speed | None, ...]) -> Run:
    return run_of(speed == each for speed in speeds for each in bh.Speed)


@lru_cache(maxsize=1024)
def _threats(threats: tuple[bh.Hit, ...]) -> Run:
    return slots([one_hot(hit, bh.Hit) for hit in threats], THREATS_SHOWN, len(bh.Hit))
