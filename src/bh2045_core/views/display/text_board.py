"""A view as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile
from textwrap import wrap
from typing import TYPE_CHECKING

from bh2045_core.engine.seats import DEALER
from bh2045_core.pieces.bases import BASE_NAMES
from bh2045_core.pieces.cards import Card
from bh2045_core.views.display.captions import (
    heading,
    score_after_name,
    seat_names,
    sides_in_view,
    threat_list,
)
from bh2045_core.words import listed, printable

if TYPE_CHECKING:
    from bh2045_core.views.view import SideView, View

_COLUMNS = 80
_LINEUP_SHOWN = 3


def text_board(view: View) -> str:
    lines = [heading(view)]
    for side in sides_in_view(view):
        lines.append(f"Seat {side.seat}, {side.name}{score_after_name(view, side)}")
        lines += [f"  {line}" for line in _side_lines(view, side)]
    lines += _card_lines("Buy Row", view.buy_row, view)
    lines += _card_lines("Beside the row", view.reserved, view)
    lines.append(f"Free Agent deck: {view.deck_size}")
    lines += _line("Top of the deck", [card or "unknown" for card in view.deck_top])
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
    yield from _line("Threats", [threat_list(side)])
    yield from _line("In Play", side.in_play)
    yield from _line("Set aside", side.aside)
    yield from _line("Save card", [side.save_card])
    whole_hand = len(side.hand) == side.hand_size
    yield from _card_lines("Hand" if whole_hand else "Known in hand", side.hand)
    yield from _line("On Deck", [side.on_deck or ("face down" if side.has_on_deck else None)])
    yield from _line("In hand or On Deck", side.hand_or_on_deck)
    yield from _line("Top of the Lineup", takewhile(bool, side.lineup[:_LINEUP_SHOWN]))
    yield from _line("Revenue", [side.revenue])
    yield from _line("Towards the Buy Round", [side.bonus_revenue])
    yield from (note.text for note in view.notes if note.seat == side.seat and note.text)
    yield (
        f"{side.hand_size} in hand, {len(side.lineup)} in the Lineup, "
        f"{len(side.dugout)} in the Dugout, {len(side.minors)} in the Minors"
    )


def _card_lines(label: str, cards: tuple[Card, ...], buyer: View | None = None) -> Iterator[str]:
    if cards:
        yield f"{label}:"
    for card in cards:
        facts = [
            f"{card.speed} {card.type.title()}",
            *card.actions,
            " ".join(card.hits),
            "pinch hit" * card.pinch_hit,
            f"earns {card.revenue}",
            buyer and f"costs {buyer.price(card)}",
        ]
        yield from _line(f"  {card}", facts)


def _result_lines(view: View) -> Iterator[str]:
    if not view.results:
        return
    names = seat_names(view)
    last = view.results[-1]
    score = [f"{names[seat]} {runs}" for seat, runs in zip(last.seats, last.runs, strict=True)]
    yield from _line(f"Game {len(view.results)} ended", score)
    games = zip(view.results, view.worths, strict=False)
    worths = [worth for result, worth in games if result.stage == last.stage]
    won = [f"{name} {sum(w.shares[s] for w in worths)}" for s, name in enumerate(names)]
    yield from _line(f"{'Points' if any(w.points for w in worths) else 'Wins'} ({last.stage})", won)
    yield from _line("Standings", [" = ".join(names[s] for s in g) for g in view.standings])


def _decision_lines(view: View) -> Iterator[str]:
    yield from _line("Your secret move", [view.sealed_move])
    if view.decision:
        yield view.decision.prompt
        for move, label in zip(view.decision.moves, view.decision.labels, strict=True):
            yield f"  {move}: {label}"
    elif view.to_act == (DEALER,):
        yield "Waiting for the dealer."
    elif view.to_act:
        yield f"Waiting for {listed(seat_names(view)[seat] for seat in view.to_act)}."
