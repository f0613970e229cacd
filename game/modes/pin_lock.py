"""The lock on a kiosk's staff page."""

from hashlib import sha256
from typing import Final

TRIES: Final = 3
LOCKED_SECONDS: Final = 60
HASH_ROUNDS: Final = 50_000  # they slow a guesser, but staff wait for them too


def hashed(digits: str, salt: str) -> str:
    """A PIN as a site publishes it. A browser's Python has no `pbkdf2_hmac`."""
    digest = f"{salt}:{digits}".encode()
    for _ in range(HASH_ROUNDS):
        digest = sha256(digest).digest()
    return f"{salt}:{digest.hex()}"


class PinLock:
    """Outlives the pad, so that closing it earns no fresh tries."""

    def __init__(self, pin: str) -> None:
        """`pin` is the digits, or their hash."""
        self._pin = pin
        self._failures = 0
        self._locked_until = float("-inf")

    def is_locked(self, now: float) -> bool:
        return now < self._locked_until

    def opens_to(self, digits: str, now: float) -> bool:
        if self.is_locked(now):
            return False
        salt, is_hashed, _ = self._pin.partition(":")
        opens = self._pin == (hashed(digits, salt) if is_hashed else digits)
        self._failures = 0 if opens else self._failures + 1
        if self._failures == TRIES:
            self._failures, self._locked_until = 0, now + LOCKED_SECONDS
        return opens
