"""`bh2045 teams`: keep the teams of a finished match as files."""

import re
from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.cli.past_matches import open_match, team_names
from bh2045.output_files import TEAM, Output, unused

_LONGEST_STEM = 40


def teams(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record or a save.")],
    into: Annotated[
        str, typer.Option("--into", metavar="FOLDER", help="Where to write the files.")
    ] = ".",
    with_: common.With = None,
) -> None:
    """Write each seat's team of a finished match to a new file, for --teams."""
    game = open_match(file, with_)
    if not game.is_over:
        raise bh.SetupError(f"{file}: the match is not over, so its teams may still change")
    folder = common.made_folder(into)
    for seat, name in enumerate(team_names(game)):
        stem = "-".join(re.findall(r"\w+", name.casefold()))[:_LONGEST_STEM] or "team"
        text = bh.team_text(game.team(seat), game.table.ruleset.plugins)
        written = Output(unused(folder / f"{stem}.team"), TEAM).write(text)
        print(common.printable_lines(f"Wrote {name} to {written}"))
