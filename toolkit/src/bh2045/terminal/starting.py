"""Starting a match, or picking one up from its save."""

import secrets
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import bh2045_core as bh
from bh2045.companion.notes import read_notes
from bh2045.missing import for_command_line
from bh2045.seating import seat_players
from bh2045.terminal.match import Match
from bh2045.terminal.saves import SaveFile, SaveFolder, Sitting, read_sitting


class Request(NamedTuple):
    """What the command line says that matters to both a new match and a resumed one."""

    folder: SaveFolder
    seats: Sequence[str] = ()
    save: Path | None = None
    expansions: Sequence[str | bh.Plugin] = ()
    plugin_files: tuple[str, ...] = ()


def start(game: bh.Game, request: Request, seed: int | None = None) -> Match:
    """Seat the players at a new game, and give it a save file of its own."""
    seats = tuple(map(str, seat_players(request.seats, game, imports=True)))
    sitting = Sitting(seats, secrets.randbits(48) if seed is None else seed, request.plugin_files)
    return Match(game, sitting, _new_file(game, sitting, request), request.folder)


def _new_file(game: bh.Game, sitting: Sitting, request: Request) -> SaveFile:
    path, text = request.save, bh.dumps(game)
    try:
        if path is None:
            return request.folder.create(text, sitting)
        path.parent.mkdir(parents=True, exist_ok=True)
        file = SaveFile.create(path, text, sitting)
    except OSError as error:
        if path and isinstance(error, FileExistsError) and path.parent.is_dir():
            raise bh.SetupError(
                f"{error.filename!r} already exists, and is never overwritten: "
                "go on with it by --resume, or give --save another path"
            ) from None
        place = str(path or request.folder.path)
        raise bh.SetupError(
            f"cannot save to {place!r}: {error.strerror}; choose another place with --save PATH"
        ) from None
    request.folder.remember(path)
    return file


def resume(path: Path | None, request: Request) -> Match:
    """Open a save, or else the latest unfinished one."""
    damaged: list[bh.FormatError] = []
    path, text, game = _open(path, request) if path else _open_latest(request, damaged)
    known = read_sitting(path)
    seats = request.seats or (known.seats if known else ())
    try:
        players = seat_players(seats, game, imports=bool(request.seats))
    except bh.SetupError as error:
        advice = "A save never runs a bot's code by itself: name the players again with --seats."
        raise bh.SetupError(f"{error}\n{advice}" if not request.seats else str(error)) from None
    sitting = Sitting(
        tuple(map(str, players)),
        known.bot_seed if known else secrets.randbits(48),
        request.plugin_files,
    )
    if request.save and request.save.resolve() != path.resolve():
        file = _new_file(game, sitting, request)
    else:
        file = SaveFile(path, text)
        request.folder.remember(path)
    match = Match(game, sitting, file, request.folder)
    match.notices += [f"A later save is passed over: {error}" for error in damaged]
    if not seats and len(match.players) > 1:
        match.notices.append("Who was playing is not on file: choose the players with --seats.")
    return match


def _open_latest(request: Request, damaged: list[bh.FormatError]) -> tuple[Path, str, bh.Game]:
    for candidate in request.folder.unfinished():
        try:
            path, text, game = _open(candidate, request)
        except bh.FormatError as error:
            damaged.append(error)
            continue
        if not game.is_over:
            return path, text, game
    if damaged:
        raise damaged[0]
    raise bh.SetupError("there is no unfinished match to resume; `bh2045 play` starts one")


def _open(path: Path, request: Request) -> tuple[Path, str, bh.Game]:
    text = bh.read_text(path)
    if read_notes(text):
        raise bh.SetupError(f"{str(path)!r} is a match with real cards: add --dealer")
    try:
        game = bh.loads(text, request.expansions)
    except bh.FormatError as error:
        raise bh.FormatError(f"{str(path)!r}: {error}") from error
    except bh.PluginError as error:
        problem = for_command_line(error)
        raise bh.PluginError(f"{str(path)!r}: {problem}{_files_last_time(path)}") from error
    if bh.DEALER in (*game.to_act, *(seat for seat, _ in game.moves)):
        raise bh.SetupError(f"{str(path)!r} has a dealer, so only a program can go on with it")
    return path, text, game


def _files_last_time(path: Path) -> str:
    sitting = read_sitting(path)
    files = [file for file in sitting.plugin_files if bh.printable(file) == file] if sitting else []
    flags = " ".join(f"--with {shlex.quote(file)}" for file in files)
    return flags and f"\nA save never loads a file by itself. It was last played with: {flags}"
