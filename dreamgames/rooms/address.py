"""Where a phone finds the room, and whether it can get there."""

import ipaddress
import os
import socket
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from dreamgames.errors import brief
from dreamgames.rooms.link import RoomError

ADDRESS_VARIABLE = "DREAMGAMES_ROOM_ADDRESS"
Reach = Literal["this computer", "this network", "anywhere"]

# Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "vmware",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
)
_HOME_RANGES = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Way(NamedTuple):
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


def way_in(code: str, server: str, page: str | None, network: str | None) -> Way:
    """`page` is the server's address as the host's browser sees it, which alone is right behind a proxy."""
    root = network or page or server
    return Way(f"{root}dreamgames/join/{code}", reach_of(root))


def best_address(interfaces: Mapping[str, Sequence[str]]) -> str | None:
    """The likeliest address on the Wi-Fi, among each interface's IPv4 addresses."""
    found = [
        ipaddress.IPv4Address(address)
        for name, addresses in interfaces.items()
        for address in addresses
        if not name.casefold().startswith(_VIRTUAL)
    ]
    return next((str(address) for home in _HOME_RANGES for address in found if address in home), None)


def _interfaces() -> dict[str, list[str]]:
    import psutil

    up = {name for name, facts in psutil.net_if_stats().items() if facts.isup}
    return {
        name: [each.address for each in addresses if each.family == socket.AF_INET]
        for name, addresses in psutil.net_if_addrs().items()
        if name in up
    }


def listening_address(wish: str | None = None) -> str:
    """`wish`, or the user's setting, or what the system lists. Nothing is sent anywhere to find out."""
    address = wish or os.environ.get(ADDRESS_VARIABLE) or best_address(_interfaces())
    if address is None:
        raise RoomError(
            "This computer is not on a private network. Join the phones’ Wi-Fi or a phone’s hotspot, "
            f"or put its address in {ADDRESS_VARIABLE}."
        )
    try:
        checked = ipaddress.IPv4Address(address.strip())
    except ValueError:
        checked = None
    if checked is None or checked.is_unspecified:
        raise RoomError(f"{brief(address)} is not one IPv4 address of this computer, such as 192.168.1.20.")
    return str(checked)
