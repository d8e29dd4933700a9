"""Sheets of cards to print and cut out."""

from collections.abc import Sequence

import bh2045_core as bh
from bh2045.drawing.faces import HEIGHT, WIDTH, face

PER_SHEET = 9

# With these margins a sheet is 203 by 278 mm, which fits on A4 and on Letter.
_MARGIN, _MARK = 28, 20
_STYLE = """
@page { margin: 0 }
body { margin: 0; font-family: sans-serif; text-align: center }
body > svg { display: block; margin: 0 auto; break-inside: avoid }
body > svg + svg { break-before: page }
@media print { p { display: none } }
"""


def sheets_html(cards: Sequence[bh.Card | bh.SpecialCard]) -> str:
    """Make a page that prints these cards at 63 by 88 mm, nine to a sheet, with cut marks."""
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f"<title>Cards to print</title><style>{_STYLE}</style><body>",
            "<p>Print on A4 or Letter paper, at a scale of 100%, and cut along the marks.</p>",
            *sheets_svg(cards),
            "</body></html>\n",
        ]
    )


def sheets_svg(cards: Sequence[bh.Card | bh.SpecialCard]) -> list[str]:
    """Draw each sheet as an SVG document."""
    return [_sheet(cards[n : n + PER_SHEET]) for n in range(0, len(cards), PER_SHEET)]


def _sheet(cards: Sequence[bh.Card | bh.SpecialCard]) -> str:
    width, height = 3 * WIDTH + 2 * _MARGIN, 3 * HEIGHT + 2 * _MARGIN
    xs = [_MARGIN + n * WIDTH for n in range(4)]
    ys = [_MARGIN + n * HEIGHT for n in range(4)]
    marks = [f"M{x} 0v{_MARK}M{x} {height}v-{_MARK}" for x in xs]
    marks += [f"M0 {y}h{_MARK}M{width} {y}h-{_MARK}" for y in ys]
    # Neighbours of one colour would run together, so a hairline parts them.
    seams = [f"M{x} 0V{height}" for x in xs[1:3]] + [f"M0 {y}H{width}" for y in ys[1:3]]
    faces = "".join(
        f'<svg class="card" x="{xs[n % 3]}" y="{ys[n // 3]}" width="{WIDTH}" height="{HEIGHT}">'
        f"{face(card)}</svg>"
        for n, card in enumerate(cards)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / 4:g}mm" '
        f'height="{height / 4:g}mm" viewBox="0 0 {width} {height}">'
        f'{faces}<path d="{"".join(seams)}" stroke="#fff" stroke-width=".6"/>'
        f'<path class="cut-marks" d="{"".join(marks)}" stroke="#000" stroke-width=".8"/></svg>'
    )
