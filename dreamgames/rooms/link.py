"""The kernel's connection to its own server. The Jupyter token is used here and nowhere else."""

import asyncio
import json
import os
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_core.paths import jupyter_runtime_dir
from tornado import httpclient, websocket

from dreamgames.errors import DreamGamesError
from dreamgames.rooms import limits

Message = dict[str, Any]
PATIENCE = 15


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
    """The socket has a thread of its own, so a cell can wait for a reply. `receive` runs on `loop`."""

    def __init__(self, server: Server, receive: Callable[[Message], None]) -> None:
        try:
            self.loop = asyncio.get_running_loop()
        except RuntimeError:
            raise RoomError("A room needs a running notebook, and this is not one.") from None
        self._receive = receive
        self._replies: queue.Queue[Message] = queue.Queue()
        self._own_loop = asyncio.new_event_loop()
        self._socket: websocket.WebSocketClientConnection | None = None
        threading.Thread(target=self._run, args=(server,), name="dreamgames room", daemon=True).start()
        self._reply()

    def _run(self, server: Server) -> None:
        with asyncio.Runner(loop_factory=lambda: self._own_loop) as runner:
            runner.run(self._read(server))

    async def _read(self, server: Server) -> None:
        request = httpclient.HTTPRequest(
            f"ws{server.url.removeprefix('http')}dreamgames/host",
            headers={"Authorization": f"token {server.token}"},
            connect_timeout=PATIENCE,
            # The server is this kernel's parent, and its certificate names its public address.
            validate_cert=False,
        )
        try:
            self._socket = await websocket.websocket_connect(request)
        except (OSError, httpclient.HTTPClientError, websocket.WebSocketError) as problem:
            refused = getattr(problem, "code", None) == 403
            why = "rooms need a server with a token, not only a password" if refused else str(problem)
            self._replies.put({"problem": f"The Jupyter server would not open a room: {why}."})
            return
        assert self._socket.protocol is not None
        self._socket.protocol.set_nodelay(True)
        self._replies.put({})
        while (text := await self._socket.read_message()) is not None:
            message = json.loads(text)
            if "reply" in message:
                self._replies.put(message["reply"])
            else:
                self._deliver(message)
        lost = "The connection to the Jupyter server was lost."
        self._replies.put({"problem": lost})
        self._deliver({"ended": lost})

    def _deliver(self, message: Message) -> None:
        # The kernel's loop closes first when it shuts down.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self._receive, message)

    def _reply(self) -> Message:
        try:
            reply = self._replies.get(timeout=PATIENCE)
        except queue.Empty:
            reply = {"problem": "The Jupyter server does not answer. Try again in a moment."}
        if "problem" in reply:
            raise RoomError(reply["problem"])
        return reply

    def _on_socket(self, work: Callable[[websocket.WebSocketClientConnection], object]) -> None:
        def attempt() -> None:
            with suppress(websocket.WebSocketClosedError):
                if self._socket is not None:
                    work(self._socket)

        with suppress(RuntimeError):
            self._own_loop.call_soon_threadsafe(attempt)

    def send(self, message: Message) -> None:
        text = json.dumps(message, separators=(",", ":"))
        self._on_socket(lambda socket: socket.write_message(text))

    def ask(self, message: Message) -> Message:
        self.send(message)
        return self._reply()

    def close(self) -> None:
        self._on_socket(lambda socket: socket.close())
