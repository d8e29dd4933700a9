"""All that a person is shown at a decision, drawn from that seat's view and events alone."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

import bh2045_core as bh
from bh2045.terminal import board, menu, news, scores

LAYOUTS = ((True, True), (False, True), (False, False))
"""Whether the diamonds are tall and the cards are boxes, from the roomiest layout down."""


def page(
    view: bh.View,
    events: Sequence[bh.Event],
    since: int,
    names: Sequence[str],
    layout: tuple[bool, bool] = LAYOUTS[0],
    tip: str = "",
    cards: Mapping[str, bh.Card] | None = None,
) -> RenderableType:
    """Draw what has happened after the first `since` events, the table, and the choice."""
    assert isinstance(view.seat, int)
    tall, boxed = layout
    under_way = scores.is_under_way(view, events)
    parts = [news.for_seat(events, since, view, names)]
    parts += _heading(scores.heading(view, names, under_way))
    parts += [board.Field(view, names, tall)] if under_way else _purses(view, names)
    parts += board.notes(view, names, under_way)
    parts += menu.menu(menu.in_menu_order(view), view.seat, boxed, cards or {})
    return Group(*parts, *([Text(tip, "green")] if tip else []))


def _heading(text: Text) -> Iterator[RenderableType]:
    # A rule would cut a long heading short.
    yield Rule(text, align="left", style="bright_black") if len(text) < 76 else text


def _purses(view: bh.View, names: Sequence[str]) -> list[RenderableType]:
    sides = [view.sides[seat] for seat in view.seats]
    purses = ", ".join(f"{names[side.seat]} ${side.revenue}" for side in sides if side.revenue)
    return [Text(f"Revenue for this Buy Round: {purses}")] if purses else []
