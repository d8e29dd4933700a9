"""Verbs that put batters on base and move runners."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count
from operator import index

from bh2045_core.events import Batted, RunnerPlaced, RunnersMoved, RunsAwarded, ThreatProtected
from bh2045_core.pieces.bases import BASE_NAMES, Bases, advance, bat, paths, with_runner
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.notation import parse_hit
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import Hit, Speed
from bh2045_core.state.play import Play
from bh2045_core.state.shared import MOST_OF_A_KIND, ThreatsChanged, shared
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table

as_hit = lru_cache(parse_hit)  # House rules may write "1B" or "single".
_runners_moved = shared(RunnersMoved)
_NOBODY_MOVES = Reason("no runner can move", "no-runner")


def batter_speed(play: Play) -> Speed:
    card = play.side.card
    if card is None:
        return Speed.AVERAGE
    for hook in play.table._hooks.batter_speed:
        if speed := hook(play):
            return speed if type(speed) is Speed else Speed(speed)
    return card.speed


def hit(play: Play, *hits: Hit, pace: Speed | None = None) -> None:
    """Settle immediate hits or walks (3.5). With a `pace`, all runners move at that speed."""
    side, speed = play.side, batter_speed(play)
    card = side.card
    for each in hits:
        at_bat = _at_bat(side.seat, side.bases, each, speed, pace, True)
        side.bases = at_bat.after
        side.runs += at_bat.runs
        play.table.emit(at_bat[card])


def settle_threats(table: Table, side: Side) -> None:
    card = side.in_play[-1] if side.in_play else None
    for each in side.threats:
        at_bat = _at_bat(side.seat, side.bases, each, side.threat_speed, side._pace, False)
        side.bases = at_bat.after
        side.runs += at_bat.runs
        table._news.append(at_bat[card])
    side.threats = side.protected = ()


class _AtBat(dict[Card | None, Batted]):
    """One of the few thousand cases of a hit or walk, with its event for each card so far."""

    __slots__ = ("_facts", "_paths", "after", "runs")
    _added = count(1)

    def __init__(
        self, seat: int, bases: Bases, each: Hit, speed: Speed, pace: Speed | None, immediate: bool
    ) -> None:
        each, speed = as_hit(each), Speed(speed)
        self.after, self.runs = bat(bases, each, speed, pace)
        self._paths = paths(bases, self.after, self.runs, speed)
        self._facts = seat, each, speed, immediate, self.after, self.runs

    def __missing__(self, card: Card | None) -> Batted:
        if next(self._added) % MOST_OF_A_KIND == 0:
            _at_bat.cache_clear()  # It would keep every card that was ever loaded.
        self[card] = event = Batted(*self._facts, card, self._paths)
        return event


_at_bat = cache(_AtBat)


def set_threats(table: Table, side: Side, threats: Iterable[Hit | None]) -> None:
    """Change a side's threats to these. This is the raw verb: no hook or protection can stop it.

    `None` stands for one that is cancelled, so that protection stays with the right threats.
    """
    given = tuple(threats)
    before, side.threats = side.threats, _standing(given)
    if side.protected:
        side.protected = _still_protected(before, given, side.protected)
    if side.threats != before:
        table.emit(ThreatsChanged(side.seat, before, side.threats))


@lru_cache(maxsize=1 << 10)
def _standing(threats: tuple[Hit | None, ...]) -> tuple[Hit, ...]:
    return tuple(map(as_hit, filter(None, threats)))


def _still_protected(
    before: tuple[Hit, ...], after: tuple[Hit | None, ...], places: tuple[int, ...]
) -> tuple[int, ...]:
    if len(after) < len(before):  # Some were just left out, so the rest are matched by kind.
        rest = [as_hit(each) for each in after if each]
        after = tuple([rest.pop(0) if rest[:1] == [each] else None for each in before])
    standing = [place for place, each in enumerate(after, 1) if each]
    return tuple([now for now, place in enumerate(standing, 1) if place in places])


def protect(play: Play, place: int) -> None:
    """Let no defence cancel or change your threat at this place, counting from 1 at the left."""
    side = play.side
    if not 1 <= (place := index(place)) <= len(side.threats):
        raise ValueError(f"seat {side.seat} has no threat number {place}: is the keyword a rider?")
    if place not in side.protected:
        side.protected = tuple(sorted((*side.protected, place)))
        play.table.emit(ThreatProtected(side.seat, place, side.threats[place - 1]))


def set_pace(play: Play, pace: Speed) -> None:
    """For a rider: on this card's threatened hits, every runner moves as one of this speed."""
    play.side._pace = Speed(pace)


def move_runners(play: Play, bases: Iterable[int] = (1, 2, 3), distance: int = 1) -> None:
    """Move your runners who stand on these bases, the leader first and nobody passing (2.2)."""
    side, movers = play.side, set(bases)
    if distance < 0:
        raise ValueError("runners cannot move backwards")
    after, runs = advance(side.bases, tuple([distance * (base in movers) for base in BASE_NAMES]))
    if after == side.bases:
        play.fail(_NOBODY_MOVES)
        return
    play.table.emit(_runners_moved(side.seat, after, runs, paths(side.bases, after, runs, None)))
    side.bases = after
    side.runs += runs


def add_runs(play: Play, runs: int = 1) -> None:
    """Give your side runs that no runner scores."""
    if (runs := index(runs)) < 0:
        raise ValueError("runs cannot be taken away")
    play.side.runs += runs
    play.table.emit(RunsAwarded(play.seat, runs))


def place_runner(play: Play, base: int, speed: Speed) -> None:
    """Put a runner of yours on base 1, 2 or 3, in place of any who stands there."""
    if base not in BASE_NAMES:
        raise ValueError(f"a runner stands on base 1, 2 or 3, not {base!r}")
    play.side.bases = with_runner(play.side.bases, base, Speed(speed))
    play.table.emit(RunnerPlaced(play.seat, base, Speed(speed)))
