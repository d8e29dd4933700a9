"""A game, with its players and its save file."""

import shlex
from pathlib import Path

import bh2045_core as bh
from bh2045.seating import HUMAN, Player, before_last_move, bot_move, seat_names, seat_players
from bh2045.terminal.alike import is_no_choice
from bh2045.terminal.saves import SaveFile, SaveFolder, Sitting


class Match:
    """A match that is saved whenever it changes.

    Attributes:
        game: The game as it stands. It is replaced and never changed, so Ctrl-C cannot tear it.
        players: Who plays each seat that is not automatic.
        people: The seats that people play.
        names: What to call each seat.
        notices: What the players have yet to be told about the save.
        is_saved: Whether the last attempt to save worked.
    """

    def __init__(self, game: bh.Game, sitting: Sitting, file: SaveFile, folder: SaveFolder) -> None:
        self.game = game
        self.players: tuple[Player, ...] = seat_players(sitting.seats, game, imports=True)
        self.people = [seat for seat, player in enumerate(self.players) if player.kind == HUMAN]
        self.names = seat_names([player.name for player in self.players], game)
        self.notices: list[str] = []
        self.is_saved = True
        self._sitting = sitting
        self._file = file
        self._folder = folder
        self._copies: dict[Path, SaveFile] = {}

    @property
    def ruleset(self) -> bh.Ruleset:
        return self.game.table.ruleset

    @property
    def path(self) -> Path:
        return self._file.path

    def command(self, *words: str) -> str:
        """Write a command line that opens this match's save."""
        files = [word for file in self._sitting.plugin_files for word in ("--with", file)]
        return shlex.join(["bh2045", *words, str(self.path), *files])

    def play(self, move: bh.Move, seat: int) -> None:
        game = self.game.copy()
        game.play(move, seat)
        self.go_to(game)

    def resign(self, seat: int) -> None:
        game = self.game.copy()
        game.resign(seat)
        self.go_to(game)

    def go_to(self, game: bh.Game) -> None:
        self.game = game
        self.save()

    def bot_move(self, seat: int) -> bh.Move:
        name, seed = self.players[seat].kind, self._sitting.bot_seed
        return bot_move(name, self.game, seat, seed, imports=True)

    def before_last_move(self, seat: int) -> bh.Game | None:
        """Return the game as it was when a seat was last asked, if it can be rebuilt."""
        game = before_last_move(self.game, seat)
        while game and is_no_choice(game, seat):
            game = before_last_move(game, seat)
        return game

    def _contents(self) -> tuple[str, Sitting]:
        return bh.dumps(self.game), self._sitting._replace(finished=self.game.is_over)

    def save(self) -> None:
        """Write the save. A failure is reported once, and play goes on."""
        try:
            self._write(*self._contents())
        except (OSError, bh.PluginError) as error:
            if self.is_saved:
                reason = getattr(error, "strerror", None) or error
                self.notices.append(f"The match cannot be saved: {reason}. Try: save OTHER.json")
            self.is_saved = False
        else:
            self.is_saved = True

    def _write(self, text: str, sitting: Sitting) -> None:
        try:
            self._file.write(text, sitting)
        except FileExistsError:
            taken, self._file = self.path, self._folder.create(text, sitting)
            self.notices.append(
                f"Something else has written to {taken}, so this match now saves to {self.path}"
            )

    def save_copy(self, path: Path) -> None:
        """Keep this position in another file. It takes over if the usual one has failed."""
        path = path.expanduser().resolve()
        if path == self.path.resolve():
            self._file.write(*self._contents())
        elif path in self._copies:
            self._copies[path].write(*self._contents())
        else:
            self._copies[path] = SaveFile.create(path, *self._contents())
        if not self.is_saved:
            self._file, self.is_saved = self._copies.get(path, self._file), True
            self._folder.remember(path)
