"""What an observer has seen of the events."""

from collections.abc import Iterable

from bh2045_core.engine.seats import REFEREE, Observer
from bh2045_core.events.base import Event, SecretEvent


def seen_by(events: Iterable[Event], observer: Observer) -> tuple[Event, ...]:
    """The one gate for secret events."""
    seen = []
    for event in events:
        if not isinstance(event, SecretEvent) or event.seat == observer or observer is REFEREE:
            seen.append(event)
        elif (masked := event.masked()) is not None:
            seen.append(masked)
    return tuple(seen)
