"""Player cards, drawn as boxes or as the rows of a list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import bh2045_core as bh

NUMBER = "bold cyan"
MONEY = "green"
SPEEDS = {bh.Speed.SLOW: "default", bh.Speed.AVERAGE: "bright_blue", bh.Speed.FAST: "bright_red"}
_TYPES = {bh.CardType.NATURAL: "green", bh.CardType.CYBORG: "magenta", bh.CardType.ROBOT: "cyan"}
_BOX_WIDTH = 26
_AROUND_A_TITLE = 6


def card_type(card: bh.Card) -> Text:
    return Text(card.type.title(), _TYPES[card.type])


def speed(value: bh.Speed) -> Text:
    return Text(value.value, SPEEDS[value])


def hits(boxes: Iterable[bh.Hit]) -> Text:
    return Text(" ".join(boxes), "bold yellow")


def _earnings(card: bh.Card) -> Text:
    return Text.assemble((f"${card.revenue}", MONEY), " PH" if card.pinch_hit else "")


def _action_text(card: bh.Card) -> Text:
    text = Text(card.text)
    text.highlight_regex(r"(?:^|(?<=\. ))[^.:]+:(?: [\w ]{1,20}:)?", "bold")
    return text


def summary(card: bh.Card) -> Text:
    """All of a card, as running text."""
    return Text.assemble(f"{card}: ", facts(card))


def facts(card: bh.Card) -> Text:
    parts = [card_type(card), speed(card.speed), hits(card.hits), _earnings(card)]
    listed = Text(", ").join(part for part in parts if part)
    return Text.assemble(listed, ". " if card.text else ".", _action_text(card))


class Cards(NamedTuple):
    """Some cards, laid out to suit the width.

    Attributes:
        cards: In the order to show them.
        numbers: The number that picks each card that can be picked.
        price: Says what each costs, if that is to be shown.
        boxed: Whether there is room to draw each as a box.
    """

    cards: Sequence[bh.Card]
    numbers: Mapping[bh.Card, int] = {}
    price: Callable[[bh.Card], int] | None = None
    boxed: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self.boxed:
            yield self._rows(options.max_width)
            return
        across = max(1, options.max_width // _BOX_WIDTH)
        width = options.max_width // across
        for first in range(0, len(self.cards), across):
            row = self.cards[first : first + across]
            bodies = [self._body(card, width) for card in row]
            height = 2 + max(len(body.wrap(console, max(1, width - 4))) for body in bodies)
            grid = Table.grid()
            grid.add_row(
                *(self._box(c, b, width, height) for c, b in zip(row, bodies, strict=True))
            )
            yield grid

    def _is_out_of_reach(self, card: bh.Card) -> bool:
        return bool(self.numbers) and card not in self.numbers

    def _title(self, card: bh.Card) -> Text:
        number = f"{self.numbers[card]} " if card in self.numbers else ""
        return Text.assemble((number, NUMBER), (card.name, "bold default"))

    def _body(self, card: bh.Card, width: int) -> Text:
        lines = [Text(" ").join([card_type(card), speed(card.speed), _earnings(card)])]
        lines.append(
            Text.assemble("Hits ", hits(card.hits)) if card.hits else Text("No hits", "dim")
        )
        if self.price:
            lines[1].append(" " * max(1, 15 - len(lines[1]))).append(
                f"Cost {self.price(card)}", "bold"
            )
        if self._title(card).cell_len > width - _AROUND_A_TITLE:  # The frame has only its start.
            lines.insert(0, Text(card.name, "bold"))
        return Text("\n").join([*lines, _action_text(card)] if card.text else lines)

    def _box(self, card: bh.Card, body: Text, width: int, height: int) -> Panel:
        title = self._title(card)
        title.truncate(max(1, width - _AROUND_A_TITLE))
        return Panel(
            body,
            title=title,
            title_align="left",
            subtitle=Text(card.id, "dim default"),
            subtitle_align="right",
            width=width,
            height=height,
            style="dim" if self._is_out_of_reach(card) else "none",
            border_style=_TYPES[card.type],
        )

    def _facts(self, card: bh.Card) -> list[Text]:
        price = [Text(f"Cost {self.price(card)}", "bold")] if self.price else []
        name = Text(card.name, "bold")
        return [name, *price, card_type(card), speed(card.speed), _earnings(card), hits(card.hits)]

    def _rows(self, width: int) -> RenderableType:
        """Line the facts up in columns. A card's text follows them, on the same line if it fits."""
        rows = [self._facts(card) for card in self.cards]
        widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
        widths[:1] = [min(names, _BOX_WIDTH) for names in widths[:1]]  # A longer one sticks out.
        grid = Table.grid(padding=(0, 1, 0, 0))
        grid.add_column(justify="right", min_width=2, style=NUMBER)
        grid.add_column(overflow="fold")
        for card, cells in zip(self.cards, rows, strict=True):
            for cell, column_width in zip(cells, widths, strict=True):
                cell.pad_right(max(0, column_width - cell.cell_len))
            row, text = Text(" ").join(cells), _action_text(card)
            fits = not text or row.cell_len + text.cell_len + 4 <= width
            lines = Text.assemble(row, " ", text) if fits else Group(row, Padding.indent(text, 2))
            style = "dim" if self._is_out_of_reach(card) else None
            grid.add_row(str(self.numbers.get(card, "-")), lines, style=style)
        return grid
