"""Where the lab's commands play their matches, and the progress that they show meanwhile."""

import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.missing import missing_extra

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_JOBS = 256
_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_LINES = 5

Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="S", help="Repeats a run. The default is drawn, and reported."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="J", min=1, max=_MOST_JOBS, help="How many processes play."
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
]


def cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(usable) or os.cpu_count() or 1


def executor(jobs: int, scheduler: str | None) -> AbstractContextManager["Executor | None"]:
    """Open a Dask cluster, a pool of processes, or for one job nothing."""
    if scheduler is not None:
        return _cluster(scheduler)
    if jobs == 1:
        return nullcontext()
    from bh2045.cli.process_pool import process_pool

    return process_pool(jobs)


@contextmanager
def _cluster(address: str) -> Iterator["Executor"]:
    try:
        dask = import_module("distributed")
    except ImportError:
        raise bh.SetupError(missing_extra("--scheduler", "dask", "Dask")) from None
    if not address.strip():  # Dask would start a cluster of its own.
        raise bh.SetupError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise bh.SetupError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with _without_logs(), client:
        if not client.nthreads():
            print(f"Waiting for a worker to join {address}", file=sys.stderr)
        yield client.get_executor(pure=False)


@contextmanager
def _without_logs() -> Iterator[None]:
    """Keep back Dask's pages of tracebacks about a lost cluster, which is reported in a line."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def progress(unit: str) -> AbstractContextManager[Callable[[int, int], None]]:
    """Show progress on standard error: a bar in a terminal, and otherwise a line now and then."""
    return _bar(unit) if sys.stderr.isatty() else nullcontext(_lines(unit))


@contextmanager
def _bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn()
    with Progress(*columns, console=common.console(stderr=True), transient=True) as bar:
        task = bar.add_task(unit, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _lines(unit: str) -> Callable[[int, int], None]:
    due = time.monotonic() + 1

    def show(done: int, total: int) -> None:
        nonlocal due
        if done in (0, total) or time.monotonic() >= due:
            print(f"{done}/{total} {unit}", file=sys.stderr)
            due = time.monotonic() + (_SECONDS_BETWEEN_LINES if done else 1)

    return show
