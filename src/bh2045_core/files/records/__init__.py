"""Records: the set-up and the moves, as text that people can read and edit."""

import re

from bh2045_core.exceptions import IllegalMove
from bh2045_core.files.records.header import start_game
from bh2045_core.files.records.lines import Line, split_record, unescaped
from bh2045_core.files.text import decode
from bh2045_core.game import Game
from bh2045_core.match.transcript import score_text
from bh2045_core.pieces.moves import RESIGN
from bh2045_core.pieces.results import Result
from bh2045_core.plugins.lookup import Expansions
from bh2045_core.words import quote

_SCORE = re.compile(r"(?<![0-9])([0-9]{1,3}) ?= ?([0-9]{1,9})")
_ELSEWHERE = "An edit, or a corrected rule or card, has sent the match another way"


def replay(text: str | bytes, plugins: Expansions = (), *, installed: bool = True) -> Game:
    """Play a record. Installed plugins are found by name; pass any others in `plugins`.

    Args:
        text: The record.
        plugins: Plugins that it may use.
        installed: Whether it may use any installed plugin too. For a stranger's record pass
            `False`, so that it cannot cause one to be imported.

    Raises:
        FormatError: A line is wrong or its move illegal, or a score differs from the record's.
        PluginError: It needs a plugin that is missing.
    """
    header, body = split_record(decode(text, "the record"))
    game = start_game(header, plugins, installed)
    # People may leave scores out, so these are only those of the last move that ended any game.
    unchecked = list(game.results)
    for line in body:
        if line.key == "score":
            _check_score(line, unchecked.pop(0) if unchecked else None)
        else:
            finished = len(game.results)
            _play(game, line)
            unchecked = list(game.results[finished:]) or unchecked
    return game


def _play(game: Game, line: Line) -> None:
    try:
        if line.value.lower() == RESIGN.verb:
            game.resign(line.seat)
        else:
            game.play(unescaped(line.value), line.seat)
    except IllegalMove as error:
        raise line.error(f"{error}. {_ELSEWHERE}.") from error


def _check_score(line: Line, result: Result | None) -> None:
    noted = sorted((int(seat), int(runs)) for seat, runs in _SCORE.findall(line.value))
    if not noted or _SCORE.sub("", line.value).strip(" ,;"):
        raise line.error(f"expected a score such as '0=3 1=2', not {quote(line.value)}")
    if result is None:
        raise line.error(f"the record has a score here, but the game goes on. {_ELSEWHERE}.")
    if noted != sorted(zip(result.seats, result.runs, strict=True)):
        raise line.error(
            f"the score is {score_text(result)}, not {quote(line.value)}. {_ELSEWHERE}."
        )
