"""Runs the tests against one mutant at a time, each in a forked process.

A mutant inside a function is swapped into a session that has already collected the tests, and meets
only those that call that function. Any other needs a fresh import.
"""

import gc
import os
import pickle
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, FunctionType
from typing import Any, TypeVar

import pytest
from _pytest.runner import runtestprotocol
from mutate_source import Mutant

T = TypeVar("T")
Place = tuple[str, str]  # A file, and a function's qualified name.

CPU_SECONDS = 20  # For a fresh import and all the tests; the unchanged code needs about five.
MEMORY_BYTES = 2 << 30
OPTIONS = ["-p", "bh2045_core.pytest_plugin", "-p", "no:cacheprovider", "-p", "no:terminal"]
OPTIONS += ["--import-mode=importlib", "--assert=plain", "--capture=no"]


def in_child(work: Callable[[], T], seconds: float = 0) -> T | None:
    """Return what `work` returns in a forked process, or `None` if it fails or runs too long."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as results:
        data = results.read()
    os.waitpid(child, 0)
    return pickle.loads(data) if data else None


class StopAtFirstFailure:
    """Leaves the process at once, since rendering a traceback costs more than most tests do."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            os._exit(1)


def run_pytest(tests: Sequence[str], *plugins: object) -> bool:
    return pytest.main([*OPTIONS, *tests], [StopAtFirstFailure(), *plugins]) == pytest.ExitCode.OK


def passes_afresh(mutant: Mutant | None, batches: Sequence[Sequence[str]]) -> bool:
    """Import the mutant in place of its file, and run each batch of tests until one fails."""
    original = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if mutant and loader.path == str(mutant.path):
            return compile(mutant.source, loader.path, "exec")
        return original(loader, name)

    def trial() -> bool:
        setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010
        gc.disable()
        __import__("bh2045_core")
        return all(map(run_pytest, batches))

    return bool(in_child(trial, CPU_SECONDS))


@contextmanager
def watching(called: set[Place]) -> Iterator[None]:
    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            called.add((frame.f_code.co_filename, frame.f_code.co_qualname))

    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(None)


def compiled(code: CodeType, name: str) -> Iterator[CodeType]:
    if code.co_qualname == name:
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from compiled(constant, name)


class WarmSession:
    """A pytest plugin that tries each mutant that it can swap in, in place of a test run."""

    def __init__(self, mutants: Sequence[Mutant]) -> None:
        self.mutants = mutants
        self.files = {str(mutant.path) for mutant in mutants}
        self.called_early: set[Place] = set()
        self.survives: dict[int, bool] = {}
        self.caches: list[Any] = []
        self.functions: dict[Place, FunctionType] = {}

    def run(self, tests: Sequence[str]) -> dict[int, bool] | None:
        with watching(self.called_early):
            return self.survives if run_pytest(tests, self) else None

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.find_functions()
        callers, seconds = self.learn(session.items)
        if not in_child(partial(self.passes, session.items)):
            os._exit(1)  # Tests that cannot be repeated would kill every mutant.
        gc.freeze()
        for number, mutant in enumerate(self.mutants):
            place = str(mutant.path), mutant.function or ""
            if place in self.functions and place not in self.called_early:
                [code] = compiled(compile(mutant.source, place[0], "exec"), place[1])
                items = sorted(callers[place], key=seconds.__getitem__)
                trial = partial(self.swap_and_run, self.functions[place], code, items)
                limit = 1 + sum(map(seconds.__getitem__, items))
                self.survives[number] = mutant.note(bool(in_child(trial, limit)))
        return True

    def find_functions(self) -> None:
        for each in gc.get_objects():
            if isinstance(each, FunctionType) and each.__code__.co_filename in self.files:
                self.functions[each.__code__.co_filename, each.__code__.co_qualname] = each
            elif hasattr(type(each), "cache_clear") and not isinstance(each, type):
                code = getattr(each.__wrapped__, "__code__", None)
                self.caches += [each] if code and code.co_filename in self.files else []

    def learn(
        self, items: list[pytest.Item]
    ) -> tuple[dict[Place, list[pytest.Item]], dict[pytest.Item, float]]:
        """Find which tests call each function, and their times, which watching makes far longer."""
        callers, seconds = defaultdict(list), {}
        for item in items:
            start, called = time.process_time(), set[Place]()
            with watching(called):
                self.passes([item])
            seconds[item] = time.process_time() - start
            for place in called:
                callers[place].append(item)
        return callers, seconds

    def passes(self, items: list[pytest.Item]) -> bool:
        for cache in self.caches:
            cache.cache_clear()
        for item in items:
            runtestprotocol(item, log=False)
        return True

    def swap_and_run(self, old: FunctionType, new: CodeType, items: list[pytest.Item]) -> bool:
        old.__code__ = new
        return self.passes(items)
