"""What one view or sample has worked out, kept for the next."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Caches: TypeAlias = dict[object, Any]
"""For each purpose, a result beside the facts from which it was worked out.

An entry is replaced whole, so a game's copies can start with its entries.
"""

SCHEDULE = "schedule"


def reuse(caches: Caches, purpose: object, facts: object, work: Callable[..., T], *args: Any) -> T:
    """Return `work(*args)`, which must depend on the facts alone."""
    known = caches.get(purpose)
    if known is None or known[0] != facts:
        known = caches[purpose] = facts, work(*args)
    return known[1]


def without_secrets(caches: Caches) -> Caches:
    return {SCHEDULE: caches[SCHEDULE]} if SCHEDULE in caches else {}
