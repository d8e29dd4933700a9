"""A match's past: a linked list that copies share, so a copy costs the same at any length."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from bh2045_core.extending.base_events import Event
from bh2045_core.pieces.moves import Move
from bh2045_core.state.seats import REFEREE, Observer

Entry: TypeAlias = tuple[Any, int, Move | None, tuple[Event, ...]]
"""The entry before, a seat, its move, and the events that followed. The first has no move."""


def first_entry(events: Iterable[Event]) -> Entry:
    return None, -1, None, tuple(events)


def entries_after(last: Entry, earlier: Entry | None = None) -> list[Entry] | None:
    """List the entries after `earlier`, oldest first; `None` if it is not in this history."""
    entries = []
    entry = last
    while entry is not earlier:
        if entry is None:
            return None
        entries.append(entry)
        entry = entry[0]
    entries.reverse()
    return entries


def events_after(last: Entry, earlier: Entry | None) -> tuple[list[Event], bool]:
    """List the events after an entry; or, if it is not in this history, all, and say so."""
    events: list[Event] = []
    entry = last
    while entry is not earlier and entry is not None:
        events += entry[3][::-1]
        entry = entry[0]
    events.reverse()
    return events, entry is None


def all_entries(last: Entry) -> list[Entry]:
    return entries_after(last) or []


def seen_by(events: Iterable[Any], observer: Observer) -> list[Event]:
    """The one gate for secret events."""
    if observer is REFEREE:
        return list(events)
    seen = []
    for event in events:
        if event._secret and event.seat != observer:
            event = event.masked()
            if event is None:
                continue
        seen.append(event)
    return seen
