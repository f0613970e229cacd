"""Pressing a control with a finger or the mouse."""

from typing import Final, Protocol

from game.ui.input.contacts import Grip
from game.ui.toolkit.box import Spot
from game.ui.toolkit.widgets import Control

REPEAT_DELAY: Final = 0.5
REPEAT_PERIOD: Final = 0.11
SLACK: Final = 8


class Buttons(Protocol):
    pressed: str | None  # the ID of the control to be drawn as pressed

    @property
    def now(self) -> float: ...

    def activate(self, control: Control) -> None: ...


class PressGrip(Grip):
    """A control acts on release, and only if the contact is still on it."""

    def __init__(self, control: Control, buttons: Buttons) -> None:
        self._control, self._buttons = control, buttons
        self._reach = control.box.inset(-SLACK)
        self._next_repeat = buttons.now + REPEAT_DELAY
        self._has_repeated = False

    def begin(self) -> None:
        self._buttons.pressed = self._control.id

    def drag(self, spot: Spot) -> None:
        self._buttons.pressed = self._control.id if self._reach.holds(spot) else None

    def tick(self) -> bool:
        buttons = self._buttons
        due = self._control.repeats and bool(buttons.pressed) and buttons.now >= self._next_repeat
        if due:
            self._has_repeated, self._next_repeat = True, buttons.now + REPEAT_PERIOD
            buttons.activate(self._control)
        return due

    def release(self, spot: Spot) -> None:
        self.take_back()
        if self._reach.holds(spot) and not self._has_repeated:
            self._buttons.activate(self._control)

    def take_back(self) -> None:
        self._buttons.pressed = None
