"""Listening, and stopping cleanly."""

import logging
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn

import bh2045_core as bh
from bh2045.web.app import create_app
from bh2045.web.database import FILE_NAME, Database
from bh2045.web.hosts import Hosts
from bh2045.web.lobby import Lobby
from bh2045.web.plugin_files import PluginFiles
from bh2045.web.shelf import Loader, Shelf
from bh2045.web.workers import Workers


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, lobby: Lobby, greeting: str) -> None:
        super().__init__(config)
        self._lobby, self._greeting = lobby, greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._lobby.stop_work()  # Uvicorn waits for every request, and a stream never ends.
        await super().shutdown(sockets)


def run(
    host: str, port: int, folder: Path, plugins: Sequence[Loader], names: Sequence[str]
) -> None:
    """Serve until Ctrl-C.

    Raises:
        Error: A plugin, the address or the folder cannot be used.
    """
    logging.basicConfig(format="%(levelname)s: %(message)s")
    # asyncio may warn that a worker which it has just killed is gone, which needs no telling.
    logging.getLogger("asyncio").addFilter(lambda line: "returncode 255" not in str(line.msg))
    os.environ["PYTHONSAFEPATH"] = "1"  # Or else a worker would import from the current folder.
    files = PluginFiles(folder / f"{FILE_NAME}-plugins")
    # The database comes before the copies, since its lock keeps other servers from the folder.
    with _listen(host, port) as listener, Database(folder) as database, files.in_use():
        address, port = listener.getsockname()[:2]
        if not ip_address(address).is_loopback:
            names = [*names, socket.gethostname(), f"{socket.gethostname()}.local"]
        hosts = Hosts([host or address, *names])
        lobby = Lobby(database, Shelf(plugins, files), Workers(files))
        config = uvicorn.Config(
            create_app(lobby, hosts),
            http="h11",  # It limits the size of a request's headers.
            ws="none",
            log_level="error",
            access_log=False,  # Paths hold the spectators' secret.
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            _Server(config, lobby, _greeting(address, port, folder)).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host.strip("[]") or "127.0.0.1", port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise bh.SetupError(
            f"cannot listen on {host!r}, port {port}: {reason}; choose another --port or --host"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _greeting(address: str, port: int, folder: Path) -> str:
    is_everywhere = ip_address(address).is_unspecified
    shown = "localhost" if is_everywhere else f"[{address}]" if ":" in address else address
    lines = [f"Serving on http://{shown}:{port}/", f"Matches are kept in {folder}. Ctrl-C stops."]
    if is_everywhere:
        lines.append(f"For links that friends can open, use http://{socket.gethostname()}:{port}/")
    return "\n".join(lines)
