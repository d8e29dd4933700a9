"""Text that fits its space. SVG neither wraps nor shrinks text, so its width is estimated here."""

import re
import unicodedata
from html import escape
from math import ceil, sqrt

import bh2045_core as bh

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
INK = "#14213d"

_LINE_HEIGHT = 1.2
_BOLD = 1.07  # How much wider bold letters are.
_LEAST_SHARE = 0.6  # Of its size, to which a line may shrink.
_MOST_SQUEEZE = 1.2
_JOINER = "\u200d"
_JOINED_PICTURE = re.compile(_JOINER + r"[^\w\s]")  # It merges with the emoji before it.
_EMS = {
    **dict.fromkeys(" .,:;!'|/ijlftI", 0.28),
    **dict.fromkeys('r()[]-"', 0.35),
    **dict.fromkeys("mwM%", 0.85),
    **dict.fromkeys("W@…", 1.0),
}


def _em(letter: str) -> float:
    if letter in _EMS:
        return _EMS[letter]
    if letter.isascii():
        return 0.71 if letter.isupper() else 0.56
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):  # Marks and joiners take no room.
        return 0
    return 1.1 if unicodedata.east_asian_width(letter) in "WF" else 0.72


def _ems(text: str) -> float:
    return sum(map(_em, _JOINED_PICTURE.sub("", text)))


def _clean(text: str) -> str:
    """XML cannot hold control characters, so they are spelled out."""
    return bh.printable(" ".join(text.split()))


def _head(text: str, ems: float) -> str:
    """Return as much of the text as is this wide, and at least one letter."""
    for count, letter in enumerate(text):
        ems -= _em(letter)
        if ems < 0 and count and _em(letter) and text[count - 1] != _JOINER:
            return text[:count]
    return text


def line(
    text: str,
    x: float,
    y: float,
    *,
    size: float,
    width: float,
    fill: str = INK,
    anchor: str = "start",
    bold: bool = True,
) -> str:
    """Draw one line. To fit, it is made smaller and then narrower, but never cut short."""
    text = _clean(text)
    weight = _BOLD if bold else 1
    size = max(size * _LEAST_SHARE, min(size, width / (_ems(text) * weight or 1)))
    estimate = _ems(text) * weight * size
    # Fonts differ, so a line that is nearly full, or of letters unknown here, is held to a length.
    is_risky = estimate > width * 0.85 or not text.isascii()
    held = f' textLength="{min(estimate, width):.1f}" lengthAdjust="spacingAndGlyphs"' * is_risky
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:.1f}" font-weight="{700 if bold else 400}" '
        f'fill="{fill}" text-anchor="{anchor}"{held}>{escape(text)}</text>'
    )


def _wrap(text: str, ems: float) -> list[str]:
    lines = []
    while text:
        head = _head(text, ems)
        if head != text and text[len(head)] != " " and " " in head:
            head = head.rpartition(" ")[0]
        lines.append(head)
        text = text[len(head) :].lstrip()
    return lines


def _fitted(text: str, size: float, width: float, height: float) -> tuple[list[str], float]:
    """Wrap a text in the largest size at which all of it fits a box."""
    size = min(size, ceil(sqrt(width * height / (_ems(text) or 1))))  # No larger one has the room.
    while len(lines := _wrap(text, width / size)) * size * _LINE_HEIGHT > height:
        size -= min(1, size / 8)
    return lines, size


def paragraph(text: str, x: float, top: float, *, size: float, width: float, height: float) -> str:
    """Draw centred lines in a box. `x` is the box's middle."""
    lines, size = _fitted(_clean(text), size, width, height)
    step = size * _LINE_HEIGHT
    first = top + (height - step * len(lines)) / 2 + size * 0.92
    return "".join(
        line(words, x, first + step * n, size=size, width=width, anchor="middle", bold=False)
        for n, words in enumerate(lines)
    )


def title(text: str, x: float, y: float, *, size: float, width: float, fill: str) -> str:
    """Draw a name as one line, or if that would be cramped, as several that end where it would."""
    text = _clean(text)
    if _ems(text) * _BOLD * size * _LEAST_SHARE <= width * _MOST_SQUEEZE:
        return line(text, x, y, size=size, width=width, fill=fill)
    lines, small = _fitted(text, size * _LEAST_SHARE, width / _BOLD, size * 1.45)
    first = y + 2 - small * _LINE_HEIGHT * (len(lines) - 1)
    drawn = "".join(
        line(words, x, first + small * _LINE_HEIGHT * n, size=small, width=width, fill=fill)
        for n, words in enumerate(lines)
    )
    return f'<g aria-label="{escape(text)}">{drawn}</g>'
