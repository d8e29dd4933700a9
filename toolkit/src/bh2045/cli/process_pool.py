"""A pool of processes that Ctrl-C stops at once, and quietly.

loky 3.7 needs every one of these repairs too: it fails to shut down while it holds a cancelled
job, and its workers outlive a parent that is killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from bh2045.cli.stopping import SIGNALS

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # It cannot wait on more processes at once.


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _signals_held_back():  # Workers start here, and inherit that while they import.
            future = super().submit(job, *args, **kwargs)
        # Python 3.11's pool crashes if it loses a worker while it holds a cancelled job.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def _signals_held_back() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Open a pool. Leaving it drops all unfinished work, since a slow bot may need minutes."""
    others = set(multiprocessing.active_children())
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    with _signals_held_back():  # It starts a process that frees its locks, which must outlive it.
        pool = _Pool(jobs, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _prepare_worker() -> None:
    for each in SIGNALS:
        signal.signal(each, signal.SIG_IGN)  # They are the parent's to answer.
    sys.stdout = sys.stderr  # What a plugin prints must not spoil the report.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
