"""Who sits in each seat, in a terminal or a browser."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots import ask, make_bot
from bh2045.spelling import told_apart

HUMAN = "human"
DEFAULT_BOT = "greedy"
DEFAULT_MODE = "beginner"
LONGEST_NAME = 16


class Player(NamedTuple):
    """A person, who may have a name, or a bot."""

    kind: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}" if self.name else self.kind


def seat_players(
    words: Sequence[str], game: bh.Game, *, imports: bool = False
) -> tuple[Player, ...]:
    """Read `--seats`. With none, a person takes the first; bots fill those left over.

    A bot's import path runs code, so `imports` is only for words that the user has just typed.
    """
    view = game.view(None)
    seats = sum(not side.automatic for side in view.sides)
    if len(words) > seats:
        raise bh.SetupError(f"--seats names {len(words)} players, but {view.mode} has {seats}")
    players = [_player(word, game.table.ruleset, imports) for word in words or [HUMAN]]
    check_names([player.name for player in players])
    return *players, *[Player(DEFAULT_BOT)] * (seats - len(players))


def _player(word: str, ruleset: bh.Ruleset, imports: bool) -> Player:
    kind, _, name = (part.strip() for part in word.partition(":"))
    if kind.casefold() == HUMAN:
        return Player(HUMAN, name)
    try:
        make_bot(word, 0, ruleset, imports=imports)
    except bh.SetupError as error:
        raise bh.SetupError(f"{error}; for a person, write {HUMAN} or {HUMAN}:NAME") from None
    return Player(word)


def check_names(names: Sequence[str]) -> None:
    """See that people's names are short, plain and different. A blank one is no name."""
    if any(len(name) > LONGEST_NAME or bh.printable(name) != name for name in names):
        raise bh.SetupError(f"a name must be plain text of up to {LONGEST_NAME} characters")
    given = [name.casefold() for name in names if name]
    if len(set(given)) < len(given):
        raise bh.SetupError("two people have the same name")


def seat_names(given: Sequence[str], game: bh.Game) -> list[str]:
    """Call each seat by its player's name, or else by its team's, told apart from all others."""
    people = dict(enumerate(given))
    names = [people.get(side.seat) or side.name for side in game.table.sides]
    return [people.get(seat) or name for seat, name in enumerate(told_apart(names, "(seat {})"))]


def bot_move(
    name: str, game: bh.Game, seat: int, match_seed: int, *, imports: bool = False
) -> bh.Move:
    """Ask a bot. Its seed comes from the position, so a stop or an undo changes no reply."""
    moment = f"{match_seed} {seat} {len(game.events(seat))}"
    seed = int.from_bytes(sha256(moment.encode()).digest()[:8])
    try:
        move = ask(make_bot(name, seed, game.table.ruleset, imports=imports), game, seat)
    except bh.Error:
        raise
    except Exception as error:
        raise bh.PluginError(f"the bot {name!r} failed: {error!r}") from error
    if move not in game.legal_moves(seat):
        raise bh.PluginError(f"the bot {name!r} chose {move!r}, which is not a legal move")
    return move


def before_last_move(game: bh.Game, seat: int) -> bh.Game | None:
    """Return a copy of the game as it was when a seat last had to decide, if it can be rebuilt."""
    game = game.copy()
    while True:
        waiting = game.to_act
        try:
            game.undo()
        except bh.IllegalMove:
            return None
        # In a secret round several seats owe a move; the one that has joined them moved last.
        if game.to_act == (seat,) or (seat in game.to_act and seat not in waiting):
            return game
