"""Every host gives a pad's input as SDL's joystick events, with the buttons in this order.

It is the browser's standard one, and near enough that of an arcade stick that SDL does not know.
"""

from enum import IntEnum

import pygame


class PadButton(IntEnum):
    A = 0
    B = 1
    X = 2
    Y = 3
    LEFT_SHOULDER = 4
    RIGHT_SHOULDER = 5
    SELECT = 8
    START = 9
    UP = 12
    DOWN = 13
    LEFT = 14
    RIGHT = 15


def button_event(pad: int, button: int, is_down: bool) -> pygame.event.Event:
    kind = pygame.JOYBUTTONDOWN if is_down else pygame.JOYBUTTONUP
    return pygame.event.Event(kind, instance_id=pad, button=button)


def axis_event(pad: int, axis: int, value: float) -> pygame.event.Event:
    return pygame.event.Event(pygame.JOYAXISMOTION, instance_id=pad, axis=axis, value=value)


def plug_event(pad: int, is_plugged: bool) -> pygame.event.Event:
    kind = pygame.JOYDEVICEADDED if is_plugged else pygame.JOYDEVICEREMOVED
    return pygame.event.Event(kind, instance_id=pad)
