"""A clear error for an extra that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"this adapter needs the toolkit's extra {extra!r}, and {error.name} is not installed; "
            f"in a checkout, run `scripts/setup {extra}`",
            name=error.name,
        ) from error
