"""Who sits in each seat."""

from collections.abc import Sequence
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots import make_bot

HUMAN = "human"
DEFAULT_BOT = "greedy"
_LONGEST_NAME = 16


class Player(NamedTuple):
    """A person, who may have a name, or a bot."""

    kind: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}" if self.name else self.kind


def seat_players(words: Sequence[str], game: bh.Game) -> tuple[Player, ...]:
    """Read `--seats`. With none, a person takes the first; bots fill those left over."""
    view = game.view(None)
    seats = sum(not side.automatic for side in view.sides)
    if len(words) > seats:
        raise bh.SetupError(f"--seats names {len(words)} players, but {view.mode} has {seats}")
    players = [_player(word, game.table.ruleset) for word in words or [HUMAN]]
    names = [player.name.casefold() for player in players if player.name]
    if len(set(names)) < len(names):
        raise bh.SetupError("two people in --seats have the same name")
    return *players, *[Player(DEFAULT_BOT)] * (seats - len(players))


def _player(word: str, ruleset: bh.Ruleset) -> Player:
    kind, _, name = (part.strip() for part in word.partition(":"))
    if kind.casefold() == HUMAN:
        if len(name) > _LONGEST_NAME or not name.isprintable():
            raise bh.SetupError(f"a name must be plain text of up to {_LONGEST_NAME} characters")
        return Player(HUMAN, name)
    try:
        make_bot(word, 0, ruleset)
    except bh.SetupError as error:
        raise bh.SetupError(f"{error}; for a person, write {HUMAN} or {HUMAN}:NAME") from None
    return Player(word)
