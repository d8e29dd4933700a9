"""Runs jobs on any executor, with a bounded number in flight."""

import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import closing
from queue import SimpleQueue
from traceback import walk_stack
from types import FrameType
from typing import Self, TypeAlias, TypeVar

import bh2045_core as bh

J = TypeVar("J")
T = TypeVar("T")

Progress: TypeAlias = Callable[[int, int], object]
"""Is told how many jobs are done, and how many there are."""

_IN_FLIGHT = 256
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 50


class _Breakdown(bh.Error):
    """The executor failed, as when a worker dies or a cluster is lost."""


class Run:
    """Runs jobs inside a `with` block, which ends quietly on Ctrl-C or when the workers fail.

    Attributes:
        interrupted: Whether Ctrl-C ended it.
        breakdown: How the executor failed, if it did so after some job had finished.
    """

    def __init__(self, executor: Executor | None) -> None:
        self.interrupted = False
        self.breakdown: str | None = None
        self._executor, self._has_results = executor, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        self.interrupted = isinstance(error, KeyboardInterrupt)
        if isinstance(error, _Breakdown) and self._has_results:
            self.breakdown = str(error)
        return self.interrupted or self.breakdown is not None

    def do(
        self,
        job: Callable[[J], T],
        inputs: Sequence[J],
        collect: Callable[[T], object],
        progress: Progress | None,
    ) -> None:
        """Collect the job's result for each input, in any order."""
        executor, report = self._executor, progress or (lambda done, total: None)
        results = _in_turn(job, inputs) if executor is None else _spread(job, inputs, executor)
        with closing(results):
            report(0, len(inputs))
            for done, result in enumerate(results, 1):
                self._has_results = True
                collect(result)
                report(done, len(inputs))


def is_playing(frame: FrameType | None) -> bool:
    """Whether a frame runs a job or waits for one, so that an interruption tears no result."""
    places = _in_turn.__code__, _spread.__code__
    return frame is not None and any(each.f_code in places for each, _ in walk_stack(frame))


def _in_turn(job: Callable[[J], T], inputs: Sequence[J]) -> Generator[T, None, None]:
    yield from map(job, inputs)


def _run_batch(job: Callable[[J], T], inputs: Sequence[J]) -> tuple[list[T], float]:
    started = time.perf_counter()
    return [job(each) for each in inputs], time.perf_counter() - started


def _spread(
    job: Callable[[J], T], inputs: Sequence[J], executor: Executor
) -> Generator[T, None, None]:
    """Yield results as they come. Batches grow until sending one costs little beside its work."""
    pending: set[Future[tuple[list[T], float]]] = set()
    finished: SimpleQueue[Future[tuple[list[T], float]]] = SimpleQueue()
    sent, size, count = 0, 1, len(inputs)
    try:
        while pending or sent < count:
            while sent < count and len(pending) < _IN_FLIGHT:
                future = executor.submit(_run_batch, job, inputs[sent : sent + size])
                pending.add(future)
                future.add_done_callback(finished.put)
                sent += size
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
