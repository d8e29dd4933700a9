"""The addresses that are this server's own."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import bh2045_core as bh

_USUAL_PORTS = {"http": 80, "https": 443}


class _Address(NamedTuple):
    name: str
    port: int | None


class Hosts:
    """`localhost`, every numeric address, and some names, each with or without a port.

    Raises:
        SetupError: A name is no address.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._ports: dict[str, set[int | None]] = {}
        for name in ("localhost", *names):
            if not (address := _read(name)):
                raise bh.SetupError(f"write a host as NAME or NAME:PORT, not {name!r}")
            self._ports.setdefault(address.name, set()).add(address.port)

    def has(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own a number."""
        address = _read(host)
        return address is not None and (address.name in self._ports or _is_number(address.name))

    def is_own_page(self, origin: str, host: str) -> bool:
        """Whether a page at `origin` is on `host`, from which a proxy may have dropped the port."""
        page, asked = _read(origin), _read(host)
        if not (page and asked and page.port and page.name == asked.name):
            return False
        ports = {asked.port} if asked.port else self._ports.get(asked.name, {None})
        return page.port in ports or None in ports


def _read(text: str) -> _Address | None:
    with suppress(ValueError):
        parts = urlsplit(text if "//" in text else f"//[{text}]" if _is_ipv6(text) else f"//{text}")
        if parts.hostname:
            name = parts.hostname.encode("idna").decode()  # As a browser sends it.
            return _Address(name, parts.port or _USUAL_PORTS.get(parts.scheme))
    return None


def _is_ipv6(text: str) -> bool:
    return ":" in text and _is_number(text)


def _is_number(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
