"""Slow work, in other processes, so that it delays no table."""

import math
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, cast

import anyio
from anyio import to_process

from bh2045.web import limits
from bh2045.web.plugin_files import PluginFiles
from bh2045.web.refusals import Fault, Refusal, whereabouts

T = TypeVar("T")


class Lane(NamedTuple):
    """A kind of work. Each has processes of its own, so that a long job holds up no short one."""

    work: str
    processes: int
    seconds: int
    queue: float = limits.WAITING_JOBS


QUICK_BOTS = Lane("A quick bot's move", 4, 60, queue=math.inf)
SLOW_BOTS = Lane("A bot's move", 8, 60, queue=math.inf)
ADVICE = Lane("A hint or preview", 4, 30)
FILES = Lane("Reading a file", 2, 20)
CARDS = Lane("Drawing cards", 2, 20)
PRICES = Lane("Pricing", 1, 1_200, queue=math.inf)  # `Pricings` limits its own queue.
REVIEWS = Lane("A review", 2, 1_200)


class Workers:
    """Processes that start when they are needed, and are killed when a job takes too long."""

    def __init__(self, files: PluginFiles) -> None:
        self._server = os.getpid(), pickle.dumps(files)
        self._limiters: dict[Lane, anyio.CapacityLimiter] = {}
        self._unlimited = anyio.CapacityLimiter(math.inf)
        self._jobs: set[anyio.CancelScope] = set()
        self._is_closed = False

    async def run(self, lane: Lane, job: Callable[[], T]) -> T:
        """Run a job that can be pickled, such as a `partial` of a function.

        Raises:
            Refusal: Too many jobs wait, this one takes too long, or it raises a refusal itself.
            Fault: It fails in any other way.
        """
        if lane not in self._limiters:
            self._limiters[lane] = anyio.CapacityLimiter(lane.processes)
        limiter = self._limiters[lane]
        if limiter.statistics().tasks_waiting >= lane.queue:
            raise Refusal("busy", "The server is busy. Try again shortly.")
        with anyio.CancelScope() as scope:
            self._jobs.add(scope)
            try:
                async with limiter:
                    if not self._is_closed:
                        scope.deadline = anyio.current_time() + lane.seconds
                        work = partial(_work, pickle.dumps(job), *self._server)
                        result = to_process.run_sync(
                            work, cancellable=True, limiter=self._unlimited
                        )
                        return cast("T", await result)
            finally:
                self._jobs.discard(scope)
        if self._is_closed:
            raise Refusal("busy", "The server is stopping.")
        raise Refusal("busy", f"{lane.work} may take {lane.seconds} seconds, and this took longer.")

    def close(self) -> None:
        self._is_closed = True
        for job in self._jobs:
            job.cancel()


def _work(job: bytes, server: int, files: bytes) -> object:
    """The job comes pickled, since unpickling it runs its plugins' code, and that must wait."""
    _settle_in(server, files)
    try:
        return pickle.loads(job)()
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        raise Fault(whereabouts(error)) from None


@cache
def _settle_in(server: int, files: bytes) -> None:
    """Give way to the server, leave Ctrl-C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _hide_pipes()
    pickle.loads(files).use()
    if os.name == "posix":
        os.nice(5)
        threading.Thread(target=_exit_after, args=[server], daemon=True).start()


def _hide_pipes() -> None:
    """Move the streams by which anyio talks to the server off descriptors 0 and 1.

    It hides them from `print`, but not from `os.write`, a subprocess or a library in C.
    """
    streams: list[Any] = [sys.__stdin__, sys.__stdout__]
    for stream in streams:
        file, number = getattr(stream.buffer, "raw", stream.buffer), stream.fileno()
        file.__init__(os.dup(number), file.mode)
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)


def _exit_after(server: int) -> None:
    while os.getppid() == server:
        time.sleep(0.5)
    os._exit(1)
