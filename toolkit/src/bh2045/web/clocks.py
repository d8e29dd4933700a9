"""How long each seat may keep the others waiting. Times are in seconds since 1970."""

import time
from collections.abc import Collection

from bh2045.web import limits
from bh2045.web.models import Clock
from bh2045.web.stored import Progress, Setup, Waits


def waits_after(
    old: Waits, to_act: Collection[int], present: Collection[int], late: int | None = None
) -> Waits:
    """Start afresh for the seats that are `present`, and note a move that was made for one."""
    missing = {seat: since for seat, since in old.missing.items() if seat not in present}
    if late is not None:
        missing.setdefault(late, old.asked[late])
    asked = {seat: since for seat, since in old.asked.items() if seat not in (*present, late)}
    return Waits(asked={seat: asked.get(seat, time.time()) for seat in to_act}, missing=missing)


def deadlines(setup: Setup, progress: Progress) -> dict[int, float]:
    """Say when each person's move is due. The clock waits until every seat has a player."""
    if not (setup.clock and all(seat.person or seat.bot for seat in setup.seats)):
        return {}
    asked = progress.waits.asked
    return {seat: asked[seat] + setup.clock for seat in asked if not setup.seats[seat].bot}


def patience(setup: Setup) -> int:
    """How long a person may be away before the others can hand their seat to a bot."""
    return max(limits.SECONDS_AWAY, setup.clock or 0)


def clocks(setup: Setup, progress: Progress) -> list[Clock]:
    """List the people who owe a move, or for whom the clock has made the last one."""
    now, due, waits = time.time(), deadlines(setup, progress), progress.waits
    return [
        Clock(
            seat=seat,
            seconds_left=max(due[seat] - now, 0) if seat in due else None,
            seconds_until_away=max(since + patience(setup) - now, 0),
            missed=seat in waits.missing,
        )
        for seat, since in sorted((waits.asked | waits.missing).items())
        if progress.status == "playing" and not setup.seats[seat].bot
    ]
