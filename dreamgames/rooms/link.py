"""The kernel's connection to its own server. The Jupyter token is used here and nowhere else."""

import asyncio
import itertools
import json
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from dreamgames.errors import DreamGamesError
from dreamgames.rooms import limits

if TYPE_CHECKING:
    from tornado.websocket import WebSocketClientConnection

Message = dict[str, Any]
PATIENCE = 15
LOST = "The connection to the Jupyter server was lost."


class RoomError(DreamGamesError):
    """A room cannot be opened, or cannot do that."""


class Server(NamedTuple):
    """`url` ends in the base URL's slash."""

    url: str
    token: str

    def __repr__(self) -> str:
        return f"<Jupyter server at {self.url}>"


def own_server() -> Server:
    pid = os.environ.get(limits.SERVER_VARIABLE)
    if pid is None:
        raise RoomError(
            "Phones join through the Jupyter server, and this one is not running the dreamgames extension. "
            "Install dreamgames where the server runs and restart it, or use the dreamgames command."
        )
    from jupyter_core.paths import jupyter_runtime_dir

    try:
        # `list_running_servers` reads the same file, but would load the whole server into the kernel.
        facts = json.loads((Path(jupyter_runtime_dir()) / f"jpserver-{pid}.json").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        raise RoomError("This kernel cannot find its Jupyter server, which phones join through.") from None
    if facts.get("sock"):
        raise RoomError("This Jupyter server listens on a Unix socket, and rooms need it to have a port.")
    name = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}.get(facts["hostname"], facts["hostname"])
    place = f"{f'[{name}]' if ':' in name else name}:{facts['port']}{facts['base_url']}"
    token = facts["token"] or os.environ.get("JUPYTERHUB_API_TOKEN", "")
    return Server(f"{'https' if facts['secure'] else 'http'}://{place}", token)


class Link:
    """The socket has a thread of its own, so a cell can wait for a reply. `receive` runs on `loop`.

    Each request has a number, which its reply repeats, so a reply that comes too late answers nothing.
    """

    def __init__(self, server: Server, receive: Callable[[Message], None]) -> None:
        try:
            self.loop = asyncio.get_running_loop()
        except RuntimeError:
            raise RoomError("A room needs a running notebook, and this is not one.") from None
        self._receive = receive
        self._numbers = itertools.count()
        self._awaited: dict[int, Future[Message]] = {}
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._own_loop = asyncio.new_event_loop()
        self._trouble = ""
        threading.Thread(target=self._run, args=(server,), name="dreamgames room", daemon=True).start()

    def _run(self, server: Server) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._own_loop) as runner:
                runner.run(self._talk(server))
        except RoomError as problem:
            self._trouble = str(problem)
        finally:
            self._trouble = self._trouble or LOST
            for number in list(self._awaited):
                self._settle(number, {"problem": self._trouble})
            self._deliver({"ended": self._trouble})

    async def _talk(self, server: Server) -> None:
        socket = await _connect(server)
        writing = asyncio.create_task(self._write(socket))
        while (text := await socket.read_message()) is not None:
            message = json.loads(text)
            if "reply" in message:
                # A server of another version refuses the first request, and may not give its number.
                self._settle(message.get("request", 0), message["reply"])
            else:
                self._deliver(message)
        writing.cancel()

    async def _write(self, socket: "WebSocketClientConnection") -> None:
        from tornado.websocket import WebSocketClosedError

        with suppress(WebSocketClosedError):
            while (text := await self._outbox.get()) is not None:
                await socket.write_message(text)
        socket.close()

    def _settle(self, number: int, reply: Message) -> None:
        if awaited := self._awaited.pop(number, None):
            awaited.set_result(reply)

    def _deliver(self, message: Message) -> None:
        # The kernel's loop closes first when it shuts down.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self._receive, message)

    def _post(self, text: str | None) -> None:
        with suppress(RuntimeError):
            self._own_loop.call_soon_threadsafe(self._outbox.put_nowait, text)

    def send(self, message: Message) -> None:
        self._post(json.dumps(message, separators=(",", ":")))

    def ask(self, message: Message) -> Message:
        number, awaited = next(self._numbers), Future[Message]()
        self._awaited[number] = awaited
        self.send({**message, "request": number})
        try:
            reply = {"problem": self._trouble} if self._trouble else awaited.result(PATIENCE)
        except TimeoutError:
            reply = {"problem": "The Jupyter server does not answer. Try again in a moment."}
        self._awaited.pop(number, None)
        if "problem" in reply:
            raise RoomError(reply["problem"])
        return reply

    def close(self) -> None:
        """Once all that has been sent has gone."""
        self._post(None)


async def _connect(server: Server) -> "WebSocketClientConnection":
    from tornado import httpclient, websocket

    request = httpclient.HTTPRequest(
        f"ws{server.url.removeprefix('http')}dreamgames/host",
        headers={"Authorization": f"token {server.token}"},
        connect_timeout=PATIENCE,
        # The server is this kernel's parent, and its certificate names its public address.
        validate_cert=False,
        # Under JupyterHub's `internal_ssl`, the server answers only those who show a certificate.
        client_cert=os.environ.get("JUPYTERHUB_SSL_CERTFILE") or None,
        client_key=os.environ.get("JUPYTERHUB_SSL_KEYFILE") or None,
    )
    try:
        socket = await websocket.websocket_connect(request)
    except (OSError, httpclient.HTTPClientError, websocket.WebSocketError) as problem:
        refused = getattr(problem, "code", None) == 403
        why = "rooms need a server with a token, not only a password" if refused else str(problem)
        if request.client_cert and not refused:
            why = "it may not trust its own certificate, which the hub's administrator can mend"
        raise RoomError(f"The Jupyter server would not open a room: {why}.") from None
    assert socket.protocol is not None
    socket.protocol.set_nodelay(True)
    return socket
