"""A view as text and as a picture."""

from collections.abc import Iterable, Iterator
from html import escape

from bh2045_core.match.view import SideView, View
from bh2045_core.model.bases import letters
from bh2045_core.model.cards import Card, Speed

_RUNNER_COLOURS = {Speed.SLOW: "#ffffff", Speed.AVERAGE: "#7db4ff", Speed.FAST: "#ff8a80"}
_BASE_CORNERS = ((150, 115), (100, 65), (50, 115))
_PANEL_WIDTH = 200


def _heading(view: View) -> str:
    if view.winner is not None:
        return f"{view.mode}: {view.sides[view.winner].name} wins the match"
    if view.stage is None:
        return f"{view.mode}: {'opening Buy Round' if view.seats else 'between games'}"
    inning = f", extra inning {view.extra_inning}" if view.extra_inning else ""
    return f"{view.mode}: {view.stage}{inning}"


def _title(view: View, side: SideView) -> str:
    return f"{side.name}{' (Home)' if side.seat == view.home else ''}: {side.runs}"


def _in_view(view: View) -> list[SideView]:
    return [view.sides[seat] for seat in view.seats] or list(view.sides)


def _line(label: str, items: Iterable[Card | str | None]) -> Iterator[str]:
    if text := ", ".join(str(item) for item in items if item):
        yield f"  {label}: {text}"


def text_board(view: View) -> str:
    lines = [_heading(view)]
    for side in _in_view(view):
        lines.append(f"Seat {side.seat}, {_title(view, side)}   bases {letters(side.bases)}")
        lines += _line("Threats", side.threats)
        lines += _line("In Play", side.in_play)
        lines += _line("Hand", side.hand)
        lines += _line("On Deck", [side.on_deck or ("face down" if side.has_on_deck else None)])
        lines += _line("In hand or On Deck", side.hand_or_on_deck)
        lines += [f"  {note.text}" for note in view.notes if note.seat == side.seat and note.text]
        lines.append(
            f"  {side.hand_size} in hand, {len(side.lineup)} in the Lineup, "
            f"{len(side.dugout)} in the Dugout, {len(side.minors)} in the Minors"
            + (f"; revenue {side.revenue}" if side.revenue else "")
        )
    offers = [f"{card} for {card.cost}" for card in (*view.buy_row, *view.reserved)]
    lines.append(f"Buy Row: {', '.join(offers) or 'empty'}")
    lines += [note.text for note in view.notes if note.seat is None and note.text]
    if view.results:
        scores = (zip(result.seats, result.runs, strict=True) for result in view.results)
        games = (", ".join(f"{view.sides[s].name} {runs}" for s, runs in each) for each in scores)
        lines.append(f"Results: {'; '.join(games)}")
    if view.decision:
        lines.append(view.decision.prompt)
        moves = zip(view.decision.moves, view.decision.labels, strict=True)
        lines += [f"  {move}: {label}" for move, label in moves]
    return "\n".join(lines)


def svg_board(view: View) -> str:
    sides = _in_view(view)
    width = _PANEL_WIDTH * len(sides)
    panels = (
        f'<g transform="translate({_PANEL_WIDTH * place})">{_panel(view, side)}</g>'
        for place, side in enumerate(sides)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="210" role="img" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f'<rect width="{width}" height="210" rx="8" fill="#14532d"/>'
        f"{_text(width // 2, 18, _heading(view))}{''.join(panels)}</svg>"
    )


def _text(x: int, y: int, text: str, colour: str = "#ffffff") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{escape(text)}</text>'


def _panel(view: View, side: SideView) -> str:
    parts = [
        _text(100, 42, _title(view, side)),
        '<path d="M100 165 150 115 100 65 50 115z" fill="#b08050" stroke="#ffffff"/>',
        _text(100, 195, f"Threats: {' '.join(side.threats) or 'none'}"),
    ]
    for (x, y), runner in zip(_BASE_CORNERS, side.bases, strict=True):
        if runner:
            parts.append(f'<circle cx="{x}" cy="{y}" r="12" fill="{_RUNNER_COLOURS[runner]}"/>')
            parts.append(_text(x, y + 5, runner[0].upper(), "#000000"))
        else:
            parts.append(f'<rect x="{x - 4}" y="{y - 4}" width="8" height="8" fill="#ffffff"/>')
    return "".join(parts)
