"""What `verify` and `diff` share: their options, loading the plugins, and the progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common

_LOADING_LIMIT = 15.0

Seed = Annotated[int, typer.Option(help="Decides the whole search.")]
Effort = Annotated[float, typer.Option(help="How long to search, as a multiple of the default.")]
Modes = Annotated[
    list[str] | None, typer.Option(metavar="M", help="Play only this mode. Can be repeated.")
]
Alone = Annotated[
    bool, typer.Option("--alone", help="Add the installed expansions to none of the matches.")
]


def load(values: list[str] | None) -> tuple[list[str | bh.Plugin], dict[str, str]]:
    """Load the plugins, and note the whole path of each that has one."""
    from bh2045.verifier.watchdog import Hung, Watchdog, place_of

    try:
        with Watchdog(_LOADING_LIMIT):
            expansions = common.expansions(values)
            bh.ruleset(expansions)
    except Hung as hung:
        raise bh.PluginError(f"a plugin never finishes loading ({place_of(hung)})") from None
    files = [each.name for each in expansions if isinstance(each, bh.Plugin)]
    paths = [str(path.resolve()) for path in common.plugin_paths(values)]
    return expansions, dict(zip(files, paths, strict=True))


@contextmanager
def progress() -> Iterator[Callable[[float], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import Progress

    with Progress(console=common.console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Searching", total=1)
        yield lambda done: bar.update(task, completed=done, refresh=True)
