"""Verbs that put batters on base and move runners."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index

from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.events import Batted, RunnerPlaced, RunsAwarded, ThreatProtected
from bh2045_core.events.cached import RunnersMoved, ThreatsChanged
from bh2045_core.pieces.bases import BASE_NAMES, Bases, advance, bat, paths, with_runner
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.notation import parse_hit
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import Hit, Speed

as_hit = lru_cache(parse_hit)  # House rules may write "1B" or "single".
_NOBODY_MOVES = Reason("no runner can move", "no-runner")


def batter_speed(play: Play) -> Speed:
    card = play.side.card
    if card is None:
        return Speed.AVERAGE
    for hook in play.table.ruleset.hooks.batter_speed:
        if speed := hook(play):
            return Speed(speed)
    return card.speed


def hit(play: Play, *hits: Hit, pace: Speed | None = None) -> None:
    """Settle immediate hits or walks (3.5). With a `pace`, all runners move at that speed."""
    side, speed = play.side, batter_speed(play)
    for each in hits:
        _score(play.table, side, _batted(side.seat, side.card, side.bases, each, speed, pace, True))


def settle_threats(table: Table, side: Side) -> None:
    card, speed = side.in_play[-1] if side.in_play else None, side.threat_speed
    for each in side.threats:
        _score(table, side, _batted(side.seat, card, side.bases, each, speed, side.pace, False))
    side.threats = side.protected = ()


def _score(table: Table, side: Side, event: Batted) -> None:
    side.bases = event.bases
    side.runs += event.runs
    table.emit(event)


@cached
def _batted(
    seat: int,
    card: Card | None,
    bases: Bases,
    hit: Hit,
    speed: Speed,
    pace: Speed | None,
    immediate: bool,
) -> Batted:
    hit, speed = as_hit(hit), Speed(speed)
    after, runs = bat(bases, hit, speed, pace)
    return Batted(seat, hit, speed, immediate, after, runs, card, paths(bases, after, runs, speed))


def set_threats(table: Table, side: Side, threats: Iterable[Hit | None]) -> None:
    """Change a side's threats to these. This is the raw verb: no hook or protection can stop it.

    `None` stands for one that is cancelled, so that protection stays with the right threats.
    """
    given = tuple(threats)
    before, side.threats = side.threats, _standing(given)
    if side.protected:
        side.protected = _still_protected(before, given, side.protected)
    if side.threats != before:
        table.emit(ThreatsChanged(side.seat, _standing(before), side.threats))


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
    play.side.pace = Speed(pace)


def move_runners(play: Play, bases: Iterable[int] = (1, 2, 3), distance: int = 1) -> None:
    """Move your runners who stand on these bases, the leader first and nobody passing (2.2)."""
    side, movers = play.side, set(bases)
    if distance < 0:
        raise ValueError("runners cannot move backwards")
    after, runs = advance(side.bases, tuple([distance * (base in movers) for base in BASE_NAMES]))
    if after == side.bases:
        play.fail(_NOBODY_MOVES)
        return
    play.table.emit(RunnersMoved(side.seat, after, runs, paths(side.bases, after, runs, None)))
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
