"""What SDL can do on X11, and pygame cannot: show parts of a window, and sleep until an event."""

import math
from collections.abc import Sequence
from functools import cache
from struct import pack
from typing import Any

import pygame


def flip_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> bool:
    """False if the whole must be shown instead."""
    if (sdl := _sdl()) is None:
        return False
    rects = b"".join(pack("4i", *part) for part in parts)
    handle = sdl.SDL_GetWindowFromID(window.id)
    return bool(handle and sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(parts)) == 0)


def wait_for_event(seconds: float) -> bool:
    """False if it cannot. pygame's wait polls every millisecond, as SDL's does with a pad."""
    if (sdl := _sdl()) is None or (pygame.joystick.get_init() and pygame.joystick.get_count()):
        return False
    sdl.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))
    return True


@cache
def _sdl() -> Any:
    """Only on X11, where every pixel shown is copied by the processor."""
    if pygame.display.get_driver() != "x11" or pygame.get_sdl_version()[0] != 2:
        return None
    try:
        from ctypes import CDLL, c_char_p, c_int, c_void_p

        sdl = CDLL(pygame.display.__file__)  # through which the very SDL that it uses is found
        sdl.SDL_GetWindowFromID.restype = c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (c_void_p, c_char_p, c_int)
    except (ImportError, OSError, AttributeError):
        return None
    return sdl
