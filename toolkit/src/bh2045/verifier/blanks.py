"""The blanks that fill a scenario need no names."""

import re

_FILLER = r"(?:Blank Robot \(robot-1\d\d\)|\brobot-1\d\d\b)"
_FILLERS = re.compile(rf"{_FILLER}(?:(?:, | and ){_FILLER})*")


def brief(sentence: str) -> str:
    """Count the fillers in a sentence.

    >>> brief("Home draws Blank Robot (robot-122) and Blank Robot (robot-123).")
    'Home draws 2 blanks.'
    """
    return _FILLERS.sub(_counted, sentence)


def _counted(fillers: re.Match[str]) -> str:
    return f"{count} blanks" if (count := fillers[0].count("robot-")) > 1 else "a blank"
