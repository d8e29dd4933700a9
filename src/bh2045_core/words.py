"""Small helpers for the text of messages."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches

# Control characters, line separators, direction overrides and lone surrogates. Joiners stay.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_WORDS = re.compile(r"[^\W_]+")
_LONGEST_QUOTE = 60
_LONGEST_LIST = 12
_MOST_PROBLEMS = 200


def printable(text: str) -> str:
    r"""Spell out control characters, so that a terminal shows the text and does not obey it.

    >>> print(printable("\x1b[31mRed"))
    \x1b[31mRed
    """
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def quote(value: object) -> str:
    """Show a user's value in a message, safely and briefly."""
    try:
        text = printable(repr(value))
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def squash(name: str) -> str:
    """Reduce a name to its letters and digits, as a spreadsheet's words are compared."""
    return "".join(filter(str.isalnum, name.casefold()))


def _evened(name: str) -> str:
    return "-".join(_WORDS.findall(name.casefold()))


def find(name: object, valid: Collection[str], key: Callable[[str], str] = _evened) -> str | None:
    """Return the valid name that this one spells: `Hot Pepper` finds `hot-pepper`.

    Letter case and the choice of separator do not matter, but a missing separator is a mistake.
    """
    if not isinstance(name, str):
        return None
    if name in valid:
        return name
    wanted = key(name)
    return next((each for each in valid if key(each) == wanted), None)


def unknown(what: str, name: object, valid: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest valid one.

    >>> unknown("speed", "fsat", ["slow", "fast"])
    "unknown speed 'fsat'; did you mean 'fast'? (valid: slow, fast)"
    """
    names = {str(each).casefold(): str(each) for each in valid}
    message = f"unknown {what} {quote(name)}"
    typed = name[:_LONGEST_QUOTE].casefold() if isinstance(name, str) else quote(name)
    for nearest in get_close_matches(typed, names, n=1, cutoff=0.4):
        message += f"; did you mean {names[nearest]!r}?"
    if 0 < len(names) <= _LONGEST_LIST:
        message += f" (valid: {', '.join(names.values())})"
    return message


def listed(items: Iterable[object]) -> str:
    """Join items as a sentence does: `a, b and c`."""
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Put a number before a noun: `1 run`, `2 runs`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalized(text: str) -> str:
    """Raise the first letter and leave the rest alone."""
    return text[:1].upper() + text[1:]


def problem_list(problems: list[str]) -> str:
    """Report several mistakes at once, one to a line."""
    if len(problems) == 1:
        return problems[0]
    lines = [f"{len(problems)} mistakes:", *problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        lines.append(f"and {len(problems) - _MOST_PROBLEMS} more")
    return "\n  ".join(lines)


def titled(name: str) -> str:
    """Write a keyword as a card prints it: `quick-eye` as `Quick Eye`."""
    return name.replace("-", " ").title()
