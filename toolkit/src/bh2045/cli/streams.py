"""Standard streams that survive a closed pipe and a narrow encoding."""

import io
import os
import sys
from typing import Any, TextIO


class _Pipe(io.FileIO):
    """Drops what is written once the reader has left, so that the exit status keeps its meaning."""

    _gone = False

    def write(self, data: Any) -> int:
        try:
            return len(data) if self._gone else super().write(data)
        except OSError as error:
            self._gone = True  # Any other fault is worth one report, not another at exit.
            if not isinstance(error, BrokenPipeError):
                raise
            return len(data)


def harden_streams() -> None:
    """Make reading and writing text unable to fail on a character or on `| head`."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin is sys.__stdin__:
        sys.stdin.reconfigure(errors="replace")
    if sys.stdout is sys.__stdout__:
        sys.stdout = _hardened(sys.stdout)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _hardened(sys.stderr)


def _hardened(stream: TextIO | None) -> TextIO:
    if stream is None:  # The shell closed it.
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")
    if stream.isatty():
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=True)
