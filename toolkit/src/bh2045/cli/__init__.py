"""The `bh2045` command. Each command has a module, which imports what is heavy only when run."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn

import typer

import bh2045_core as bh
from bh2045.cli import (
    advise,
    balance,
    cards,
    common,
    diff,
    new_plugin,
    play,
    plugins,
    replay,
    review,
    scenario,
    serve,
    simulate,
    teams,
    verify,
)
from bh2045.cli.common import BAD_INPUT, INTERRUPTED, printable_lines
from bh2045.cli.streams import harden_streams

__all__ = ["main"]

app = typer.Typer(
    help="An unofficial rules engine for Baseball Highlights: 2045.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(play.play)
app.command()(serve.serve)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command()(review.review)
app.command()(advise.advise)
app.command()(teams.teams)
app.command()(cards.cards)
app.command()(plugins.plugins)
app.command()(scenario.scenario)
app.command()(diff.diff)
app.command()(verify.verify)
app.command()(new_plugin.new_plugin)
app.command()(balance.balance)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"bh2045 {version('bh2045')} (bh2045-core {version('bh2045-core')})")
        raise typer.Exit


@app.callback()
def _shared_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run the command line. Bad input gets a message and exit status 2, never a traceback."""
    harden_streams()
    try:
        try:
            with _warnings_as_lines():
                app(prog_name="bh2045")
        finally:
            sys.stdout.flush()  # A full disk is reported here, not ignored at exit.
    except bh.Error as error:
        _refuse(error)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _refuse(f"{where}{error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


@contextmanager
def _warnings_as_lines() -> Iterator[None]:
    """Print each doubt about a file once, as a plain line."""
    usual, told = warnings.showwarning, set()

    def show(message: Warning | str, category: type[Warning], *rest: Any, **named: Any) -> None:
        if not issubclass(category, bh.FormatWarning):
            usual(message, category, *rest, **named)
        elif str(message) not in told:
            told.add(str(message))
            common.warn(message)

    with warnings.catch_warnings(action="always", category=bh.FormatWarning):
        warnings.showwarning = show
        yield


def _refuse(reason: object) -> NoReturn:
    print(f"error: {printable_lines(reason)}", file=sys.stderr)
    sys.exit(BAD_INPUT)
