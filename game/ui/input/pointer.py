"""Mouse and finger events as one stream, with each physical touch in it once."""

import math
from collections.abc import Hashable
from typing import Final, Literal, NamedTuple

import pygame

from game.ui.toolkit.box import Spot
from game.ui.toolkit.renderer import Renderer

FINGER_PHASES: Final[dict[int, Literal["down", "move", "up"]]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
MOUSE_EVENTS: Final = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
LEFT, MIDDLE, RIGHT = 1, 2, 3
MOUSE_AS_FINGER: Final = -1  # the touch device that SDL invents to mirror a mouse
# Some Windows drivers follow a touch with a click that is not marked as its copy.
ECHO_SECONDS: Final = 0.35
ECHO_DISTANCE: Final = 12


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    contact: Hashable
    spot: Spot
    # Only a browser tells when an event happened. Elsewhere it was somewhere within a frame.
    earliest: float
    time: float  # at the latest
    button: int = LEFT

    @property
    def is_finger(self) -> bool:
        return self.contact != "mouse"


class PointerReader:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._last_touch: tuple[float, Spot] = (-math.inf, (0, 0))
        self.mouse_spot: Spot | None = None

    def read(self, event: pygame.event.Event, last_frame: float, now: float) -> Pointer | None:
        earliest, time = getattr(event, "time", last_frame), getattr(event, "time", now)
        if event.type in FINGER_PHASES:
            if event.touch_id == MOUSE_AS_FINGER:
                return None
            spot = self._renderer.finger_spot(event.x, event.y)
            self._last_touch = (time, spot)
            finger = event.touch_id, event.finger_id
            if getattr(event, "cancelled", False):  # only a browser's host can tell
                return Pointer("cancel", finger, spot, earliest, time)
            return Pointer(FINGER_PHASES[event.type], finger, spot, earliest, time)
        if event.type not in MOUSE_EVENTS or getattr(event, "touch", False):
            return None
        spot = self.mouse_spot = self._renderer.mouse_spot(event.pos)
        if event.type == pygame.MOUSEMOTION:
            return Pointer("move", "mouse", spot, earliest, time)
        if event.button not in (LEFT, MIDDLE, RIGHT):
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return Pointer("up", "mouse", spot, earliest, time, event.button)
        touched_at, touched_spot = self._last_touch
        if earliest - touched_at < ECHO_SECONDS and math.dist(spot, touched_spot) < ECHO_DISTANCE:
            return None
        return Pointer("down", "mouse", spot, earliest, time, event.button)
