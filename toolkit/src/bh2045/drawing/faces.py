"""The face of a card, on a canvas of four units to the millimetre."""

import re

import bh2045_core as bh
from bh2045.drawing import pictures
from bh2045.drawing.lettering import FONT, INK, line, paragraph, title

WIDTH, HEIGHT = 252, 352

_PAPER, _GOLD, _WHITE = "#fbf6e9", "#ffcf4a", "#fff"
_FRAMES = {
    bh.CardType.NATURAL: "#1c6b43",
    bh.CardType.CYBORG: "#5b3596",
    bh.CardType.ROBOT: "#99490a",
}
# A shape, its colour and its lettering's. The table marks runners and threats in the same way.
_SPEEDS = {
    bh.Speed.SLOW: ("M-20-20h40v40h-40z", _WHITE, INK),
    bh.Speed.AVERAGE: ("M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0z", "#1d5fbf", _WHITE),
    bh.Speed.FAST: ("M-24-20h35l15 20-15 20h-35l6-20z", "#c8281e", _WHITE),
}
_TITLE = re.compile(r"(?:^|(?<=\. ))([^.,:]{1,40}): ")


def card_svg(card: bh.Card | bh.SpecialCard) -> str:
    """Draw a card as an SVG document of 63 by 88 mm, with no script, style sheet or link."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="63mm" height="88mm" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}">{face(card)}</svg>'
    )


def face(card: bh.Card | bh.SpecialCard) -> str:
    drawing = _player(card) if isinstance(card, bh.Card) else _special(card)
    return f'<g font-family="{FONT}" text-rendering="geometricPrecision">{drawing}</g>'


def _frame(colour: str, picture: str, card_id: str) -> str:
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{colour}"/>'
        f'<svg x="10" y="58" width="232" height="132">{picture}</svg>'
        f'<path d="M10 190h232v140q0 4-4 4H14q-4 0-4-4z" fill="{_PAPER}"/>'
        + line(card_id, 238, 345, size=9, width=110, fill=_WHITE, anchor="end", bold=False)
    )


def _player(card: bh.Card) -> str:
    return "".join(
        [
            _frame(_FRAMES[card.type], pictures.player(card), card.id),
            title(card.name, 13, 31, size=23, width=178, fill=_WHITE),
            line(card.type.upper(), 13, 50, size=15, width=76, fill=_GOLD),
            line(card.team, 191, 50, size=12, width=98, fill=_WHITE, anchor="end", bold=False),
            f'<circle cx="220" cy="30" r="22" fill="{_GOLD}" stroke="{INK}" stroke-width="2"/>',
            line(f"+{card.revenue}", 220, 39, size=25, width=36, anchor="middle"),
            "" if card.cost is None else _cost(card.cost),
            _pinch_hit() if card.pinch_hit else "",
            _actions(card.text),
            _hits(card),
        ]
    )


def _cost(cost: int) -> str:
    return (
        f'<path d="M16 58h46v46l-23 12-23-12z" fill="{INK}"/>'
        + line("COST", 39, 72, size=11, width=40, fill=_GOLD, anchor="middle")
        + line(f"${cost}", 39, 101, size=30, width=42, fill=_WHITE, anchor="middle")
    )


def _pinch_hit() -> str:
    badge = f'<rect x="194" y="155" width="43" height="30" rx="7" fill="{INK}"/>'
    return badge + line("PH", 215.5, 178, size=22, width=38, fill=_WHITE, anchor="middle")


def _actions(text: str) -> str:
    """Head the text with its actions' titles, which can be read even on a small card."""
    if not text:
        return _lack("No action", 241)
    titles = _TITLE.findall(text)
    if not titles:
        return paragraph(text, 126, 194, size=15, width=220, height=84)
    body = text.removeprefix(f"{titles[0]}: ") if len(titles) == 1 else text
    heading = " · ".join(titles).replace(" · Or ", " or ")
    return line(heading, 126, 216, size=25, width=220, anchor="middle") + paragraph(
        body, 126, 223, size=15, width=220, height=56
    )


def _lack(words: str, y: int) -> str:
    return line(words, 126, y, size=14, width=200, fill="#6b6552", anchor="middle")


def _hits(card: bh.Card) -> str:
    shape, colour, ink = _SPEEDS[card.speed]
    outline = f'<path d="{shape}" fill="{colour}" stroke="{INK}" stroke-width="2"/>'
    step = min(56, 224 / (len(card.hits) or 1))
    boxes = [
        f'<g transform="translate({126 + step * (n - (len(card.hits) - 1) / 2):.1f} 308) '
        f'scale({step / 56:.2f})">{outline}'
        f"{line(hit, 0, 8, size=23, width=35, fill=ink, anchor='middle')}</g>"
        for n, hit in enumerate(card.hits)
    ]
    return (
        '<path d="M10 282h232v48q0 4-4 4H14q-4 0-4-4z" fill="#e9dfc4"/>'
        + ("".join(boxes) or _lack("No hits", 313))
        + f'<g transform="translate(19 342) scale(.22)">{outline}</g>'
        + line(card.speed.upper(), 29, 346, size=10, width=80, fill=_WHITE)
    )


def _special(card: bh.SpecialCard) -> str:
    return (
        _frame(INK, pictures.special(card), card.id)
        + title(card.name, 13, 31, size=23, width=226, fill=_WHITE)
        + line(card.kind.upper(), 13, 50, size=15, width=226, fill=_GOLD)
        + paragraph(card.text, 126, 196, size=20, width=216, height=132)
    )
