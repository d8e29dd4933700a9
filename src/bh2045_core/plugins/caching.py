"""Making each plugin and ruleset once, whichever threads ask for it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import Lock, RLock
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

F = TypeVar("F", bound=Callable[..., Any])

_KEPT_UNUSED = 32


def made_once(make: F) -> F:
    """Cache results for as long as they are in use, and the latest few for longer.

    `functools.cache` would keep them all, and lets threads that ask together each make their own.
    """
    made: WeakValueDictionary[object, Any] = WeakValueDictionary()
    makers: WeakValueDictionary[object, RLock] = WeakValueDictionary()
    guard = Lock()

    @lru_cache(maxsize=_KEPT_UNUSED)
    @wraps(make)
    def get(*key: Any) -> Any:
        with guard:
            maker = makers.setdefault(key, RLock())
        with maker:
            if (result := made.get(key)) is None:
                result = made[key] = make(*key)
            return result

    return cast("F", get)
