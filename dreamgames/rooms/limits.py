"""What the server and the kernel agree on. docs/programmers/threat-model.md states each limit."""

import time
from collections.abc import Callable

# Of the messages between kernel and server, which differ only after an upgrade without a restart.
PROTOCOL = 3
# The server puts its process id here, so that its kernels can find it.
SERVER_VARIABLE = "DREAMGAMES_SERVER"

ROOMS = 16
SOCKETS = 150
CLASS_SIZE = 60
# Room for the longest written answer, in any script.
MESSAGE_BYTES = 16_384
MESSAGES_A_SECOND, BURST = 10, 30
# Shared by all the phones that have not joined, so that inventing phones buys no more of the kernel's time.
STRANGERS_A_SECOND, STRANGERS_BURST = 60, 400
# Past that they take turns. This is twice the wait behind every other socket.
LONGEST_WAIT = 5
UNREAD_MESSAGES = 100
HELLO_SECONDS = 10
PICTURES = 600
LIFE_SECONDS = 12 * 3600
HOSTLESS_SECONDS = 3600

Clock = Callable[[], float]


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float, clock: Clock = time.monotonic) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._left, self._checked = burst, clock()

    def take(self) -> bool:
        return self.book(0) is not None

    def book(self, patience: float) -> float | None:
        """The seconds until a token that is now set aside, or None if that is more than `patience`."""
        now = self._clock()
        self._left = min(self._burst, self._left + max(0, now - self._checked) * self._rate)
        self._checked = now
        wait = max(0, (1 - self._left) / self._rate)
        if wait > patience:
            return None
        self._left -= 1
        return wait
