"""The field: each side's diamond, runs, threats and piles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.spelling import counted
from bh2045.terminal import cards

_RUNNERS = {
    bh.Speed.SLOW: "bold black on white",
    bh.Speed.AVERAGE: "bold bright_white on blue",
    bh.Speed.FAST: "bold bright_white on red",
}
_NARROWEST_PANEL = 26
_SIDE_BY_SIDE = 38
# These notes repeat the menu or matter only between games, so `team` shows them instead.
_OFF_THE_BOARD = ("ballpark-offers", "coach-draft", "coaches-announced")


def _base(runner: bh.Speed | None) -> Text:
    return Text(f"[{runner[0].upper()}]", _RUNNERS[runner]) if runner else Text("[ ]")


def diamond(side: bh.SideView, tall: bool) -> Text:
    """Draw the bases, with each runner as the first letter of his speed."""
    first, second, third = map(_base, side.bases)
    rows = [
        Text.assemble("    ", second),
        Text("   /   \\", "green"),
        Text.assemble(third, "     ", first),
        Text("   \\   /", "green"),
        Text("     V"),
    ]
    return Text("\n", no_wrap=True).join(rows if tall else rows[::2])


def _threats(side: bh.SideView) -> Text:
    if not side.threats or side.threat_speed is None:
        return Text("No threats", "dim")
    riders = "".join(f", {str(rider).replace('-', ' ').title()}" for rider in side.riders)
    riders += "".join(f", {side.threats[place - 1]} protected" for place in side.protected)
    pace = cards.speed(side.threat_speed)
    return Text.assemble(("Threats ", "bold"), cards.hits(side.threats), " ", pace, riders)


def _last_card(side: bh.SideView) -> Text:
    if not side.in_play:
        return Text("No card played", "dim")
    return Text.assemble("Last card: ", cards.card_type(side.in_play[-1]))


def _facts(side: bh.SideView, tall: bool) -> Text:
    revenue = f"${max(sum(card.revenue for card in side.in_play) + side.bonus_revenue, 0)}"
    lines = [
        _threats(side),
        _last_card(side),
        Text.assemble(f"{len(side.in_play)} In Play, worth ", (revenue, cards.MONEY)),
    ]
    if tall:
        on_deck = ", 1 On Deck" if side.has_on_deck else ""
        lines.append(Text(f"Hand {side.hand_size}{on_deck}", "dim"))
        lines.append(Text(f"Lineup {len(side.lineup)}, Dugout {len(side.dugout)}", "dim"))
    if side.aside:
        lines.append(Text(f"{len(side.aside)} set aside", "dim"))
    return Text("\n").join(lines)


class Field(NamedTuple):
    """The sides of the current mini-game, in order of play."""

    view: bh.View
    names: Sequence[str]
    tall: bool

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        sides = [self.view.sides[seat] for seat in self.view.seats]
        across = max(1, min(len(sides), options.max_width // _NARROWEST_PANEL))
        width = options.max_width // across
        inner = options.update(width=max(1, width - 4))
        bodies = [self._body(side, width) for side in sides]
        height = 2 + max(len(console.render_lines(body, inner)) for body in bodies)
        panels = [self._panel(s, b, width, height) for s, b in zip(sides, bodies, strict=True)]
        grid = Table.grid()
        for first in range(0, len(panels), across):
            grid.add_row(*panels[first : first + across])
        yield grid

    def _body(self, side: bh.SideView, width: int) -> RenderableType:
        if width < _SIDE_BY_SIDE:
            return Group(diamond(side, tall=False), _facts(side, self.tall))
        grid = Table.grid(padding=(0, 2, 0, 0))
        grid.add_column(width=11)
        grid.add_column(overflow="fold")
        grid.add_row(diamond(side, self.tall), _facts(side, self.tall))
        return grid

    def _panel(self, side: bh.SideView, body: RenderableType, width: int, height: int) -> Panel:
        yours = side.seat == self.view.seat
        runs = f" {counted(side.runs, 'run')}"
        name = Text(self.names[side.seat], "bold default")
        if name.cell_len + len(runs) > width - 7:
            runs = f" {side.runs}"
        name.truncate(max(1, width - 7 - len(runs)))
        return Panel(
            body,
            title=Text.assemble(name, (":", "default"), (runs, "bold yellow")),
            title_align="left",
            subtitle=Text(self._role(side), "default"),
            subtitle_align="left",
            width=width,
            height=height,
            border_style="cyan" if yours else "bright_black",
        )

    def _role(self, side: bh.SideView) -> str:
        view = self.view
        role = "Home" if side.seat == view.home else "Visitor"
        if view.home is None:
            role = f"Player {view.seats.index(side.seat) + 1}"
            if isinstance(view.seat, int) and view.sides[view.seat].opponent == side.seat:
                return f"{role}, opponent"
        return f"{role}, you" if side.seat == view.seat else role


def notes(view: bh.View, names: Sequence[str], under_way: bool) -> Iterator[Text]:
    """Tell what coaches, parks and house rules have in force."""
    by_owner: dict[int | None, list[str]] = {}
    for note in view.notes:
        if note.kind == "ballpark":  # Every seat has one, but Home's is the table's.
            if under_way and note.seat == view.home:
                by_owner.setdefault(None, []).append(note.text)
        elif note.text and note.kind not in _OFF_THE_BOARD:
            by_owner.setdefault(note.seat, []).append(note.text)
    for seat, texts in by_owner.items():
        if seat in (None, view.seat, *view.seats):
            owner = "" if seat is None else f"{names[seat]} - "
            yield Text(owner + " | ".join(texts), "magenta")
