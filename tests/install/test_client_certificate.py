"""Under JupyterHub's `internal_ssl`, a kernel reaches its server with the certificate that the hub made."""

import asyncio
import ssl

import pytest
from tornado import httpserver, netutil, web, websocket

from dreamgames.rooms import link

pytestmark = pytest.mark.install


async def connect(issued, trusted):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=trusted)
    context.load_cert_chain(issued["cert"], issued["key"])
    context.verify_mode = ssl.CERT_REQUIRED
    routes = [("/dreamgames/host", websocket.WebSocketHandler)]
    server = httpserver.HTTPServer(web.Application(routes), ssl_options=context)
    (listening,) = netutil.bind_sockets(0, "127.0.0.1")
    server.add_socket(listening)
    try:
        socket = await link._connect(link.Server(f"https://127.0.0.1:{listening.getsockname()[1]}/", "token"))
        socket.close()
    finally:
        server.stop()


def test_a_room_opens_if_the_server_trusts_the_certificate(tmp_path, monkeypatch):
    from certipy import Certipy

    hub = Certipy(store_dir=str(tmp_path))
    notebooks, other = (hub.create_ca(name)["files"]["cert"] for name in ("notebooks-ca", "hub-ca"))
    issued = hub.create_signed_pair("user-ana", "notebooks-ca", alt_names=["IP:127.0.0.1"])["files"]
    with pytest.raises(link.RoomError):
        asyncio.run(connect(issued, notebooks))
    monkeypatch.setenv("JUPYTERHUB_SSL_CERTFILE", issued["cert"])
    monkeypatch.setenv("JUPYTERHUB_SSL_KEYFILE", issued["key"])
    asyncio.run(connect(issued, notebooks))
    with pytest.raises(link.RoomError, match="administrator"):
        asyncio.run(connect(issued, other))
