"""What the server and the kernel agree on. docs/programmers/threat-model.md states each limit."""

import time
from collections.abc import Callable

# Of the messages between kernel and server, which differ only after an upgrade without a restart.
PROTOCOL = 2
# The server puts its process id here, so that its kernels can find it.
SERVER_VARIABLE = "DREAMGAMES_SERVER"

ROOMS = 16
SOCKETS = 150
CLASS_SIZE = 60
MESSAGE_BYTES = 1024
MESSAGES_A_SECOND, BURST = 10, 30
# Shared by all the phones that have not joined, so that inventing phones buys no more of the kernel's time.
STRANGERS_A_SECOND, STRANGERS_BURST = 60, 400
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
        now = self._clock()
        self._left = min(self._burst, self._left + max(0, now - self._checked) * self._rate)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
