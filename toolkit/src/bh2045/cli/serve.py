"""`bh2045 serve`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.missing import missing_extra

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]
Host = Annotated[
    str,
    typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 lets other machines in."),
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="Keep the matches here, and not in your own folder."),
]
Names = Annotated[
    list[str] | None,
    typer.Option(
        "--allow-host",
        metavar="NAME[:PORT]",
        help="Another name by which browsers reach this server, as through a proxy.",
    ),
]


def serve(
    port: Port = 2045,
    host: Host = "127.0.0.1",
    data: Data = None,
    with_: common.With = None,
    allow_host: Names = None,
) -> None:
    """Serve the table, to play in a browser against bots or friends."""
    try:
        from bh2045.web import server
    except ModuleNotFoundError as error:
        raise bh.SetupError(missing_extra("serve", "web", error.name)) from None

    folder = common.expanded(str(data)) if data else common.own_folder() / "table"
    plugins = [partial(common.expansions, [word]) for word in common.words(with_)]
    server.run(host, port, folder, plugins, common.words(allow_host))
