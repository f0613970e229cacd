"""The buttons and sticks of gamepads as commands."""

from typing import Final, NamedTuple, TypeAlias

import pygame

from game.host.pad_buttons import PadButton
from game.ui.input.commands import Command
from game.ui.input.device import Device
from game.ui.input.keys import REPEAT_DELAY

COMMANDS: Final[dict[int, Command]] = {
    PadButton.A: Command.ACCEPT,
    PadButton.B: Command.BACK,
    PadButton.X: Command.BACKSLASH,
    PadButton.Y: Command.SLASH,
    PadButton.LEFT_SHOULDER: Command.UNDO,
    PadButton.RIGHT_SHOULDER: Command.HINT,
    PadButton.SELECT: Command.CHECK,
    PadButton.START: Command.START,
    PadButton.UP: Command.UP,
    PadButton.DOWN: Command.DOWN,
    PadButton.LEFT: Command.LEFT,
    PadButton.RIGHT: Command.RIGHT,
}
WAYS: Final = ((Command.LEFT, Command.RIGHT), (Command.UP, Command.DOWN))  # for each axis
# A stick must come well back before it counts again, or its tremble would be many presses.
PUSHED: Final = 0.6
RETURNED: Final = 0.35
REPEAT_PERIOD: Final = 0.11
STUCK_SECONDS: Final = 8.0  # nobody holds a direction for this long

PadPress: TypeAlias = tuple[int, Command]  # with its pad


class Held(NamedTuple):
    command: Command
    since: float
    next_repeat: float


class PadReader:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._leaning: dict[tuple[int, str, int], Command | None] = {}  # by pad, part and axis
        self._held: dict[int, Held] = {}

    def read(self, event: pygame.event.Event, now: float) -> list[PadPress]:
        if event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.instance_id)
        elif event.type == pygame.JOYBUTTONDOWN:
            command = COMMANDS.get(event.button, Command.ANY_KEY)
            return [self._press(event.instance_id, command, now)]
        elif event.type == pygame.JOYBUTTONUP:
            self._release(event.instance_id, COMMANDS.get(event.button))
        elif event.type == pygame.JOYAXISMOTION and event.axis < len(WAYS):
            return self._lean(event.instance_id, "stick", event.axis, event.value, now)
        elif event.type == pygame.JOYHATMOTION:
            pad, (right, up) = event.instance_id, event.value
            return self._lean(pad, "hat", 0, right, now) + self._lean(pad, "hat", 1, -up, now)
        return []

    def repeats(self, now: float) -> list[PadPress]:
        """What is held on each pad, each time that it is due again."""
        due = []
        for pad, held in self._held.items():
            if held.next_repeat <= now < held.since + STUCK_SECONDS:
                self._held[pad] = held._replace(next_repeat=now + REPEAT_PERIOD)
                due.append((pad, held.command))
        return due

    def release_all(self) -> None:
        self._held.clear()

    def _lean(self, pad: int, part: str, axis: int, value: float, now: float) -> list[PadPress]:
        before, way = self._leaning.get((pad, part, axis)), WAYS[axis][value > 0]
        leans = abs(value) >= (RETURNED if way is before else PUSHED)
        after = self._leaning[pad, part, axis] = way if leans else None
        if after is before:
            return []
        self._release(pad, before)
        return [self._press(pad, after, now)] if after else []

    def _press(self, pad: int, command: Command, now: float) -> PadPress:
        self._plug_in(pad)
        self._held[pad] = Held(command, now, now + REPEAT_DELAY)
        return pad, command

    def _release(self, pad: int, command: Command | None) -> None:
        if pad in self._held and self._held[pad].command is command:
            del self._held[pad]

    def _plug_in(self, pad: int) -> None:
        if pad not in self._device.pads:
            self._device.pads.append(pad)

    def _unplug(self, pad: int) -> None:
        self._device.pads = [each for each in self._device.pads if each != pad]
        self._held.pop(pad, None)
        self._leaning = {key: way for key, way in self._leaning.items() if key[0] != pad}
