"""The terminal itself: writing to it, reading from it and wiping it."""

import io
import os
import sys
from typing import Self, TextIO

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

import bh2045_core as bh

_WIDEST = 108
_LONGEST_LINE = 1000
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # Cursor home, clear the screen, clear the scrollback.


class Screen:
    """A console and a keyboard. Whatever text it is given is shown, and never obeyed."""

    def __init__(self, console: Console, keyboard: TextIO) -> None:
        self._console = console
        self._keyboard = keyboard

    @classmethod
    def standard(cls) -> Self:
        """Use standard input and output, whatever their encoding."""
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        plain = bool(os.environ.get("NO_COLOR"))  # Left to itself, Rich would keep bold and dim.
        console = Console(markup=False, color_system=None if plain else "auto")
        return cls(console, sys.stdin or io.StringIO())

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def has_keyboard(self) -> bool:
        """Whether a person is typing, and not a pipe."""
        return self._keyboard.isatty()

    def fits(self, page: RenderableType) -> bool:
        """Whether a page and a prompt can be seen without scrolling."""
        return not self._console.is_terminal or len(self._lines(page)) < self._console.height

    def _lines(self, page: RenderableType) -> list[list[Segment]]:
        options = self._console.options.update(width=self.width, highlight=False)
        return self._console.render_lines(page, options, pad=False)

    def show(self, page: RenderableType) -> None:
        segments = []
        for line in self._lines(page):
            while line and not line[-1].text.strip():
                line.pop()
            segments += [Segment(bh.printable(part.text), part.style) for part in line]
            segments.append(Segment.line())
        self._console.print(Segments(segments), end="")

    def say(self, text: str, style: str = "") -> None:
        self.show(Text(text, style))

    def say_unbroken(self, text: str) -> None:
        """Show a path or a command on one line, so that it can be copied."""
        self._console.print(Text(bh.printable(text)), soft_wrap=True)

    def read(self, prompt: str) -> str:
        """Read a line, or raise `EOFError`. No history is kept, since it would hold secrets."""
        self._console.print(Text(bh.printable(prompt), "bold"), end="", soft_wrap=True)
        line = rest = self._keyboard.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = self._keyboard.readline(_LONGEST_LINE)
        line = line.lstrip("\ufeff").strip()
        if not (self.has_keyboard and self._console.is_terminal):
            self.say_unbroken(line[:60])  # Nothing else has echoed it.
        return line

    def wipe(self) -> None:
        """Take everything out of sight, the scrollback too."""
        console = self._console
        if console.is_terminal and not (console.is_dumb_terminal or console.legacy_windows):
            console.file.write(_WIPE)
            console.file.flush()
        elif self.has_keyboard:  # Somebody is watching, but the screen can only be scrolled.
            console.line(2 * console.height)
