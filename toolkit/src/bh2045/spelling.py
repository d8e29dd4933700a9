"""How the toolkit spells names and counts in its messages, and matches what people type."""

from collections.abc import Mapping, Sequence

_LONGEST_NAME = 60


def squash(name: str) -> str:
    """Reduce a name to its letters and digits. No two modes or keywords reduce alike."""
    return "".join(filter(str.isalnum, name.casefold()))


def titled(name: str) -> str:
    """Write a name as a heading: `hot-pepper` as `Hot Pepper`."""
    return name.replace("-", " ").replace("_", " ").title()


def told_apart(names: Sequence[str], tag: str, first: int = 0) -> list[str]:
    """Give the names that are alike a tag with their place, such as `(seat {})`."""
    folded = [name.casefold() for name in names]
    tagged = [f"{name} {tag.format(place)}" for place, name in enumerate(names, first)]
    apart = [tagged[n] if folded.count(folded[n]) > 1 else name for n, name in enumerate(names)]
    # A name may look like another with its tag.
    return apart if len({name.casefold() for name in apart}) == len(names) else tagged


def nearest(typed: str, names: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    """Return the name whose key is most like what was typed, if any is like enough."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    keys = get_close_matches(typed[:_LONGEST_NAME], names, n=1, cutoff=cutoff)
    return names[keys[0]] if keys else None


def counted(number: int, one: str, many: str = "") -> str:
    """Put a number before a noun: `1 run`, `2 runs`."""
    return f"{number} {one if number == 1 else many or f'{one}s'}"
