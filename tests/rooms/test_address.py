import pytest

from dreamgames import DreamGamesError
from dreamgames.rooms import adapters, address
from tests.rooms.phones import Phone, hosting


@pytest.mark.parametrize(
    ("name", "reach"),
    [
        ("localhost", "this computer"),
        ("lab.localhost", "this computer"),
        ("127.0.0.2", "this computer"),
        ("[::1]", "this computer"),
        ("0.0.0.0", "this computer"),
        ("10.1.2.3", "this network"),
        ("laptop.local", "this network"),
        ("laptop", "this network"),
        ("hub.example", "anywhere"),
    ],
)
def test_who_can_reach_an_address(name, reach):
    assert address.reach_of(f"http://{name}:8888/") == reach


def test_the_link_uses_the_listener_then_the_page_then_the_server():
    server, page, network = "http://127.0.0.1:8888/u/", "https://hub.example/u/", "http://192.168.1.9:5000/"
    ways = [address.way_in("c", server, *rest) for rest in ((None, None), (page, None), (page, network))]
    assert [way.url for way in ways] == [f"{root}dreamgames/join/c" for root in (server, page, network)]
    assert [way.reach for way in ways] == ["this computer", "anywhere", "this network"]


def usual(interfaces, routes=()):
    return next((each.address for each in adapters.ranked(interfaces, routes) if each.likely), None)


LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
eth1 00000000 0138A8C0 0003 0 0 900 00000000 0 0 0
wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0
eth1 0038A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0"""
WINDOWS = """Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung     192.168.56.1    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1     20
          0.0.0.0          0.0.0.0         10.0.0.1  Standard"""
MAC = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun3
default            10.0.0.1           UGScIg              wlan0
192.168.56         link#9             UC                   eth1      !"""


@pytest.mark.parametrize(("table", "platform"), [(LINUX, "linux"), (WINDOWS, "win32"), (MAC, "darwin")])
def test_the_adapter_with_the_default_route_beats_a_virtual_one_with_a_plain_name(table, platform):
    interfaces = {"eth1": ["192.168.56.1"], "utun3": ["10.8.0.2"], "wlan0": ["10.0.0.7"]}
    assert usual(interfaces) == "192.168.56.1"
    assert usual(interfaces, adapters.default_routes(table, platform)) == "10.0.0.7"


def test_a_virtual_switch_with_the_default_route_is_the_way_out():
    assert usual({"vEthernet (Wi-Fi)": ["10.0.0.7"]}, ["10.0.0.7"]) == "10.0.0.7"


async def test_the_host_chooses_the_address_and_can_change_it(rooms, monkeypatch):
    monkeypatch.delenv(adapters.ADDRESS_VARIABLE, raising=False)
    found = [adapters.Adapter("127.0.0.2", "Wi-Fi", True), adapters.Adapter("127.0.0.3", "vboxnet0", False)]
    monkeypatch.setattr(adapters, "on_this_computer", lambda: found)
    host = hosting("class")
    assert host.control("This computer’s address").label == "127.0.0.2 (Wi-Fi)"
    host.fill("This computer’s address", "127.0.0.3").press("Let phones on this Wi-Fi join")
    assert host.url.startswith("http://127.0.0.3:")
    assert not host.buttons("Use this address")
    host.fill("This computer’s address", "127.0.0.2").press("Use this address")
    assert host.url.startswith("http://127.0.0.2:")
    assert host.url in host.words()
    await Phone.joined(host.url)


def test_the_wifi_is_preferred_to_containers_tunnels_and_loopback():
    others = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "utun3": ["10.8.0.2"],
        "vboxnet0": ["192.168.56.1"],
    }
    assert usual(others) is None
    assert usual({**others, "Wi-Fi": ["10.0.0.7"]}) == "10.0.0.7"


def test_the_systems_own_list_holds_loopback():
    assert any("127.0.0.1" in each for each in adapters._interfaces().values())


def test_with_no_network_the_message_says_what_to_do(monkeypatch):
    monkeypatch.delenv(adapters.ADDRESS_VARIABLE, raising=False)
    monkeypatch.setattr(adapters, "_interfaces", lambda: {"lo": ["127.0.0.1"]})
    with pytest.raises(DreamGamesError, match="hotspot"):
        adapters.listening_address()


@pytest.mark.parametrize("wish", ["0.0.0.0", "laptop", "1.2.3", "::1"])
def test_a_listener_needs_one_plain_address(wish):
    with pytest.raises(DreamGamesError, match="not one IPv4 address"):
        adapters.listening_address(wish)
