"""Equal values as one object, for the moves, events and steps that are made over and over.

It is quicker than building them, and lets a history cost one pointer an event. Since `"1B"` equals
`Hit.SINGLE`, a cached constructor must be given only what the engine has normalised.
"""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
V = TypeVar("V")

_MOST_OF_A_KIND = 1 << 15


def cached(make: Callable[P, V]) -> Callable[P, V]:
    """Cache a constructor, up to a limit."""
    made = count(1)

    @cache
    def get(*args: Any, **kwargs: Any) -> V:
        if next(made) % _MOST_OF_A_KIND == 0:
            get.cache_clear()  # Starting afresh now and then is quicker than an LRU's upkeep.
        return make(*args, **kwargs)

    return get  # type: ignore[return-value]
