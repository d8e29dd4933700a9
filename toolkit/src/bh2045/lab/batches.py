"""Runs numbered jobs on any executor, with a bounded number in flight."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Progress: TypeAlias = Callable[[int, int], object]
"""Is told how many jobs are done, and how many there are."""

_IN_FLIGHT = 256
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 50


def run_jobs(
    job: Callable[[int], T],
    count: int,
    collect: Callable[[T], object],
    executor: Executor | None,
    progress: Progress | None,
) -> bool:
    """Collect `job(0)` to `job(count - 1)`, in any order. Return whether Ctrl-C cut that short."""
    results = (job(n) for n in range(count)) if executor is None else _spread(job, count, executor)
    report = progress or (lambda done, total: None)
    try:
        report(0, count)
        for done, result in enumerate(results, 1):
            collect(result)
            report(done, count)
    except KeyboardInterrupt:
        return True
    finally:
        results.close()
    return False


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
    finally:
        for future in pending:
            future.cancel()
