"""The two bases of all events: those that everybody sees, and those that one seat sees."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

import attrs

from bh2045_core.pieces.values import Value
from bh2045_core.words import capitalized, listed, printable, unknown

_placeholders = lru_cache(maxsize=1 << 10)(re.compile(r"(?<!{){(?!{)(\w*)").findall)


def seat_name(seat: int, names: Sequence[str]) -> str:
    """Name a seat by its team if that is known, and by its number if not."""
    return names[seat] if 0 <= seat < len(names) else f"seat {seat}"


class Event(Value):
    """Something that happened in front of everybody. `str(event)` tells it in a sentence.

    Attributes:
        kind: A stable name for this type of event.
        template: The sentence, with `{name}` for any field or property. One called `seat` or
            `opponent` is shown as that seat's name, and a tuple as a list.
    """

    template: ClassVar[str] = "Something happens."

    def tell(self, names: Sequence[str] = ()) -> str:
        """Return the sentence, calling each seat by its name in `names`."""
        return capitalized(printable(self.template.format_map(self._words(names))))

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        fields = attrs.fields_dict(cls)
        for name in _placeholders(cls.template):
            if not hasattr(cls, name) and (cls.tell, cls._words) == (Event.tell, Event._words):
                raise TypeError(f"{cls.__name__}.template has an {unknown('field', name, fields)}")

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        words: dict[str, object] = {}
        for field in _placeholders(self.template):
            value: Any = getattr(self, field, "")
            if field in ("seat", "opponent"):
                value = seat_name(value, names)
            elif field == "seats":
                value = listed(seat_name(seat, names) for seat in value)
            elif type(value) is tuple:
                value = listed(value)
            words[field] = value
        return words

    def __str__(self) -> str:
        return self.tell()


class SecretEvent(Event):
    """Something that only one seat, and the referee, may see.

    Attributes:
        seat: The seat that sees it.
    """

    seat: int

    def masked(self) -> Event | None:
        """Return what everybody else sees in its place. By default they see nothing."""
        return None
