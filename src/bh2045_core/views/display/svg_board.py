"""A view as a picture, for notebooks."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from bh2045_core.pieces.terms import Speed
from bh2045_core.views.display.captions import heading, score_after_name, sides_in_view, threat_list
from bh2045_core.words import printable

if TYPE_CHECKING:
    from bh2045_core.views.view import SideView, View

_RUNNER_COLOURS = {Speed.SLOW: "#ffffff", Speed.AVERAGE: "#7db4ff", Speed.FAST: "#ff8a80"}
_BASE_CORNERS = ((170, 125), (120, 75), (70, 125))
_PANEL_WIDTH, _HEIGHT = 240, 215
_LETTERS_IN_A_PANEL = 28


def svg_board(view: View) -> str:
    sides = sides_in_view(view)
    width = _PANEL_WIDTH * len(sides)
    panels = (
        f'<g transform="translate({_PANEL_WIDTH * place})">{_panel(view, side)}</g>'
        for place, side in enumerate(sides)
    )
    title = _shortened(heading(view), _LETTERS_IN_A_PANEL * len(sides))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{_HEIGHT}" '
        f'viewBox="0 0 {width} {_HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f"<title>{_escaped(title)}</title>"
        f'<rect width="{width}" height="{_HEIGHT}" rx="8" fill="#14532d"/>'
        f"{_text(width // 2, 22, title)}{''.join(panels)}</svg>"
    )


def _shortened(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 3]}..."


def _escaped(text: str) -> str:
    return escape(printable(text))


def _text(x: int, y: int, text: str, colour: str = "#ffffff") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{_escaped(text)}</text>'


def _panel(view: View, side: SideView) -> str:
    middle, score = _PANEL_WIDTH // 2, score_after_name(view, side)
    threats = _shortened(f"Threats: {threat_list(side) or 'none'}", _LETTERS_IN_A_PANEL)
    parts = [
        _text(middle, 48, _shortened(side.name, _LETTERS_IN_A_PANEL - len(score)) + score),
        '<path d="M120 175 170 125 120 75 70 125z" fill="#b08050" stroke="#ffffff"/>',
        _text(middle, 200, threats),
    ]
    for (x, y), runner in zip(_BASE_CORNERS, side.bases, strict=True):
        if runner:
            parts.append(f'<circle cx="{x}" cy="{y}" r="12" fill="{_RUNNER_COLOURS[runner]}"/>')
            parts.append(_text(x, y + 5, runner[0].upper(), "#000000"))
        else:
            parts.append(f'<rect x="{x - 4}" y="{y - 4}" width="8" height="8" fill="#ffffff"/>')
    return "".join(parts)
