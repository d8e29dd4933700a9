"""Verbs that put batters on base and move runners."""

from collections.abc import Iterable

from bh2045_core.events import Batted, RunnerPlaced, RunnersMoved, ThreatsChanged
from bh2045_core.model.bases import BASE_NAMES, advance, bat, with_runner
from bh2045_core.model.cards import Hit, Speed
from bh2045_core.model.play import Play
from bh2045_core.model.side import Side
from bh2045_core.model.table import Table


def batter_speed(play: Play) -> Speed:
    for hook in play.table.ruleset._hooks.batter_speed:
        if speed := hook(play):
            return Speed(speed)
    return play.card.speed


def hit(play: Play, *hits: Hit, pace: Speed | None = None) -> None:
    """Settle immediate hits or walks (3.5). With a `pace`, all runners move at that speed."""
    side, speed = play.side, batter_speed(play)
    for each in map(Hit, hits):
        side.bases, runs = bat(side.bases, each, speed, pace)
        side.runs += runs
        play.table.emit(Batted(side.seat, each, speed, True, side.bases, runs))


def settle_threats(table: Table, side: Side) -> None:
    speed = side.threat_speed
    for each in side.threats:
        side.bases, runs = bat(side.bases, each, speed, side._pace)
        side.runs += runs
        table._news.append(Batted(side.seat, each, speed, False, side.bases, runs))
    side.threats = ()


def set_threats(table: Table, side: Side, threats: Iterable[Hit]) -> None:
    """Change a side's threats to these. This is the raw verb: no hook can stop it."""
    before, side.threats = side.threats, tuple(threats)
    if side.threats != before:
        table.emit(ThreatsChanged(side.seat, before, side.threats))


def set_pace(play: Play, pace: Speed) -> None:
    """For a rider: on this card's threatened hits, every runner moves as one of this speed."""
    play.side._pace = pace


def move_runners(play: Play, bases: Iterable[int] = (1, 2, 3), distance: int = 1) -> None:
    """Move your runners who stand on these bases, the leader first and nobody passing (2.2)."""
    side, movers = play.side, set(bases)
    if distance < 0:
        raise ValueError("runners cannot move backwards")
    after, runs = advance(side.bases, tuple([distance * (base in movers) for base in BASE_NAMES]))
    if after == side.bases:
        play.fail("no runner can move")
        return
    side.bases = after
    side.runs += runs
    play.table.emit(RunnersMoved(side.seat, after, runs))


def place_runner(play: Play, base: int, speed: Speed) -> None:
    """Put a runner of yours on base 1, 2 or 3, in place of any who stands there."""
    if base not in BASE_NAMES:
        raise ValueError(f"a runner stands on base 1, 2 or 3, not {base!r}")
    play.side.bases = with_runner(play.side.bases, base, Speed(speed))
    play.table.emit(RunnerPlaced(play.seat, base, Speed(speed)))
