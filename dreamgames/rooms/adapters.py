"""This computer's addresses on the local network, from the system's own lists. No packet is sent."""

import ipaddress
import os
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from dreamgames.errors import brief
from dreamgames.rooms.link import RoomError

ADDRESS_VARIABLE = "DREAMGAMES_ROOM_ADDRESS"
# A VPN often has the default route, but no phone on the Wi-Fi can reach it.
_TUNNELS = ("tun", "utun", "tap", "wg", "ppp", "ipsec")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox")
_HOME_RANGES = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Adapter(NamedTuple):
    """One that is not `likely` to reach a phone is used only if the host chooses it."""

    address: str
    name: str
    likely: bool


def default_routes(table: str, platform: str) -> list[str]:
    """The adapters with a default route, best first: by address on Windows, and elsewhere by name."""
    rows = [line.split() for line in table.splitlines()]
    if platform == "linux":
        costs = {row[0]: row[6] for row in rows if row[1:2] == row[7:8] == ["00000000"]}
    elif platform == "win32":
        costs = {row[-2]: row[-1] for row in rows if row[:2] == ["0.0.0.0", "0.0.0.0"] and row[-1].isdigit()}
    else:
        costs = {row[3]: "0" for row in rows if row[:1] == ["default"] and len(row) > 3}
    return sorted(costs, key=lambda adapter: int(costs[adapter]))


def _routing_table() -> str:
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(encoding="utf-8", errors="replace")
        else:  # noqa: RET505
            command = ["netstat", "-rn", *([] if sys.platform == "win32" else ["-f", "inet"])]
            return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _interfaces() -> dict[str, list[str]]:
    import psutil

    up = {name for name, facts in psutil.net_if_stats().items() if facts.isup}
    return {
        name: [each.address for each in addresses if each.family == socket.AF_INET]
        for name, addresses in psutil.net_if_addrs().items()
        if name in up
    }


def ranked(interfaces: Mapping[str, Sequence[str]], routes: Sequence[str]) -> list[Adapter]:
    """The private addresses, with the likeliest to be on the phones' Wi-Fi first."""
    found = []
    for name, addresses in interfaces.items():
        for address in addresses:
            homes = [ipaddress.IPv4Address(address) in home for home in _HOME_RANGES]
            route = next((n for n, each in enumerate(routes) if each in (name, address)), len(routes))
            unlikely = _TUNNELS if route < len(routes) else _TUNNELS + _VIRTUAL
            adapter = Adapter(address, name, likely=not name.casefold().startswith(unlikely))
            if any(homes):
                found.append((not adapter.likely, route, homes.index(True), adapter))
    return [adapter for *_, adapter in sorted(found)]


def on_this_computer() -> list[Adapter]:
    return ranked(_interfaces(), default_routes(_routing_table(), sys.platform))


def usual_address(adapters: Sequence[Adapter]) -> str | None:
    """The user's setting, or else the likeliest."""
    return os.environ.get(ADDRESS_VARIABLE) or next((each.address for each in adapters if each.likely), None)


def listening_address(wish: str | None = None) -> str:
    address = wish or usual_address(on_this_computer())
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
