"""A view as text and as a picture."""

from collections.abc import Iterable, Iterator
from html import escape
from textwrap import wrap

from bh2045_core.match.view import SideView, View
from bh2045_core.model.bases import BASE_NAMES
from bh2045_core.model.cards import Card
from bh2045_core.model.terms import Speed
from bh2045_core.words import listed, printable

_COLUMNS = 80
_RUNNER_COLOURS = {Speed.SLOW: "#ffffff", Speed.AVERAGE: "#7db4ff", Speed.FAST: "#ff8a80"}
_BASE_CORNERS = ((170, 125), (120, 75), (70, 125))
_PANEL_WIDTH, _HEIGHT = 240, 215
_LETTERS_IN_A_PANEL = 28


def _heading(view: View) -> str:
    mode = view.mode.replace("-", " ").title()
    if view.winner is not None:
        return f"{mode}: {view.sides[view.winner].name} wins the match"
    if view.stage is None:
        return f"{mode}: {'opening Buy Round' if view.seats else 'before the next game'}"
    stage = mode if view.stage == view.mode else f"{mode}: {view.stage}"
    return f"{stage}, extra inning {view.extra_inning}" if view.extra_inning else stage


def _score(view: View, side: SideView) -> str:
    """What follows a team's name. Runs are left out between games, since they are an old game's."""
    home = " (Home)" if side.seat == view.home else ""
    return f"{home}: {side.runs}" if view.stage or view.winner is not None else home


def _in_view(view: View) -> list[SideView]:
    """The sides at the table in use, or at the last one once the match is over."""
    last = view.results[-1].seats if view.results and view.winner is not None else ()
    return [view.sides[seat] for seat in view.seats or last] or list(view.sides)


def _threats(side: SideView) -> str:
    details = ", ".join(map(str, [side.threat_speed, *side.riders]))
    return f"{' '.join(side.threats)} ({details})" if side.threats else ""


def text_board(view: View) -> str:
    lines = [_heading(view)]
    for side in _in_view(view):
        lines.append(f"Seat {side.seat}, {side.name}{_score(view, side)}")
        lines += [f"  {line}" for line in _side_lines(view, side)]
    lines += _card_lines("Buy Row", view.buy_row, priced=True)
    lines += _card_lines("Beside the row", view.reserved, priced=True)
    lines.append(f"Free Agent deck: {view.deck_size}")
    lines += [note.text for note in view.notes if note.seat is None and note.text]
    lines += _result_lines(view)
    lines += _decision_lines(view)
    return "\n".join(part for line in lines for part in _wrapped(printable(line)))


def _wrapped(line: str) -> list[str]:
    if len(line) <= _COLUMNS:
        return [line]
    indent = " " * (len(line) - len(line.lstrip()) + 4)
    return wrap(line, _COLUMNS, subsequent_indent=indent, break_on_hyphens=False)


def _line(label: str, items: Iterable[object]) -> Iterator[str]:
    if text := ", ".join(str(item) for item in items if item):
        yield f"{label}: {text}"


def _side_lines(view: View, side: SideView) -> Iterator[str]:
    runners = zip(side.bases, BASE_NAMES.values(), strict=True)
    yield from _line("Runners", [f"{speed} on {base}" for speed, base in runners if speed])
    yield from _line("Threats", [_threats(side)])
    yield from _line("In Play", side.in_play)
    yield from _line("Save card", [side.save_card])
    whole_hand = len(side.hand) == side.hand_size
    yield from _card_lines("Hand" if whole_hand else "Known in hand", side.hand)
    yield from _line("On Deck", [side.on_deck or ("face down" if side.has_on_deck else None)])
    yield from _line("In hand or On Deck", side.hand_or_on_deck)
    yield from _line("Top of the Lineup", side.lineup[:1])
    yield from _line("Revenue", [side.revenue])
    yield from (note.text for note in view.notes if note.seat == side.seat and note.text)
    yield (
        f"{side.hand_size} in hand, {len(side.lineup)} in the Lineup, "
        f"{len(side.dugout)} in the Dugout, {len(side.minors)} in the Minors"
    )


def _card_lines(label: str, cards: tuple[Card, ...], *, priced: bool = False) -> Iterator[str]:
    if cards:
        yield f"{label}:"
    for card in cards:
        facts = [
            f"{card.speed} {card.type.title()}",
            *card.actions,
            " ".join(card.hits),
            "pinch hit" * card.pinch_hit,
            f"earns {card.revenue}",
            f"costs {card.cost}" * priced,
        ]
        yield from _line(f"  {card}", facts)


def _result_lines(view: View) -> Iterator[str]:
    if not view.results:
        return
    names = [side.name for side in view.sides]
    last = view.results[-1]
    score = [f"{names[seat]} {runs}" for seat, runs in zip(last.seats, last.runs, strict=True)]
    yield from _line(f"Game {len(view.results)} ended", score)
    winners = [result.winner for result in view.results if result.stage == last.stage]
    won = [f"{name} {winners.count(seat)}" for seat, name in enumerate(names)]
    yield from _line(f"Wins ({last.stage})", won if last.winner is not None else ())
    yield from _line("Standings", [" = ".join(names[s] for s in g) for g in view.standings])


def _decision_lines(view: View) -> Iterator[str]:
    yield from _line("Your secret move", [view.sealed_move])
    if view.decision:
        yield view.decision.prompt
        for move, label in zip(view.decision.moves, view.decision.labels, strict=True):
            yield f"  {move}: {label}"
    elif view.to_act:
        yield f"Waiting for {listed(view.sides[seat].name for seat in view.to_act)}."


def svg_board(view: View) -> str:
    sides = _in_view(view)
    width = _PANEL_WIDTH * len(sides)
    panels = (
        f'<g transform="translate({_PANEL_WIDTH * place})">{_panel(view, side)}</g>'
        for place, side in enumerate(sides)
    )
    heading = _shortened(_heading(view), _LETTERS_IN_A_PANEL * len(sides))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{_HEIGHT}" '
        f'viewBox="0 0 {width} {_HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f"<title>{_escaped(heading)}</title>"
        f'<rect width="{width}" height="{_HEIGHT}" rx="8" fill="#14532d"/>'
        f"{_text(width // 2, 22, heading)}{''.join(panels)}</svg>"
    )


def _shortened(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 3]}..."


def _escaped(text: str) -> str:
    """XML has no way to write some characters, so all that cannot be printed are spelled out."""
    return escape("".join(each if each.isprintable() else ascii(each)[1:-1] for each in text))


def _text(x: int, y: int, text: str, colour: str = "#ffffff") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{_escaped(text)}</text>'


def _panel(view: View, side: SideView) -> str:
    middle, score = _PANEL_WIDTH // 2, _score(view, side)
    threats = _shortened(f"Threats: {_threats(side) or 'none'}", _LETTERS_IN_A_PANEL)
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
