"""Where a phone finds the room, and whether it can get there."""

import ipaddress
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

Reach = Literal["this computer", "this network", "anywhere"]


class WayIn(NamedTuple):
    url: str
    reach: Reach


def reach_of(url: str) -> Reach:
    """
    >>> reach_of("http://localhost:8888/"), reach_of("http://192.168.1.7:8888/")
    ('this computer', 'this network')
    """
    name = (urlsplit(url).hostname or "localhost").rstrip(".")
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "this computer"
        return "this network" if "." not in name or name.endswith((".local", ".lan")) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "this computer"
    return "anywhere" if address.is_global else "this network"


def way_in(code: str, server: str, page: str | None, network: str | None) -> WayIn:
    """`page` is the server's address as the host's browser sees it, which alone is right behind a proxy."""
    root = network or page or server
    return WayIn(f"{root}dreamgames/join/{code}", reach_of(root))
