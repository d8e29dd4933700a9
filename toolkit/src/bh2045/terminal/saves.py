"""Save files. Each is a plain `bh.dumps`, with a small file beside it that says who was playing."""

import json
import os
from contextlib import suppress
from datetime import datetime
from errno import EEXIST
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

import bh2045_core as bh
from bh2045.output_files import SAVE, SEATS, check_name, may_write


class Sitting(NamedTuple):
    """What a save does not hold.

    Attributes:
        seats: The players, as `--seats` writes them.
        bot_seed: Decides the bots' choices.
        plugin_files: The paths that `--with` had. They are only ever shown, never loaded.
        finished: Whether the match is over, which is then known without its plugins.
    """

    seats: tuple[str, ...]
    bot_seed: int
    plugin_files: tuple[str, ...] = ()
    finished: bool = False


def _sitting_path(save: Path) -> Path:
    return Path(f"{save}.seats")


def read_sitting(save: Path) -> Sitting | None:
    """Read who was playing a saved match, unless that file is missing or damaged."""
    try:
        data = json.loads(bh.read_text(_sitting_path(save)))
        seats, files = (tuple(map(str, data[key])) for key in ("seats", "plugin_files"))
        return Sitting(seats, int(data["bot_seed"]), files, data["finished"] is True)
    except (bh.FormatError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


class SaveFile:
    """A file that belongs to one match, for as long as it holds what that match last put there."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self._ours = {text}
        self._sitting: Sitting | None = None

    @classmethod
    def create(cls, path: Path, text: str, sitting: Sitting) -> Self:
        """Start a file.

        Raises:
            FileExistsError: It holds anything at all, or its players' file holds something else.
            SetupError: Its name promises another format.
        """
        for file, kind in (path, SAVE), (_sitting_path(path), SEATS):
            if not may_write(file, kind):
                raise FileExistsError(EEXIST, os.strerror(EEXIST), str(file))
        check_name(path, SAVE)
        try:
            os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
        except FileExistsError:  # Another match may have started it this instant.
            if not path.is_file() or path.stat().st_size:
                raise
        save = cls(path, text)
        try:
            bh.write_text(path, text)
            save.write(text, sitting)
        except BaseException:
            path.unlink(missing_ok=True)  # Nothing has been played, and it would be in the way.
            raise
        return save

    def write(self, text: str, sitting: Sitting) -> None:
        """Replace the file, or raise `FileExistsError` if something else has written to it."""
        try:
            present = bh.read_text(self.path) if self.path.exists() else None
        except bh.FormatError as error:
            raise FileExistsError(self.path) from error
        if present is not None and present not in self._ours:
            raise FileExistsError(self.path)
        if present != text:
            self._ours = {present or text, text}  # Ctrl-C may leave either in the file.
            bh.write_text(self.path, text)
        self._ours = {text}
        seats = _sitting_path(self.path)
        if (sitting != self._sitting or present is None) and may_write(seats, SEATS):
            bh.write_text(seats, json.dumps(sitting._asdict()) + "\n")
            self._sitting = sitting


class SaveFolder:
    """Where saves go by default. It also lists those kept elsewhere, for `--resume` to find."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, text: str, sitting: Sitting) -> SaveFile:
        """Start a file under a name that no other match has, even one starting this instant."""
        self.path.mkdir(parents=True, exist_ok=True)
        stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
        numbers = count(1)
        while True:
            with suppress(FileExistsError):
                path = self.path / f"{stamp}-{next(numbers)}.json"
                path.touch(0o600, exist_ok=False)  # An empty one is another match's, just begun.
                return SaveFile.create(path, text, sitting)

    def remember(self, save: Path) -> None:
        """List a save that is kept elsewhere. If that fails, it still resumes by its path."""
        with suppress(OSError, UnicodeError):
            save = save.resolve()
            if save.parent != self.path.resolve() or save.suffix != ".json":
                self.path.mkdir(parents=True, exist_ok=True)
                name = sha256(os.fsencode(save)).hexdigest()[:16]
                bh.write_text(self.path / f"{name}.path", str(save))

    def unfinished(self) -> list[Path]:
        """List the saves that are not marked as finished, the latest first."""
        saves = list(self.path.glob("*.json"))
        for pointer in self.path.glob("*.path"):
            with suppress(bh.FormatError):
                saves.append(Path(bh.read_text(pointer)))
        dated = []
        for save in saves:
            with suppress(OSError):
                status, sitting = save.stat(), read_sitting(save)
                if status.st_size and not (sitting and sitting.finished):
                    dated.append((status.st_mtime_ns, save))
        return [save for _, save in sorted(dated, reverse=True)]
