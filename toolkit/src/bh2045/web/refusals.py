"""Saying no to a request, and reporting a fault, without giving a secret away."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from traceback import extract_tb
from typing import Literal

import bh2045_core as bh

log = logging.getLogger("bh2045.web")
_GATHERING = RLock()  # Python catches the warnings of all threads at once.

Code = Literal[
    "bad-input",
    "illegal",
    "stale",
    "not-now",
    "unplayable",
    "no-key",
    "forbidden",
    "not-found",
    "too-slow",
    "too-large",
    "too-many",
    "failed",
    "busy",
]
STATUSES: dict[Code, int] = {
    "no-key": 401,
    "forbidden": 403,
    "not-found": 404,
    "too-slow": 408,
    "stale": 409,
    "not-now": 409,
    "unplayable": 409,
    "too-large": 413,
    "bad-input": 422,
    "illegal": 422,
    "too-many": 429,
    "failed": 500,
    "busy": 503,
}


class Refusal(Exception):
    """A request is not carried out, for a reason that its sender may know.

    `needs` names a card list with which the request would succeed.
    """

    def __init__(self, code: Code, message: str, needs: str | None = None) -> None:
        super().__init__(code, message, needs)
        self.code, self.message, self.needs = code, message, needs


class Fault(Exception):
    """Code has failed in a worker. The message is the result of `whereabouts`."""


def sentence(text: object) -> str:
    """Turn one of the engine's messages into a sentence to show."""
    words = str(text)
    if "." not in words.partition(" ")[0]:  # A file's name keeps its spelling.
        words = words[:1].upper() + words[1:]
    return words if words.endswith((".", "?", ".)", "?)")) else f"{words}."


@contextmanager
def gathering_doubts() -> Iterator[list[str]]:
    """Gather what the engine warns of in a file, to tell the people whom it concerns."""
    doubts: list[str] = []

    def gather(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        if issubclass(category, bh.FormatWarning) and str(message) not in doubts:
            doubts.append(str(message))

    with _GATHERING, warnings.catch_warnings(action="always", category=bh.FormatWarning):
        warnings.showwarning = gather
        yield doubts


def refusal_for(error: Exception) -> Refusal:
    """Pass on the errors that are the sender's business, and log where any other arose."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, bh.StaleMove):
        return Refusal("stale", "That decision has been made already.")
    if isinstance(error, bh.IllegalMove):
        return Refusal("illegal", sentence(error))
    if isinstance(error, bh.SetupError):
        return Refusal("bad-input", sentence(error))
    log.error("%s", whereabouts(error))
    who = "A plugin" if isinstance(error, bh.PluginError) else "Something"
    return Refusal("failed", f"{who} has failed. The server's log says where.")


def whereabouts(error: BaseException) -> str:
    """Give an error's type and traceback. Its message is left out: it may name hidden cards."""
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, Fault):
        return str(error)
    frames = extract_tb(error.__traceback__)[-5:]
    places = (f"  {frame.filename}, line {frame.lineno}, in {frame.name}" for frame in frames)
    return "\n".join([f"{type(error).__name__} at", *places])
