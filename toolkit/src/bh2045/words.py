"""Small helpers for names and messages. The core has some of the same, but not in public."""

from collections.abc import Mapping

from bh2045_core import PluginNotGiven

_LONGEST_NAME = 60


def squash(name: str) -> str:
    """Reduce a name to its letters and digits. No two modes or keywords reduce alike."""
    return "".join(filter(str.isalnum, name.casefold()))


def titled(name: str) -> str:
    """Write a name as a heading: `hot-pepper` as `Hot Pepper`."""
    return name.replace("-", " ").replace("_", " ").title()


def nearest(typed: str, names: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    """Return the name whose key is most like what was typed, if any is like enough."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    keys = get_close_matches(typed[:_LONGEST_NAME], names, n=1, cutoff=cutoff)
    return names[keys[0]] if keys else None


def counted(number: int, one: str, many: str = "") -> str:
    """Put a number before a noun: `1 run`, `2 runs`."""
    return f"{number} {one if number == 1 else many or f'{one}s'}"


def for_command_line(error: Exception) -> str:
    """Word an error about a file's missing plugin for people who have flags, not arguments."""
    if isinstance(error, PluginNotGiven):
        return (
            f"this match needs the plugin {error.name[:_LONGEST_NAME]!r}: give its path with --with"
        )
    return str(error)
