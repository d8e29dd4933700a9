"""A save's history: each move, with the events that followed it."""

from functools import lru_cache
from typing import Any

from bh2045_core.extending.base_events import Event
from bh2045_core.formats.saves.converter import SaveConverter
from bh2045_core.formats.saves.envelope import HistoryText, parse_part
from bh2045_core.formats.saves.readers import read_move
from bh2045_core.match.history import Entry, first_entry
from bh2045_core.pieces.moves import Move
from bh2045_core.state.seats import checked_seat

_MOST_REMEMBERED = 1 << 15
_NEXT_ENTRY, _EVENT, _MOVE = '},{"events":[', '{"$type":', '],"move":'
_NEXT_EVENT = f",{_EVENT}"


def write_entry(converter: SaveConverter, entry: Entry) -> dict[str, Any]:
    _, seat, move, events = entry
    made = {} if move is None else {"seat": seat, "move": str(move)}
    return {**made, "events": [converter.write_value(event) for event in events]}


class Past:
    """A history that has just been read, from its data or from its text.

    It is most of a save, and its events recur from save to save. So text is cut up at the marks
    that `dumps` writes, and only the events that are new are parsed and checked. If a cut falls
    in the wrong place, a part is no JSON, and `loads` starts again with the data.

    Attributes:
        first: Its first entry.
        last: Its last.
        unchecked: The events that no earlier save has had.
    """

    def __init__(self, converter: SaveConverter, history: Any, seats: int) -> None:
        self._converter, self._seats = converter, seats
        self._checked = converter.checked_events[seats]
        self.unchecked: dict[Any, Event] = {}
        self._is_text = isinstance(history, HistoryText)
        read = self._read_text if self._is_text else self._read_data
        self.first, self.last = read(history)

    def _read_data(self, data: Any) -> tuple[Entry, Entry]:
        told = [self._converter.structure(entry["events"], tuple[Event, ...]) for entry in data]
        self.unchecked.update(enumerate(event for events in told for event in events))
        first = last = first_entry(told[0])
        for entry, events in zip(data[1:], told[1:], strict=True):
            last = last, checked_seat(entry["seat"], self._seats), read_move(entry["move"]), events
        return first, last

    def _read_text(self, text: str) -> tuple[Entry, Entry]:
        opening, *entries = text.split(_NEXT_ENTRY)
        if not opening.endswith("]"):
            raise ValueError("the first entry has more than its events")
        first = last = first_entry(self._events(opening[:-1]))
        for entry in entries:
            events, made = entry.rsplit(_MOVE, 1)
            seat, move = _seat_and_move(made, self._seats)
            last = last, seat, move, self._events(events)
        return first, last

    def _events(self, text: str) -> tuple[Event, ...]:
        parts = f",{text}".split(_NEXT_EVENT)
        if parts.pop(0) and text:
            raise ValueError("an event does not start with its type")
        return tuple([self._checked.get(part) or self._new_event(part) for part in parts])

    def _new_event(self, part: str) -> Event:
        if (event := self.unchecked.get(part)) is None:
            data = parse_part(_EVENT + part)
            event = self.unchecked[part] = self._converter.read_value(data, Event)
        return event

    def remember_as_checked(self) -> None:
        if len(self._checked) >= _MOST_REMEMBERED:
            self._checked.clear()
        if self._is_text:
            self._checked.update(self.unchecked)


@lru_cache(maxsize=1 << 12)
def _seat_and_move(text: str, seats: int) -> tuple[int, Move]:
    entry = parse_part(f'{{"move":{text}}}')
    return checked_seat(entry["seat"], seats), read_move(entry["move"])
