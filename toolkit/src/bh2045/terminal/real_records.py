"""The file of a match with real cards: a record, whose comments hold what was entered."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import bh2045_core as bh
from bh2045.companion.following import Companion
from bh2045.companion.notes import read_notes
from bh2045.missing import for_command_line
from bh2045.output_files import numbered
from bh2045.terminal.starting import Request

_SUFFIX = ".cards.txt"


class RecordFile:
    """A file that belongs to one match, for as long as it holds what that match last put there.

    Attributes:
        path: Where it is.
        problem: Why the last attempt to write it failed, if it did.
    """

    def __init__(self, path: Path, text: str, plugin_files: Sequence[str]) -> None:
        self.path, self.problem = path, ""
        self._text, self._plugin_files = text, plugin_files

    def command(self, *words: str) -> str:
        files = [word for file in self._plugin_files for word in ("--with", file)]
        return shlex.join(["bh2045", *words, str(self.path), *files])

    def write(self, text: str) -> str | None:
        """Save, and return whatever the players should be told."""
        notice, had_failed, self.problem = None, self.problem, ""
        try:
            if self.path.exists() and bh.read_text(self.path) != self._text:
                taken, self.path = self.path, _claimed(self.path)
                notice = f"Something else has written to {taken}, so this is saved to {self.path}"
            bh.write_text(self.path, text)
            self._text = text
        except (OSError, bh.FormatError) as error:
            self.problem = str(getattr(error, "strerror", None) or error)
            return None if had_failed else f"The match cannot be saved: {self.problem}"
        return notice


def _claimed(wanted: Path) -> Path:
    """Start an empty file under this name or a numbered one, which no other match can then take."""
    for path in numbered(wanted):
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
            break
    return path


def new_file(companion: Companion, request: Request) -> RecordFile:
    path = request.save or request.folder.path / f"{datetime.now():%Y%m%d-%H%M%S}{_SUFFIX}"
    if request.save and path.exists():
        raise bh.SetupError(
            f"{str(path)!r} already exists, and is never overwritten: "
            "go on with it by --resume, or give --save another path"
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    bh.write_text(path := _claimed(path), text := companion.record())
    return RecordFile(path, text, request.plugin_files)


def resumed(path: Path | None, request: Request) -> tuple[Companion, RecordFile]:
    """Open a companion's record, or else the latest in the saves folder."""
    records = request.folder.path.glob("*.cards*.txt")
    if (
        path := path or max(records, key=lambda each: each.stat().st_mtime_ns, default=None)
    ) is None:
        raise bh.SetupError("there is no match with real cards to resume")
    if (notes := read_notes(text := bh.read_text(path))) is None:
        raise bh.FormatError(f"{str(path)!r} was not written by `bh2045 play --dealer`")
    try:
        game = bh.replay(text, request.expansions)
        start = bh.replay(game.record().partition("\n\n")[0], request.expansions)
        companion = Companion.start(start, *notes)
    except (bh.FormatError, bh.PluginError) as error:
        raise type(error)(f"{str(path)!r}: {for_command_line(error)}") from error
    except bh.IllegalMove as error:
        raise bh.FormatError(f"{str(path)!r}: its entries no longer fit: {error}") from error
    if request.save and request.save.resolve() != path.resolve():
        return companion, new_file(companion, request)
    return companion, RecordFile(path, text, request.plugin_files)
