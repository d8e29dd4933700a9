"""Ctrl-C, SIGTERM and a closed terminal end a run's matches, but not the saving of its results."""

import signal
from contextlib import ExitStack
from types import FrameType
from typing import TYPE_CHECKING, Self

import typer

if TYPE_CHECKING:
    from bh2045.lab.batches import Progress

SIGNALS = tuple(each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP"))


class Stop:
    """Answers those signals within a `with` block, and then exits with the first one's status.

    Once matches have begun, a signal interrupts nothing but a match or the wait for one. At any
    other moment it is noted, and the run ends at its next report of progress, if it has one.
    """

    def __init__(self) -> None:
        from bh2045.lab.batches import is_playing

        self._is_playing = is_playing
        self._signal: int | None = None
        self._has_begun = False
        self._handlers = ExitStack()

    def __enter__(self) -> Self:
        for each in SIGNALS:
            if signal.getsignal(each) != signal.SIG_IGN:  # As `nohup` leaves SIGHUP.
                self._handlers.callback(signal.signal, each, signal.signal(each, self._answer))
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._handlers.close()
        if self._signal and (error is None or isinstance(error, KeyboardInterrupt | typer.Exit)):
            raise typer.Exit(128 + self._signal)

    def watching(self, show: "Progress") -> "Progress":
        """Make the run's callback for progress."""

        def progress(done: int, total: int) -> None:
            self._has_begun = True
            if self._signal and done < total:
                raise KeyboardInterrupt
            show(done, total)

        return progress

    def _answer(self, number: int, frame: FrameType | None) -> None:
        self._signal = self._signal or number
        if not self._has_begun or self._is_playing(frame):
            raise KeyboardInterrupt
