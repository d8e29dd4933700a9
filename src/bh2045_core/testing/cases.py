"""A place to start and the moves to make from there: what a record or a scenario holds."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.files.records.header import start_game
from bh2045_core.files.records.lines import split_record, unescaped
from bh2045_core.files.text import read_text
from bh2045_core.game import Game
from bh2045_core.match.transcript import percent_encoded
from bh2045_core.pieces.moves import RESIGN, Move, parse_move
from bh2045_core.plugins.lookup import Expansions, resolve
from bh2045_core.scenarios import Scenario, parse_scenarios

Script: TypeAlias = Callable[[Game], Iterator[tuple[int, Move]]]
"""Yields a game's seats and moves. Whoever takes one makes it, before asking for the next."""

_SCENARIO = re.compile(r"^[ \t]*\[[\[ ]*scenario", re.IGNORECASE | re.MULTILINE)


class Start(Protocol):
    """Something from which games can be started, such as a `Setup` or a `Position`."""

    @property
    def expansions(self) -> tuple[Plugin, ...]:
        """The plugins."""

    def start(self) -> Game:
        """Return a new game."""

    def text(self, moves: Iterable[tuple[int, Move]] = ()) -> str:
        """Write it down, with these seats' moves."""


def move_lines(moves: Iterable[tuple[int, Move]]) -> str:
    return "".join(f"{seat}: {percent_encoded(str(move))}\n" for seat, move in moves)


@attrs.frozen
class _FromFile:
    expansions: tuple[Plugin, ...]
    _start: Callable[[], Game]
    _title: str

    def start(self) -> Game:
        return self._start()

    def text(self, moves: Iterable[tuple[int, Move]] = ()) -> str:
        return f"# {self._title}\n{move_lines(moves)}"


class Case(NamedTuple):
    """A start, with moves to make from it.

    Attributes:
        start: Where the game starts.
        moves: Each seat with its move.
    """

    start: Start
    moves: tuple[tuple[int, Move], ...] = ()

    @classmethod
    def read(cls, path: str | os.PathLike[str], plugins: Expansions = ()) -> list[Case]:
        """Read a record, or all the scenarios in a file, without playing a move.

        Scores and expectations are left out. `plugins` are those that are not installed.

        Raises:
            FormatError: The file is neither, or has a mistake.
        """
        text, at_hand = read_text(path), resolve(plugins)
        if _SCENARIO.search(text):
            return [_of_scenario(each) for each in parse_scenarios(text, path, at_hand)]
        header, body = split_record(text)
        moves = [
            (line.seat, parse_move(unescaped(line.value) or "''"))
            for line in body
            if line.key != "score" and line.value.lower() != RESIGN.verb
        ]
        start = _FromFile(at_hand, partial(start_game, header, at_hand), "The record's moves")
        return [cls(start, tuple(moves))]

    def text(self) -> str:
        """Write it as a record or a scenario."""
        return self.start.text(self.moves)


def _of_scenario(scenario: Scenario) -> Case:
    start = _FromFile(scenario.table.ruleset.plugins, scenario.start, scenario.name)
    return Case(start, tuple((seat, parse_move(text)) for seat, text in scenario.moves))
