"""Two kinds of plot as inline SVG. The page's style sheet gives their classes colour."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from bh2045.lab.rates import Estimate

_WIDTH = 760
_ROW = 24
_LONGEST_LABEL = 28
_MOST_TICKS = 12
_LABELS, _NOTES = 200, 230  # The room beside a plot's rows.

PERCENT = 100


class Mark(NamedTuple):
    """A figure with its interval, any `context` figures behind it, and a `note` beside it."""

    label: str
    estimate: Estimate
    style: str
    context: Sequence[float] = ()
    note: str = ""


class _Axis:
    """Maps values to pixels, over a range that ends on round numbers."""

    def __init__(self, values: Iterable[float], start: float, end: float) -> None:
        ordered = sorted(values)
        low, high = ordered[0], ordered[-1]
        steps = (digit * 10.0**power for power in count(-2) for digit in (1, 2, 5))
        step = next(each for each in steps if (high - low) / each <= _MOST_TICKS)
        first = floor(low / step)
        self.ticks = [n * step for n in range(first, max(ceil(high / step), first + 1) + 1)]
        self._start, self._length = start, end - start

    def at(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self._start + self._length * (value - low) / (high - low)


def _line(x1: float, y1: float, x2: float, y2: float, style: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" class="{style}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _dot(x: float, y: float, mark: Mark, scale: float = PERCENT) -> str:
    hint = escape(f"{mark.label}: {scale * mark.estimate.value:.1f}")
    circle = f'circle cx="{x:.1f}" cy="{y:.1f}" r="4" class="{mark.style}"'
    return f"<{circle}><title>{hint}</title></circle>"


def _svg(title: str, height: float, parts: Iterable[str]) -> str:
    head = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(title)}">'
    return "\n".join([head, *parts, "</svg>"])


def _shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def interval_plot(
    title: str, marks: Sequence[Mark], even: float | None = None, scale: float = PERCENT
) -> str:
    """Draw one row for each mark, with a line where things would be even."""
    values = [value for mark in marks for value in (*mark.estimate, *mark.context)]
    right = _WIDTH - (_NOTES if any(mark.note for mark in marks) else 20)
    axis = _Axis(values if even is None else [even, *values], _LABELS + 12, right)
    bottom = _ROW * (len(marks) + 0.5)
    parts = [_text(axis.at(sum(axis.ticks) / len(axis.ticks)), bottom + 32, title)]
    for tick in axis.ticks:
        parts.append(_line(axis.at(tick), 0, axis.at(tick), bottom, "grid"))
        parts.append(_text(axis.at(tick), bottom + 12, f"{scale * tick:g}"))
    if even is not None:
        parts.append(_line(axis.at(even), 0, axis.at(even), bottom, "even"))
    for row, mark in enumerate(marks):
        y, (value, low, high) = _ROW * (row + 0.75), mark.estimate
        parts.append(_text(_LABELS, y, _shortened(mark.label), "end"))
        parts += [_line(axis.at(x), y - 7, axis.at(x), y + 7, "peer") for x in mark.context]
        parts.append(_line(axis.at(low), y, axis.at(high), y, mark.style))
        parts.append(_dot(axis.at(value), y, mark, scale))
        parts += [_text(right + 12, y, mark.note, "start")] if mark.note else []
    return _svg(title, bottom + 44, parts)


def cost_plot(title: str, marks: Sequence[tuple[int, Mark]]) -> str:
    """Draw each mark above its cost. Marks of one cost stand side by side, the lowest first."""
    left, bottom = 44, 320
    axis = _Axis([0, *(mark.estimate.value for _, mark in marks)], bottom, 30)
    costs = sorted({cost for cost, _ in marks})
    # Costs keep their true spacing, unless one is so far out that it would crush the rest.
    columns = range(costs[0], costs[-1] + 1) if costs[-1] - costs[0] < 25 else costs
    width = (_WIDTH - left) / len(columns)
    parts = [_text(0, 8, title, "start"), _text((_WIDTH + left) / 2, bottom + 34, "Printed cost")]
    for tick in axis.ticks:
        parts.append(_line(left, axis.at(tick), _WIDTH, axis.at(tick), "grid" if tick else "even"))
        parts.append(_text(left - 8, axis.at(tick), f"{PERCENT * tick:g}", "end"))
    in_front: list[str] = []
    for place, cost in enumerate(columns):
        centre = left + width * (place + 0.5)
        parts.append(_text(centre, bottom + 14, str(cost)))
        group = sorted((mark for each, mark in marks if each == cost), key=lambda m: m.estimate)
        for rank, mark in enumerate(group):
            x = centre + (rank - (len(group) - 1) / 2) * min(9, 0.6 * width / len(group))
            layer = parts if mark.style == "peer" else in_front
            layer.append(_dot(x, axis.at(mark.estimate.value), mark))
    return _svg(title, bottom + 46, parts + in_front)
