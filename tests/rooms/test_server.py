"""What a real Jupyter server shows to someone with no token."""

import asyncio
import json
from urllib.parse import urljoin

import pytest
from tornado import httpclient, websocket

import dreamgames as dg
from dreamgames.rooms import limits
from dreamgames.rooms.relay import ENDED, TRY_LATER
from tests.rooms.phones import Phone, fetch, hosting


async def test_the_link_works_at_once_and_only_while_the_room_is_open(jupyter, rooms):
    assert (await fetch(f"{jupyter.url}dreamgames/join/aaaa-bbbb-cccc")).code == 404
    host = hosting("class")
    url = host.url
    assert url.startswith(f"{jupyter.url}dreamgames/join/")
    page = await fetch(url)
    assert page.code == 200
    assert "Set-Cookie" not in page.headers
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert (await fetch(url, decompress_response=False)).body == page.body
    phone = await Phone.joined(url)
    await host.click("Start")
    await phone.sees("Hand in")
    picture = f"{url}/{phone.view['blocks'][1]['items'][0]['art']}.svg"
    assert (await fetch(picture)).body.startswith(b"<svg")
    host.panel.close()
    assert (host.url, await phone.close_code()) == (None, ENDED)
    assert [(await fetch(each)).code for each in (url, picture, f"{url}/socket")] == [404] * 3


async def test_the_rest_of_the_server_stays_closed(jupyter, rooms):
    url = hosting("class").url
    for path in ("api/kernels", "api/contents", "dreamgames/host"):
        assert (await fetch(jupyter.url + path)).code == 403
    for path in ("/phone.js", "/0123.svg", "/host"):
        assert (await fetch(url + path)).code == 404
    with pytest.raises(httpclient.HTTPClientError, match="403"):
        await websocket.websocket_connect(f"ws{jupyter.url[4:]}dreamgames/host?token=wrong")


async def test_the_network_listener_serves_one_room_and_nothing_else(jupyter, rooms):
    other, host = hosting("class"), hosting("class", network="127.0.0.1")
    url, root = host.url, urljoin(host.url, "/")
    assert root not in jupyter.url
    await Phone.joined(url)
    elsewhere = ("", "lab", "api/status", "user/x/api/status", "dreamgames/host", other.url.split("/x/")[1])
    assert [(await fetch(f"{root}{path}?token={jupyter.token}")).code for path in elsewhere] == [404] * 6
    host.panel.close()
    with pytest.raises(ConnectionError):
        await fetch(url)


async def test_no_qr_code_is_offered_that_a_phone_cannot_reach(rooms):
    host = hosting("heartthrob")
    assert "works only on this computer" in host.words()
    assert "QR code" not in host.markup()
    await host.click("Play on one screen")
    assert host.url is None
    assert "Who is playing?" in host.words()


@pytest.mark.parametrize(
    ("pid", "why"), [(None, "not running the dreamgames extension"), ("0", "cannot find its Jupyter server")]
)
async def test_with_no_way_in_the_panel_says_why_and_offers_one_screen(rooms, monkeypatch, pid, why):
    monkeypatch.setenv(limits.SERVER_VARIABLE, pid) if pid else monkeypatch.delenv(limits.SERVER_VARIABLE)
    assert why in hosting("class").words()
    host = hosting("heartthrob")
    assert host.url is None
    assert why in host.words()
    await host.click("Play on one screen")
    await host.click("Start")
    assert host.game.kind == "heartthrob"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 900,
        '{"id": "a", "at": "join"}',
        '{"id": "a", "at": "join", "value": NaN}',
        '{"id": "a", "at": "join", "value": true}',
        '{"id": "a", "at": "join", "value": "\\ud800"}',
        '{"id": "a", "at": "join", "value": "Ada", "seat": 1}',
    ],
)
async def test_an_unreadable_message_is_refused_and_the_phone_carries_on(rooms, text):
    phone = await Phone(hosting("heartthrob").url).connect()
    # The refusal names the message whenever it can, or the page would go on sending it.
    assert "could not read" in await phone.send_text(
        text, "a" if text[:1] == "{" and "ud800" not in text else ""
    )
    assert rooms[0].members == {}
    assert await phone.send("join", "Ada") is None


async def test_an_oversized_message_closes_only_its_own_socket(rooms):
    url = hosting("class").url
    big, other = await Phone(url).connect(), await Phone(url).connect()
    big.socket.write_message(json.dumps({"id": "a", "at": "join", "value": "x" * limits.MESSAGE_BYTES}))
    assert await big.close_code() == 1009
    assert await other.send("join", 0) is None


async def test_sixty_behind_one_address_get_in_while_one_floods(rooms):
    host = hosting("class")
    loud = await Phone.joined(host.url)
    for _ in range(500):
        loud.socket.write_message("ping")
    await asyncio.gather(*(Phone.joined(host.url) for _ in range(limits.CLASS_SIZE - 1)))
    assert await loud.close_code() == TRY_LATER
    assert len(set(rooms[0].members.values())) == limits.CLASS_SIZE
    assert "full" in await (await Phone(host.url).connect()).send("join", 0)
    await host.sees("60 phones in the room")


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, '"class" or a game'),
        ("class", {"theme": "classic"}, "theme= cannot"),
        ("class", {"seed": "x"}, "whole number"),
        ("dream-date", {"players": list("abcde")}, "4 players"),
        ("dream-date", {"rules": "house.toml"}, "rules="),
        ("heartthrob", {"theme": "gothic"}, "no theme"),
        ("heartthrob", {"network": 1}, "network="),
        (dg.Heartthrob(["A", "B"]), {"seed": 1}, "already set up"),
    ],
)
async def test_a_mistake_is_an_error_and_opens_no_room(rooms, game, options, cause):
    with pytest.raises(dg.DreamGamesError, match=cause):
        hosting(game, **options)
    assert rooms == []
