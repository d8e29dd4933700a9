"""Standard streams that survive a closed pipe or terminal, and a narrow encoding."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO


class _Pipe(io.FileIO):
    """Drops what is written once the reader has left, so that the exit status keeps its meaning."""

    def __init__(self, descriptor: int) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._gone = False
        self._on_leaving = errno.EIO if self.isatty() else errno.EPIPE

    def write(self, data: Any) -> int:
        try:
            return len(data) if self._gone else super().write(data)
        except OSError as error:
            self._gone = True  # Any other fault is worth one report, not another at exit.
            if error.errno != self._on_leaving:
                raise
            return len(data)


def harden_streams() -> None:
    """Make reading and writing text unable to fail on a character or on `| head`."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin is sys.__stdin__:
        sys.stdin.reconfigure(errors="replace")
    if sys.stderr is sys.__stderr__:
        sys.stderr = _hardened(sys.stderr)
    if sys.stdout is sys.__stdout__:
        sys.stdout = _hardened(sys.stdout)


@contextmanager
def stdout_reserved() -> Iterator[TextIO]:
    """Yield standard output, and send all else there to standard error, even a subprocess's."""
    reserved, usual = sys.stdout, None
    if isinstance(getattr(getattr(reserved, "buffer", None), "raw", None), _Pipe):
        usual = os.dup(1)
        os.dup2(sys.stderr.fileno(), 1)
    try:
        with redirect_stdout(sys.stderr):
            yield reserved
    finally:
        if usual is not None:
            os.dup2(usual, 1)
            os.close(usual)


def _hardened(stream: TextIO | None) -> TextIO:
    if stream is None:  # The shell closed it.
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")
    if stream.isatty() and sys.platform == "win32":  # Its console is no plain file.
        return stream
    # It has a descriptor of its own, so that `stdout_reserved` can point the usual one elsewhere.
    pipe = io.BufferedWriter(_Pipe(os.dup(stream.fileno())))
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=True)
