"""The lock on a kiosk's staff page."""

from typing import Final

TRIES: Final = 3
LOCKED_SECONDS: Final = 60


class PinLock:
    """Outlives the pad, so that closing it earns no fresh tries."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._failures = 0
        self._locked_until = float("-inf")

    def is_locked(self, now: float) -> bool:
        return now < self._locked_until

    def opens_to(self, digits: str, now: float) -> bool:
        if self.is_locked(now):
            return False
        self._failures = 0 if digits == self._pin else self._failures + 1
        if self._failures == TRIES:
            self._failures, self._locked_until = 0, now + LOCKED_SECONDS
        return digits == self._pin
