"""The staff's way in: a PIN, then quit or clear the scores."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.ui.column import Column
from game.ui.draw.widgets import Button, Message
from game.ui.page import Sheet

if TYPE_CHECKING:
    from game.ui.app import App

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
        if self._failures >= TRIES:
            self._locked_until = now + LOCKED_SECONDS
        return self._failures == 0


class PinPad(Sheet):
    title = "Staff PIN"
    width = 320

    def __init__(self, app: "App", lock: PinLock) -> None:
        super().__init__(app)
        self._lock = lock
        self._digits = ""
        self._status = "Enter the PIN"

    def build(self, column: Column) -> None:
        column.text("• " * len(self._digits) or self._status, 18, "SemiBold", "centre")
        keys = [Button(digit, partial(self._add, digit), size=20) for digit in "1234567890"]
        keys.insert(9, Button("Clear", self._clear))
        column.grid([*keys, Button("OK", self._try, "primary")], 3, height=56)

    def _add(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:8]

    def _clear(self) -> None:
        self._digits = ""

    def _try(self) -> None:
        digits, self._digits = self._digits, ""
        if self._lock.opens_to(digits, self.app.now):
            self.back()
            self.app.open(StaffPage(self.app))
        else:
            self._status = (
                "Locked for a minute" if self._lock.is_locked(self.app.now) else "Wrong PIN"
            )


class StaffPage(Sheet):
    title = "Staff"
    _confirming = False

    def build(self, column: Column) -> None:
        column.row(Button("Quit Slant", self.app.quit), height=56)
        if self._confirming:
            column.text("Clear every score, for good?", align="centre")
            keep = partial(self._confirm, False)
            column.row(
                Button("Clear them", self._clear), Button("Keep them", keep, "primary"), height=56
            )
        else:
            column.row(Button("Clear the scores", partial(self._confirm, True)), height=56)

    def _confirm(self, confirming: bool) -> None:
        self._confirming, self.message = confirming, None

    def _clear(self) -> None:
        self._confirming = False
        if self.app.scores.clear():
            self.say(Message("Scores cleared", tone="good"))
        else:
            self.complain("Not cleared", "the scores cannot be written; kiosk.log may say why")
