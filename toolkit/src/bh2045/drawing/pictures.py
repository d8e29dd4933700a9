"""The picture on a card: a figure in a ballpark, on a canvas of 232 by 132."""

from typing import NamedTuple
from zlib import crc32

import bh2045_core as bh
from bh2045.drawing.lettering import INK

_JERSEYS = ("#c8372d", "#1d5fbf", "#f08a24", "#0e8a80", "#7b3fb5", "#d63b83", "#7ab82e", "#e0b000")
_SKINS = ("#f2c6a0", "#d9a066", "#a9703f", "#71472a")
_STEEL, _GLOW, _LEATHER = "#b9c4d0", "#35f0e0", "#8a4b1c"
_SKIES = {
    bh.CardType.NATURAL: ("#bfe6f5", "#e6f6fb"),
    bh.CardType.CYBORG: ("#c9b6f0", "#f3d9f2"),
    bh.CardType.ROBOT: ("#ffc978", "#ffe9b8"),
}


class _Pose(NamedTuple):
    head: str
    body: str
    legs: str
    far_arm: str
    near_arm: str
    held: str


def _ball(x: int, y: int) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="6" fill="#fff" stroke="{INK}" stroke-width="1.5"/>'
        f'<path d="M{x - 3} {y - 4}q2 4 0 8m6-8q-2 4 0 8" fill="none" stroke="#c8372d"/>'
    )


def _mitt(x: int, y: int, radius: int) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_LEATHER}" '
        f'stroke="{INK}" stroke-width="2"/>'
        f'<path d="M{x - 4} {y - radius}v6m4-6v6m4-6v6" stroke="{INK}" stroke-width="1.2"/>'
    )


_BAT = (
    f'<path d="M99 57 70 14a5 5 0 0 1 9-6l24 47z" fill="#e9b872" stroke="{INK}" stroke-width="2"/>'
)
_BATTER = _Pose(
    head="120 33",
    body="M117 54 111 78",
    legs="M88 119 101 102 110 82 132 96 141 119",
    far_arm="M121 54 112 66 101 57",
    near_arm="M112 54 93 66 99 53",
    held=_BAT + _ball(176, 72),
)
_PITCHER = _Pose(
    head="126 35",
    body="M121 56 111 80",
    legs="M74 113 96 105 110 84 139 92 146 119",
    far_arm="M124 56 143 65 153 55",
    near_arm="M116 55 94 51 86 32",
    held=_mitt(156, 52, 9) + _ball(85, 25),
)
_FIELDER = _Pose(
    head="116 36",
    body="M115 57 107 81",
    legs="M77 104 94 110 106 85 130 94 124 119",
    far_arm="M120 56 140 47 151 30",
    near_arm="M110 57 91 62 81 76",
    held=_mitt(154, 24, 12) + _ball(176, 14),
)
_COACH = _Pose(
    head="114 31",
    body="M114 53 114 79",
    legs="M102 120 106 100 114 82 123 100 127 120",
    far_arm="M120 52 141 51 160 42",
    near_arm="M108 52 91 66 104 77",
    held="",
)


def _pick(choices: tuple[str, ...], key: str) -> str:
    return choices[crc32(key.encode(errors="replace")) % len(choices)]


def _limb(path: str, colour: str, width: int) -> str:
    return "".join(
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{thickness}"/>'
        for paint, thickness in ((INK, width + 4), (colour, width))
    )


def _head(kind: bh.CardType, skin: str, cap: str) -> str:
    if kind is bh.CardType.ROBOT:
        return (
            f'<path d="M-2-12v-8"/><circle cx="-2" cy="-22" r="3" fill="{cap}"/>'
            f'<rect x="-12" y="-12" width="25" height="23" rx="5" fill="{_STEEL}"/>'
            f'<rect x="-3" y="-6" width="16" height="7" rx="2" fill="{_GLOW}"/><path d="M2 6h7"/>'
        )
    eye = f'<circle cx="6" cy="2" r="1.6" fill="{INK}" stroke="none"/>'
    visor = f'<rect x="-2" y="-1" width="15" height="6" rx="2" fill="{_GLOW}"/>'
    return (
        f'<circle r="12" fill="{skin}"/>{visor if kind is bh.CardType.CYBORG else eye}'
        f'<path d="M-12-3a12 12 0 0 1 23-4l9 2v2z" fill="{cap}"/>'
    )


def _figure(pose: _Pose, kind: bh.CardType, jersey: str, skin: str) -> str:
    is_robot = kind is bh.CardType.ROBOT
    return (
        '<ellipse cx="114" cy="124" rx="44" ry="5" opacity=".2"/>'
        '<g stroke-linecap="round" stroke-linejoin="round">'
        + _limb(pose.far_arm, _STEEL if is_robot else skin, 7)
        + _limb(pose.legs, _STEEL if is_robot else "#fff", 11)
        + _limb(pose.body, jersey, 22)
        + pose.held
        + _limb(pose.near_arm, skin if kind is bh.CardType.NATURAL else _STEEL, 7)
        + f'<g transform="translate({pose.head})" stroke="{INK}" stroke-width="2">'
        + f"{_head(kind, skin, jersey)}</g></g>"
    )


def _stands(sky: str, glow: str) -> str:
    return (
        f'<rect width="232" height="132" fill="{sky}"/>'
        f'<circle cx="116" cy="74" r="66" fill="{glow}"/>'
        '<path d="M0 56q116 34 232 0v44H0z" fill="#5d6f94"/>'
        '<path d="M0 64q116 32 232 0M0 72q116 28 232 0M0 80q116 22 232 0" fill="none" '
        'stroke="#dfe6f5" stroke-width="3" stroke-dasharray="0 6" stroke-linecap="round"/>'
        '<path d="M0 90q116 8 232 0v42H0z" fill="#3f9b57"/>'
    )


def player(card: bh.Card) -> str:
    """Draw a player. The type sets the figure, and the team the jersey."""
    if card.type is bh.CardType.CYBORG:
        pose = _PITCHER
    else:
        pose = _BATTER if card.type is bh.CardType.ROBOT or len(card.hits) > 1 else _FIELDER
    dirt = '<ellipse cx="116" cy="126" rx="78" ry="17" fill="#d09a5b"/>'
    figure = _figure(pose, card.type, _pick(_JERSEYS, card.team), _pick(_SKINS, card.id))
    return _stands(*_SKIES[card.type]) + dirt + figure


def special(card: bh.SpecialCard) -> str:
    """Draw a coach, or for any other kind of card an empty ballpark."""
    colour = _pick(_JERSEYS, card.id)
    stands = _stands("#27396b", "#3b5391")
    if card.kind == "coach":
        return stands + _figure(_COACH, bh.CardType.NATURAL, colour, _pick(_SKINS, card.name))
    towers = "".join(
        f'<path d="M{x} 66V28" stroke="#dfe6f5" stroke-width="3"/>'
        f'<rect x="{x - 13}" y="16" width="26" height="13" rx="2" fill="#fff6c9"/>'
        for x in (36, 196)
    )
    return (
        f'{stands}{towers}<path d="M116 73V28" stroke="#dfe6f5" stroke-width="2"/>'
        f'<path d="M117 28l34 9-34 9z" fill="{colour}" stroke="#fff"/>'
        '<path d="M116 131 50 110q66-26 132 0z" fill="#d09a5b"/>'
        '<path d="M116 125 78 112l38-9 38 9z" fill="#3f9b57" stroke="#fff" stroke-width="1.5"/>'
    )
