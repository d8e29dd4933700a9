"""SQLite, with a version and migrations. Writers that wait together share one commit."""

import asyncio
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, TypeAlias

import bh2045_core as bh
from bh2045.web.lists import salvaged
from bh2045.web.refusals import Refusal, log

FILE_NAME = "table.sqlite"
_APPLICATION_ID = 0x42483435  # "BH45"
_OLDEST_SQLITE = (3, 8, 2)  # It brought WITHOUT ROWID. Use nothing newer.
_WORKSHOP = """
    CREATE TABLE IF NOT EXISTS kept_lists (
        id TEXT PRIMARY KEY, person TEXT NOT NULL, list TEXT NOT NULL, facts TEXT NOT NULL,
        prices TEXT NOT NULL, pricing TEXT, updated REAL NOT NULL
    );
    CREATE INDEX IF NOT EXISTS kept_lists_of_people ON kept_lists (person)
"""
# Each leads from one version to the next. Add to the end, and never edit one that is released.
MIGRATIONS = [
    """
    CREATE TABLE matches (
        id TEXT PRIMARY KEY, setup TEXT NOT NULL, progress TEXT NOT NULL,
        bots_to_move INTEGER NOT NULL, updated REAL NOT NULL
    );
    CREATE TABLE saves (match TEXT PRIMARY KEY, save TEXT NOT NULL);
    CREATE TABLE moves_since_save (
        match TEXT, number INTEGER, seat INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (match, number)
    ) WITHOUT ROWID;
    CREATE TABLE people (person TEXT, match TEXT, PRIMARY KEY (person, match)) WITHOUT ROWID;
    CREATE TABLE lists (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, expires REAL, data BLOB NOT NULL
    );
    CREATE TABLE reviews (match TEXT PRIMARY KEY, review TEXT NOT NULL);
    """,
    f"UPDATE lists SET data = salvaged(name, data); {_WORKSHOP}",
]

Statement: TypeAlias = tuple[str, Sequence[object]]


class Database:
    """The one connection to a data folder, which no other server can open meanwhile.

    Statements take microseconds, and run in the event loop. Only a commit waits for the disk, and
    it does so in a thread.

    Raises:
        SetupError: The folder or its database cannot be used.
    """

    def __init__(self, folder: Path) -> None:
        self._connection = _open(folder / FILE_NAME)
        self._in_use = asyncio.Lock()
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[bool]]] = []
        self._writers: set[asyncio.Task[None]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    async def read(self, query: str, *values: object) -> list[Any]:
        async with self._in_use:
            return self._connection.execute(query, values).fetchall()

    async def write(self, *statements: Statement) -> None:
        """Return once all of these are on the disk, or raise having written none."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, written))
        if len(self._waiting) == 1:
            self._writers.add(writer := asyncio.create_task(self._write_waiting()))
            writer.add_done_callback(self._writers.discard)
        if not await asyncio.shield(written):
            raise Refusal("busy", "The server cannot write to its disk, so nothing has changed.")

    async def _write_waiting(self) -> None:
        async with self._in_use:
            batch, self._waiting, is_written = self._waiting, [], False
            try:
                self._connection.execute("BEGIN")
                for statements, _ in batch:
                    for statement in statements:
                        self._connection.execute(*statement)
                await asyncio.to_thread(self._connection.commit)
                is_written = True
            except (sqlite3.Error, ValueError) as error:
                log.error("the database cannot be written: %s", error)
                self._connection.rollback()
            finally:
                for _, written in batch:
                    written.set_result(is_written)

    async def close(self) -> None:
        await asyncio.gather(*self._writers)
        self._connection.close()


def _open(path: Path) -> sqlite3.Connection:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise bh.SetupError(f"serve needs SQLite {needed}, and Python has {sqlite3.sqlite_version}")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds every secret.
    except OSError as error:
        raise _unusable(path.parent, error.strerror) from None
    connection = None
    try:
        connection = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = _checked_version(connection)
        # On macOS, a plain fsync leaves the data in the drive's cache.
        for setting in ("fullfsync = ON", "checkpoint_fullfsync = ON", "synchronous = FULL"):
            connection.execute(f"PRAGMA {setting}")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.create_function("salvaged", 2, salvaged)
        # A file from before version 2 was released may lack the workshop's table.
        # The version is always written, which takes the lock and proves the file writable.
        connection.executescript(
            f"BEGIN EXCLUSIVE; {';'.join(MIGRATIONS[version:] or [_WORKSHOP])};"
            f"PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
        )
    except (sqlite3.Error, ValueError) as error:
        if connection:
            connection.close()
        raise _unusable(path, _reason(error)) from None
    return connection


def _checked_version(connection: sqlite3.Connection) -> int:
    def first(query: str) -> Any:
        return connection.execute(query).fetchone()[0]

    version: int = first("PRAGMA user_version")
    is_blank = not version and not first("SELECT count(*) FROM sqlite_master")
    if not is_blank and first("PRAGMA application_id") != _APPLICATION_ID:
        raise ValueError("it is another program's database")
    if version > len(MIGRATIONS):
        raise ValueError(f"it has version {version}, which needs a newer bh2045")
    if first("PRAGMA quick_check(1)") != "ok":
        raise ValueError("it is damaged")
    return version


def _reason(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_BUSY"):
        return "another server is using it"
    return "it is damaged" if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) else str(error)


def _unusable(path: Path, reason: str | None) -> bh.SetupError:
    return bh.SetupError(
        f"cannot keep matches in {str(path)!r}: {reason}; choose another folder with --data"
    )
