"""All that answers without the Jupyter token: the join page, its pictures and its socket.

These are plain Tornado handlers. They read no cookie and set none, and serve the local network as well.
"""

import asyncio
import gzip
import socket
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import httpserver, netutil, web, websocket

from dreamgames.rooms import limits, page
from dreamgames.rooms.relay import NONSENSE, TRY_LATER, Channel

Finder = Callable[[str], Channel | None]
# Below the ports that systems hand out by themselves, and above those that browsers refuse.
_PORTS = range(20_000, 30_000)


class Public(web.RequestHandler):
    channel: Channel

    def initialize(self, find: Finder) -> None:
        self._find = find

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        channel = self._find(self.path_args[0])
        if channel is None:
            self.set_status(404)
            self.send_page("missing.html")
        else:
            self.channel = channel

    def send_page(self, name: str) -> None:
        document = page.document(name)
        self.set_header("Content-Security-Policy", document.policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.send_zipped(document.zipped)

    def send_zipped(self, zipped: bytes) -> None:
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(zipped)
        else:
            self.finish(gzip.decompress(zipped))


class JoinPage(Public):
    @allow_unauthenticated
    def get(self, _: str) -> None:
        self.send_page("phone.html")

    head = get


class Picture(Public):
    def compute_etag(self) -> None:
        """A picture's name is its hash already."""

    @allow_unauthenticated
    def get(self, _: str, name: str, ending: str) -> None:
        if name not in self.channel.pictures:
            raise web.HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml" if ending == "svg" else "text/css; charset=utf-8")
        self.set_header("Content-Security-Policy", "sandbox")
        self.set_header("Cache-Control", f"private, max-age={limits.LIFE_SECONDS}")
        self.send_zipped(self.channel.pictures[name])


class PhoneSocket(Public, websocket.WebSocketHandler):
    _unread = 0

    @property
    def max_message_size(self) -> int:
        return limits.MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return 20

    @property
    def ping_timeout(self) -> float:
        return 20

    def check_origin(self, origin: str) -> bool:
        # A proxy may rewrite Host, and another site gains nothing: no cookie counts here, only the code.
        return True

    def get_compression_options(self) -> dict[str, Any]:
        return {"mem_level": 4}

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        await super().get(*args, **kwargs)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.channel.connect(self)
        asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._expect_hello)

    def _expect_hello(self) -> None:
        if not self.channel.has_greeted(self):
            self.channel.drop(self, NONSENSE)

    async def on_message(self, message: str | bytes) -> None:
        # Even with no wait, or Tornado would read all of one phone's backlog before it turned to another.
        await asyncio.sleep(self.channel.wait_for_turn(self, message))
        self.channel.receive(self, message)

    def on_close(self) -> None:
        self.channel.disconnect(self)

    def send(self, text: str) -> None:
        if self._unread >= limits.UNREAD_MESSAGES:
            self.close(TRY_LATER)
            return
        with suppress(websocket.WebSocketClosedError):
            self.write_message(text).add_done_callback(self._written)
            self._unread += 1

    def _written(self, writing: "asyncio.Future[None]") -> None:
        self._unread -= 1
        if not writing.cancelled():
            # A phone may go at any moment, which is not worth a line in the log.
            writing.exception()


def routes(prefix: str, find: Finder) -> list[Any]:
    """`prefix` is a pattern that ends in a slash."""
    room = rf"{prefix}dreamgames/join/([^/]{{1,40}})"
    paths = {"/?": JoinPage, r"/([0-9a-f]+)\.(svg|css)": Picture, "/socket": PhoneSocket}
    return [(room + path, handler, {"find": find}) for path, handler in paths.items()]


def _bound(channel: Channel, address: str) -> list[socket.socket]:
    """A lasting room has the same port each time, unless another program has taken it."""
    if channel.lasting:
        with suppress(OSError):
            return netutil.bind_sockets(_PORTS[zlib.crc32(channel.code.encode()) % len(_PORTS)], address)
    return netutil.bind_sockets(0, address)


def listen(channel: Channel, address: str, find: Finder) -> None:
    """Serve one room, and nothing else, on `address`."""
    sockets = _bound(channel, address)
    application = web.Application(
        routes("/", lambda code: channel if find(code) is channel else None), log_function=lambda _: None
    )
    server = httpserver.HTTPServer(
        application, max_body_size=0, max_header_size=16384, idle_connection_timeout=30, body_timeout=10
    )
    server.add_sockets(sockets)
    channel.stop_listening()
    channel.network = f"http://{address}:{sockets[0].getsockname()[1]}/"
    channel.stop_listening = server.stop
