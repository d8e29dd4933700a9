"""Keeping the books from the events alone, and comparing them with the table.

The arithmetic here is apart from the engine's on purpose: it only counts and keeps order, so it
holds for any house rule that moves runners and money through the public verbs.
"""

from collections import Counter
from collections.abc import Iterator

from bh2045_core import events
from bh2045_core.engine.integrity import cards_conserved, every_card
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.pieces.bases import EMPTY, Bases, letters
from bh2045_core.pieces.cards import by_id
from bh2045_core.pieces.terms import Hit, Speed
from bh2045_core.testing.invariants.change import Change
from bh2045_core.words import counted, listed

_USE_VERBS = "change them only through bh.effects, which reports what it does"


def same_cards(change: Change) -> str | None:
    before, after = (Counter(every_card(game.table)) for game in (change.before, change.after))
    if lost := before - after:
        return f"{listed(sorted(lost, key=by_id))} is in no pile any more"
    if new := after.keys() - before.keys():
        return f"{listed(sorted(new, key=by_id))} came from nowhere"
    return (
        cards_conserved(change.after.table) if after != before or change.after.table.twins else None
    )


def bases_well_formed(table: Table) -> str | None:
    for side in table.sides:
        bases: object = side.bases
        three = isinstance(bases, tuple) and len(bases) == 3
        if not three or not all(each is None or isinstance(each, Speed) for each in side.bases):
            return f"seat {side.seat} has the bases {bases!r}, not a tuple of three speeds or None"
    return None


def _scores(change: Change) -> Iterator[tuple[int, int, int]]:
    """Yield each final or standing score as seat, runs by the events, and runs by the table."""
    runs = [side.runs for side in change.before.table.sides]
    for event in change.events:
        if isinstance(event, events.Batted | events.RunnersMoved | events.RunsAwarded):
            runs[event.seat] += event.runs
        elif isinstance(event, events.MiniGameEnded):
            for seat, score in zip(event.result.seats, event.result.runs, strict=True):
                yield seat, runs[seat], score
        elif isinstance(event, events.MiniGameStarted):
            runs = [0 if seat in event.seats else score for seat, score in enumerate(runs)]
    for side in change.after.table.sides:
        yield side.seat, runs[side.seat], side.runs


def runs_never_fall(change: Change) -> str | None:
    for seat, told, found in _scores(change):
        if found < told:
            return f"the runs of seat {seat} fell from {told} to {found}"
    return None


def _runners(bases: Bases) -> list[tuple[int, Speed]]:
    """List the runners with their bases, the leader first."""
    return [(base, runner) for base, runner in enumerate(bases, 1) if runner][::-1]


def _advances(change: Change) -> Iterator[tuple[int, Bases, Speed | None, Bases, int]]:
    """Yield each step of base running as seat, bases before, batter, bases after and runs.

    Whatever separates the last event from the table comes last, as a step with no batter or runs.
    """
    bases = [side.bases for side in change.before.table.sides]
    for event in change.events:
        if isinstance(event, events.Batted | events.RunnersMoved):
            batter = event.speed if isinstance(event, events.Batted) else None
            yield event.seat, bases[event.seat], batter, event.bases, event.runs
            bases[event.seat] = event.bases
        elif isinstance(event, events.RunnerPlaced | events.RunnerRemoved):
            runners = list(bases[event.seat])
            runners[event.base - 1] = getattr(event, "speed", None)
            bases[event.seat] = runners[0], runners[1], runners[2]
        elif isinstance(event, events.MiniGameEnded):
            bases = [EMPTY if seat in event.result.seats else old for seat, old in enumerate(bases)]
    for side in change.after.table.sides:
        if side.bases != bases[side.seat]:
            yield side.seat, bases[side.seat], None, side.bases, 0


def runners_never_pass(change: Change) -> str | None:
    for seat, before, batter, after, runs in _advances(change):
        started = [*_runners(before), *([(0, batter)] if batter else [])][runs:]
        if len(started) != len(ended := _runners(after)):
            continue  # Somebody is missing, which is another invariant's business.
        step = f"from {letters(before)} to {letters(after)}"
        speeds = [speed for _, speed in started], [speed for _, speed in ended]
        if speeds[0] != speeds[1] and sorted(speeds[0]) == sorted(speeds[1]):
            return f"a runner of seat {seat} passed another, going {step}"
        if any(end < start for (start, _), (end, _) in zip(started, ended, strict=True)):
            return f"a runner of seat {seat} went backwards, {step}"
    return None


def batters_accounted_for(change: Change) -> str | None:
    return _runners_add_up(change) or _threats_add_up(change) or _runs_add_up(change)


def _runners_add_up(change: Change) -> str | None:
    for seat, before, batter, after, runs in _advances(change):
        missing = len(_runners(before)) + bool(batter) - len(_runners(after)) - runs
        if missing or not (batter or runs or _announced(change, seat, after)):
            what = "vanished" if missing > 0 else "came from nowhere" if missing else "changed"
            return (
                f"{counted(abs(missing) or 1, 'runner')} of seat {seat} {what}: the bases went "
                f"from {letters(before)} to {letters(after)}; {_USE_VERBS}"
            )
    return None


def _announced(change: Change, seat: int, bases: Bases) -> bool:
    moved = (event for event in change.events if isinstance(event, events.RunnersMoved))
    return any(event.seat == seat and event.bases == bases for event in moved)


def _threats_add_up(change: Change) -> str | None:
    threats = [side.threats for side in change.before.table.sides]
    for event in change.events:
        for seat, found, left in _threats_in(event, threats):
            if found != threats[seat]:
                return _threats_astray(seat, threats[seat], found)
            threats[seat] = left
    for side in change.after.table.sides:
        if side.threats != threats[side.seat]:
            return _threats_astray(side.seat, threats[side.seat], side.threats)
    return None


def _threats_in(
    event: Event, threats: list[tuple[Hit, ...]]
) -> list[tuple[int, tuple[Hit, ...], tuple[Hit, ...]]]:
    """Say whose threats an event touches, with what it takes them to be and what it leaves."""
    if isinstance(event, events.ThreatsPlaced):
        return [(event.seat, (), event.threats)]
    if isinstance(event, events.ThreatsChanged):
        return [(event.seat, event.before, event.after)]
    if isinstance(event, events.Batted) and not event.immediate:
        rest = threats[event.seat][1:]
        return [(event.seat, (event.hit, *rest), rest)]
    if isinstance(event, events.MiniGameEnded):
        return [(seat, (), ()) for seat in event.result.seats]
    return []


def _threats_astray(seat: int, told: tuple[Hit, ...], found: tuple[Hit, ...]) -> str:
    return (
        f"the threats of seat {seat} went from {listed(told)} to {listed(found)} "
        f"with no event to say how; {_USE_VERBS}"
    )


def _runs_add_up(change: Change) -> str | None:
    for seat, told, found in _scores(change):
        if found != told:
            return f"seat {seat} has {counted(found, 'run')}, but {told} came in; {_USE_VERBS}"
    return None


def nobody_overspends(change: Change) -> str | None:
    purse = [side.revenue for side in change.before.table.sides]
    for event in change.events:
        if isinstance(event, events.RevenueCounted):
            purse[event.seat] = event.revenue
        elif isinstance(event, events.RevenueGained):
            purse[event.seat] += event.amount
        elif isinstance(event, events.Bought | events.Signed):
            paid = event.cost if isinstance(event, events.Bought) else event.price
            if paid > (had := max(purse[event.seat], 0)):
                return f"seat {event.seat} paid {paid} for {event.card} with {had} to spend"
            purse[event.seat] -= paid
    for side in change.after.table.sides:
        if side.revenue < 0:
            return f"seat {side.seat} has spent {-side.revenue} more than it had"
        if side.revenue > max(purse[side.seat], 0):
            return (
                f"seat {side.seat} has {side.revenue} to spend, but has earned only "
                f"{purse[side.seat]} of that; give revenue with bh.effects.add_revenue"
            )
    return None
