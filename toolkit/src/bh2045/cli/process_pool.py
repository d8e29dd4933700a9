"""A pool of processes that Ctrl-C stops at once, and quietly."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # It cannot wait on more processes at once.


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _ctrl_c_held_back():  # Workers start here, and inherit that while they import.
            future = super().submit(job, *args, **kwargs)
        # Python 3.11's pool crashes if it loses a worker while it holds a cancelled job.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Open a pool. Leaving it drops all unfinished work, since a slow bot may need minutes."""
    others = set(multiprocessing.active_children())
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = _Pool(jobs, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    sys.stdout = sys.stderr  # What a plugin prints must not spoil the report.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
