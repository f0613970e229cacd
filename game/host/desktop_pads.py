"""Gamepads and arcade sticks on a desktop, plugged in at any time."""

import os
from contextlib import suppress
from typing import Any, Final

import pygame

from game.host.pad_buttons import PadButton, axis_event, button_event, plug_event

BUTTONS: Final = {
    pygame.CONTROLLER_BUTTON_A: PadButton.A,
    pygame.CONTROLLER_BUTTON_B: PadButton.B,
    pygame.CONTROLLER_BUTTON_X: PadButton.X,
    pygame.CONTROLLER_BUTTON_Y: PadButton.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.SELECT,
    pygame.CONTROLLER_BUTTON_START: PadButton.START,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
}
RAW: Final = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
FULL_TILT: Final = 32768


class Pads:
    def __init__(self, without_focus: bool) -> None:
        self._without_focus = without_focus
        self._open: dict[int, list[Any]] = {}  # pygame closes a device that nothing refers to
        self._known: set[int] = set()  # SDL knows where their buttons are, and reports each twice

    def start(self) -> None:
        """SDL then reports the pads that are there as just plugged in."""
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", str(int(self._without_focus)))
        with suppress(pygame.error, ImportError):
            pygame.joystick.init()
            from pygame._sdl2 import controller

            controller.init()

    def alike(self, events: list[pygame.event.Event]) -> list[pygame.event.Event]:
        """The same events, with each pad's as `pad_buttons.py` has them."""
        return [alike for event in events if (alike := self._alike(event)) is not None]

    def _alike(self, event: pygame.event.Event) -> pygame.event.Event | None:
        if event.type == pygame.JOYDEVICEADDED and hasattr(event, "device_index"):
            return self._plug_in(event.device_index)
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._known.discard(event.instance_id)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            button, is_down = BUTTONS.get(event.button), event.type == pygame.CONTROLLERBUTTONDOWN
            return None if button is None else button_event(event.instance_id, button, is_down)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return axis_event(event.instance_id, event.axis, event.value / FULL_TILT)
        elif event.type in RAW and event.instance_id in self._known:
            return None
        return event

    def _plug_in(self, index: int) -> pygame.event.Event | None:
        try:
            stick = pygame.joystick.Joystick(index)
        except pygame.error:  # it has gone again
            return None
        if not stick.get_numbuttons():  # a laptop's tilt sensor, say
            return None
        pad = stick.get_instance_id()
        self._open[pad] = [stick]
        with suppress(pygame.error, ImportError):
            from pygame._sdl2 import controller

            if controller.is_controller(index):
                self._open[pad].append(controller.Controller(index))
                self._known.add(pad)
        return plug_event(pad, True)
