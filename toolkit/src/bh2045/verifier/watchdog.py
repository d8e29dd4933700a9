"""Stopping Python code that never returns, which the engine's step limit cannot see."""

import ctypes
import sys
import threading
import time
from traceback import walk_tb
from typing import Self

LIMIT = 2.0
"""The seconds of processor time that one move, or one inspection, may take."""

_WAITING_FACTOR = 10  # Code that sleeps uses no processor time, so the clock has a limit too.
_SHORTEST_WAIT = 10.0
_POLLS = 5


class Hung(BaseException):
    """The watched code ran out of time. It is no `Exception`, so that a plugin cannot catch it."""


def place_of(error: BaseException) -> str:
    """Name the innermost line that is not the engine's or a library's, if there is one."""
    lines = [
        (frame.f_globals.get("__name__", ""), f"{frame.f_code.co_filename}, line {line}")
        for frame, line in walk_tb(error.__traceback__)
    ]
    own = [text for module, text in lines if not _is_library(module)]
    return own[-1] if own else "".join(text for _, text in lines[-1:])


def _is_library(module: str) -> bool:
    package = module.partition(".")[0]
    return package in ("bh2045", "bh2045_core", "pluggy") or package in sys.stdlib_module_names


class Watchdog:
    """Raises `Hung` in the thread that entered it, if that goes too long between calls of `feed`.

    It counts processor time, so a busy machine raises no false alarm. A signal would be simpler,
    but would work only in the main thread, and not on Windows.
    """

    def __init__(self, limit: float | None = None) -> None:
        self.limit = limit or LIMIT
        self._done = threading.Event()
        self._watcher = threading.Thread(target=self._watch, args=[threading.get_ident()])
        self._watcher.daemon = True

    def feed(self, extra: float = 0) -> None:
        """Start the time afresh, with some extra seconds for a long task."""
        self._fed = time.process_time() + extra, time.monotonic() + extra * _WAITING_FACTOR

    def _watch(self, thread: int) -> None:
        patience = max(self.limit * _WAITING_FACTOR, _SHORTEST_WAIT)
        while not self._done.wait(self.limit / _POLLS):
            processor, clock = self._fed
            if time.process_time() - processor > self.limit or time.monotonic() - clock > patience:
                self.feed()
                raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in_thread(ctypes.c_ulong(thread), ctypes.py_object(Hung))

    def __enter__(self) -> Self:
        self.feed()
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.feed()
        self._done.set()
        self._watcher.join()
