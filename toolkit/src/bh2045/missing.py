"""What to tell somebody who lacks an extra, or a plugin that a match needs."""

from collections.abc import Iterator
from contextlib import contextmanager

import bh2045_core as bh

_LONGEST_NAME = 60


def for_command_line(error: Exception) -> str:
    """Word an error about a file's missing plugin for people who have flags, not arguments."""
    if isinstance(error, bh.PluginNotGiven):
        name = error.name[:_LONGEST_NAME]
        return f"this match needs the plugin {name!r}: give its path with --with"
    return str(error)


def missing_extra(who: str, extra: str, lacking: str | None) -> str:
    """Give the commands of the installing page. A bare name would find a stranger's package."""
    return (
        f"{who} needs the toolkit's extra {extra!r}, and {lacking} is not installed. "
        f"In a checkout, run `scripts/setup {extra}`. Elsewhere, with REPO set to the repository's "
        f'URL, run `uv pip install "bh2045[{extra}] @ git+$REPO#subdirectory=toolkit"`'
    )


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap an adapter's imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = missing_extra("this adapter", extra, error.name)
        raise ModuleNotFoundError(message, name=error.name) from error
