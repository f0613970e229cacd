"""Tells systemd that frames are still being made, so that it restarts a kiosk that hangs."""

import os
import re
import socket
import time
from contextlib import suppress


class Watchdog:
    def __init__(self) -> None:
        self._address = re.sub("^@", "\0", os.environ.get("NOTIFY_SOCKET", ""))  # @ is abstract
        self._next = 0.0

    def beat(self) -> None:
        """Once a second at most. It never waits, and the next makes up for one that is lost."""
        if self._address and time.monotonic() >= self._next:
            self._next = time.monotonic() + 1
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.sendto(b"READY=1\nWATCHDOG=1", socket.MSG_DONTWAIT, self._address)
