"""The Jupyter Server extension, and the socket by which a kernel that has the token hosts a room."""

import json
import os
import re
from contextlib import suppress
from typing import Any

from jupyter_server.auth.decorator import authorized, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import ioloop, websocket

from dreamgames.rooms import handlers, limits
from dreamgames.rooms.relay import Channel, Relay


class HostSocket(JupyterHandler, websocket.WebSocketHandler):
    # Whoever may run code in a kernel may host.
    auth_resource = "kernels"
    _channel: Channel | None = None

    def initialize(self, relay: Relay) -> None:
        self._relay = relay

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare(_redirect_to_login=False)

    @ws_authenticated
    @authorized(action="execute")  # type: ignore[untyped-decorator]
    async def get(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        await super().get(*args, **kwargs)

    def send(self, text: str) -> None:
        with suppress(websocket.WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda done: done.cancelled() or done.exception())

    def on_message(self, message: str | bytes) -> None:
        news, channel = json.loads(message), self._channel
        if channel is None:
            self.set_nodelay(True)
            self._reply(news, self._open_room(news))
        elif channel.host is not self:
            self.close()
        elif "listen" in news:
            self._reply(news, self._listen(channel, news["listen"]))
        elif "close" in news:
            channel.host = None
            self._relay.end(channel, "")
            self._reply(news, {})
        else:
            channel.update(news)

    def _reply(self, request: dict[str, Any], reply: dict[str, Any]) -> None:
        self.send(json.dumps({"request": request.get("request"), "reply": reply}))

    def _open_room(self, wish: dict[str, Any]) -> dict[str, Any]:
        if wish.get("protocol") != limits.PROTOCOL:
            return {"problem": "This Jupyter server started with another version of dreamgames. Restart it."}
        channel = self._relay.reclaim(wish["key"], from_host=wish["take_over"])
        if channel is None and not wish["create"]:
            return {}
        if channel is None and self._relay.find(wish["code"]):
            return {"problem": "This room is open in another notebook."}
        self._channel = channel = channel or self._relay.create(wish["code"])
        if channel is None:
            return {"problem": f"This server has {limits.ROOMS} rooms in use, which is the limit. Close one."}
        channel.set_host(self)
        return {
            "code": channel.code,
            "memo": channel.memo,
            "here": list(channel.phones),
            "network": channel.network,
        }

    def _listen(self, channel: Channel, address: str) -> dict[str, Any]:
        try:
            handlers.listen(channel, address, self._relay.find)
        except OSError as problem:
            return {"problem": f"Cannot listen on {address}: {str(problem.strerror).lower()}."}
        return {"network": channel.network}

    def on_close(self) -> None:
        if self._channel and self._channel.host is self:
            self._channel.set_host(None)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    relay, prefix = Relay(), re.escape(server.base_url)
    host = (f"{prefix}dreamgames/host", HostSocket, {"relay": relay})
    server.web_app.add_handlers(".*$", [host, *handlers.routes(prefix, relay.find)])  # type: ignore[no-untyped-call]
    ioloop.PeriodicCallback(relay.sweep, 60_000).start()
    os.environ[limits.SERVER_VARIABLE] = str(os.getpid())
