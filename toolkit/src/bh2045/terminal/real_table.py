"""The companion in a terminal: the loop that asks what happens at a real table."""

from collections.abc import Callable
from math import inf

from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.companion.following import Ambiguous, Companion
from bh2045.companion.prompts import Choice
from bh2045.terminal import board, reference, scores
from bh2045.terminal.cards import NUMBER
from bh2045.terminal.real_records import RecordFile
from bh2045.terminal.screen import Screen
from bh2045.terminal.session import PIPED_LINES_WITHOUT_A_MOVE

_LONGEST_MENU = 24
_HELP = {
    "3, ruth, rook 2b": "Answer by number, or by the first letters of what is on the card",
    "undo": "Take back the last entry",
    "hint": "Ask for your best move, and why",
    "list": "Show every choice, however many",
    "score, rules KEYWORD": "Show the results so far; explain a keyword, card or topic",
    "quit": "Stop. Every entry is saved already",
}


class RealTable:
    """Follows a match until it ends or somebody stops it."""

    def __init__(self, companion: Companion, file: RecordFile, screen: Screen) -> None:
        self._companion, self._file, self._screen = companion, file, screen
        self._menu: list[Choice] = []
        self._told = len(companion.before.events) if companion.before else 0
        self._commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: screen.show(reference.glossary(_HELP)),
            "undo": self._undo,
            "hint": self._hint,
            "list": lambda _: self._offer(self._companion.choices, most=inf),
            "score": lambda _: screen.show(scores.results(self._view, self._companion.names)),
            "rules": lambda word: screen.show(reference.rules(word, companion.game.table.ruleset)),
        }

    @property
    def _view(self) -> bh.View:
        return self._companion.game.view(self._companion.seat)

    def run(self) -> None:
        self._screen.say("Play with your cards, and say what you see. Type help for more.", "green")
        try:
            self._draw()
            idle_lines = 0
            while self._companion.prompt or self._takes_back_the_end():
                before = self._companion
                if self._companion.prompt:
                    self._take(self._screen.read("> "))
                idle_lines = idle_lines + 1 if self._companion is before else 0
                if idle_lines > PIPED_LINES_WITHOUT_A_MOVE and not self._screen.has_keyboard:
                    raise bh.FormatError(f"{PIPED_LINES_WITHOUT_A_MOVE} lines held no entry")
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            self._close()

    def _takes_back_the_end(self) -> bool:
        self._screen.show(scores.results(self._view, self._companion.names))
        if self._screen.read("Press Enter to finish, or type undo: ").casefold() != "undo":
            return False
        self._undo("")
        return True

    def _take(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if word.casefold() in ("quit", "exit"):
            raise EOFError
        numbers = {str(number): choice.entry for number, choice in enumerate(self._menu, 1)}
        if not line and len(self._companion.choices) == 1:
            line = self._companion.choices[0].entry
        try:
            if command := self._commands.get(word.casefold()):
                command(rest)
            else:
                self._go_to(self._companion.told(numbers.get(line, line)))
        except Ambiguous as doubt:
            self._offer(doubt.choices)
        except bh.IllegalMove as refusal:
            problem = str(refusal) if line else "type a number, or help"
            self._screen.say(f"{problem[0].upper()}{problem[1:]}.", "yellow")

    def _go_to(self, companion: Companion) -> None:
        self._companion, self._told = companion, min(self._told, len(companion.events))
        if notice := self._file.write(companion.record()):
            self._screen.say(notice, "bold")
        self._draw()

    def _undo(self, _: str) -> None:
        before = self._companion.before
        self._screen.say("The last entry is taken back." if before else "Nothing has been entered.")
        if before:
            self._go_to(before)

    def _hint(self, _: str) -> None:
        best = self._companion.hint()
        self._screen.say(f"Hint: {best.label}", "bold")
        self._screen.say(f"{best.reason} Your chance of winning the game is {best.chance:.0%}.")

    def _draw(self) -> None:
        companion, screen, view = self._companion, self._screen, self._view
        screen.say("")
        for text, rule in companion.log(self._told):
            screen.show(Text.assemble(text, (f" [{rule}]" if rule else "", "dim")))
        has_news, self._told = self._told != len(companion.events), len(companion.events)
        if prompt := companion.prompt:
            if prompt.mover is not None and has_news:
                under_way = scores.is_under_way(view, companion.events)
                screen.show(scores.heading(view, companion.names, under_way))
                if under_way:
                    screen.show(board.Field(view, companion.names, tall=False))
                for note in board.notes(view, companion.names, under_way):
                    screen.show(note)
            screen.say(prompt.text, "bold")
            self._offer(companion.choices)

    def _offer(self, choices: list[Choice], most: float = _LONGEST_MENU) -> None:
        self._menu = choices if len(choices) <= most else []
        if not self._menu:
            self._screen.say(f"{len(choices)} cards are possible. Type a few letters of its name.")
        grid = Table.grid(padding=(0, 1, 0, 0))
        grid.add_column(justify="right", min_width=2, style=NUMBER)
        grid.add_column(overflow="fold")
        for number, choice in enumerate(self._menu, 1):
            grid.add_row(str(number), Text.assemble(choice.label, " ", (choice.detail, "dim")))
        self._screen.show(grid)

    def _close(self) -> None:
        companion, file = self._companion, self._file
        self._screen.say("")
        if file.problem:
            self._screen.say_unbroken(f"The latest entries could not be saved to {file.path}")
        elif companion.prompt:
            self._screen.say("The match is saved. To go on:")
            self._screen.say_unbroken(f"  {file.command('play', '--dealer', '--resume')}")
        else:
            self._screen.say("The match is saved as a record. To go through it:")
            command = "replay" if companion.seat is None else "review"
            self._screen.say_unbroken(f"  {file.command(command)}")
