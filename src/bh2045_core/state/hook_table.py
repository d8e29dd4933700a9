"""The functions that play calls."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

Calls: TypeAlias = tuple[Callable[..., Any], ...]


class Hooks(Protocol):
    """An attribute for each hook of play, less its `bh_`: the functions to call, in order."""

    woken: int  # One bit for each function that can sleep and is awake.
    alter_moves: bool
    alter_actions: bool
    alter_threats: bool

    def __getattr__(self, name: str) -> Calls: ...
