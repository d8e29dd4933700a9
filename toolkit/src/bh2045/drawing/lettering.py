"""Text that fits its space. SVG neither wraps nor shrinks text, so its width is estimated here."""

import unicodedata
from html import escape

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
INK = "#14213d"

_LINE_HEIGHT = 1.2
_SMALLEST = 7
_MOST_SQUEEZE = 1.5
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
    if unicodedata.combining(letter):
        return 0
    return 1.1 if unicodedata.east_asian_width(letter) in "WF" else 0.72


def _ems(text: str) -> float:
    return sum(map(_em, text))


def _clean(text: str) -> str:
    """XML cannot hold control characters, so they are spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(text.split()))


def _head(text: str, ems: float) -> str:
    """Return as much of the text as is this wide, and at least one letter."""
    for count, letter in enumerate(text):
        ems -= _em(letter)
        if ems < 0 and count:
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
    """Draw one line. To fit, it is made smaller, then narrower, and at last cut short."""
    text = _clean(text)
    weight = 1.07 if bold else 1
    size = max(size * 0.6, min(size, width / (_ems(text) * weight or 1)))
    room = width * _MOST_SQUEEZE / (size * weight)
    if _ems(text) > room:
        text = _head(text, room - 1) + "…"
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


def paragraph(text: str, x: float, top: float, *, size: int, width: float, height: float) -> str:
    """Draw centred lines in a box, in the largest size that fits. `x` is the box's middle."""
    text = _clean(text)
    while len(lines := _wrap(text, width / size)) * size * _LINE_HEIGHT > height:
        if size == _SMALLEST:
            lines = lines[: int(height / (size * _LINE_HEIGHT))]
            lines[-1] += "…"
            break
        size -= 1
    step = size * _LINE_HEIGHT
    first = top + (height - step * len(lines)) / 2 + size * 0.92
    return "".join(
        line(words, x, first + step * n, size=size, width=width, anchor="middle", bold=False)
        for n, words in enumerate(lines)
    )
