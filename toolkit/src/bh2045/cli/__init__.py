"""The `bh2045` command. Each command has a module, which imports what is heavy only when run."""

import sys

import typer

import bh2045_core as bh
from bh2045.cli import balance, cards, new_plugin, play, plugins, replay, scenario, simulate, verify
from bh2045.cli.common import BAD_INPUT

app = typer.Typer(
    help="An unofficial rules engine for Baseball Highlights: 2045.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command()(cards.cards)
app.command()(plugins.plugins)
app.command()(scenario.scenario)
app.command()(verify.verify)
app.command()(new_plugin.new_plugin)
app.command()(balance.balance)


def main() -> None:
    """Run the command line. Bad input gets a message and exit status 2, never a traceback."""
    try:
        app(prog_name="bh2045")
    except bh.Error as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
