"""Runs numbered jobs on any executor, with a bounded number in flight."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Executor, Future
from queue import SimpleQueue
from typing import NamedTuple, TypeAlias, TypeVar

import bh2045_core as bh

T = TypeVar("T")

Progress: TypeAlias = Callable[[int, int], object]
"""Is told how many jobs are done, and how many there are."""

_IN_FLIGHT = 256
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 50


class Ending(NamedTuple):
    """Why a run stopped early, if it did."""

    interrupted: bool = False
    breakdown: str | None = None


class _Breakdown(bh.Error):
    """The executor failed, as when a worker dies or a cluster is lost."""


def run_jobs(
    job: Callable[[int], T],
    count: int,
    collect: Callable[[T], object],
    executor: Executor | None,
    progress: Progress | None,
) -> Ending:
    """Collect `job(0)` to `job(count - 1)`, in any order. What is collected is never lost."""
    results = (job(n) for n in range(count)) if executor is None else _spread(job, count, executor)
    report = progress or (lambda done, total: None)
    done = 0
    try:
        report(0, count)
        for done, result in enumerate(results, 1):
            collect(result)
            report(done, count)
    except KeyboardInterrupt:
        return Ending(interrupted=True)
    except _Breakdown as error:
        if not done:
            raise
        return Ending(breakdown=str(error))
    finally:
        results.close()
    return Ending()


def _run_batch(job: Callable[[int], T], numbers: range) -> tuple[list[T], float]:
    started = time.perf_counter()
    return [job(number) for number in numbers], time.perf_counter() - started


def _spread(job: Callable[[int], T], count: int, executor: Executor) -> Generator[T, None, None]:
    """Yield results as they come. Batches grow until sending one costs little beside its work."""
    pending: set[Future[tuple[list[T], float]]] = set()
    finished: SimpleQueue[Future[tuple[list[T], float]]] = SimpleQueue()
    sent, size = 0, 1
    try:
        while pending or sent < count:
            while sent < count and len(pending) < _IN_FLIGHT:
                numbers = range(sent, min(sent + size, count))
                future = executor.submit(_run_batch, job, numbers)
                pending.add(future)
                future.add_done_callback(finished.put)
                sent = numbers.stop
            future = finished.get()
            pending.remove(future)
            results, seconds = future.result()
            size = max(
                1, min(_LARGEST_BATCH, int(len(results) * _BATCH_SECONDS / (seconds + 1e-9)))
            )
            yield from results
    except CancelledError as error:
        raise _Breakdown("the workers failed: they were shut down, or are out of reach") from error
    except Exception as error:
        raise _Breakdown(f"the workers failed: {type(error).__name__}: {error}") from error
    finally:
        for future in pending:
            future.cancel()
