"""The transition between screens: the new one is uncovered along a diagonal."""

from typing import Final

import pygame

SECONDS: Final = 0.16
HEAD_START: Final = 0.15  # so that the first frame already answers the press
STRIPS: Final = 160


class Wipe:
    """The new screen is painted on `arriving` as usual, and copied to the window bit by bit."""

    def __init__(self, window: pygame.Surface, now: float) -> None:
        self.arriving = pygame.Surface(window.get_size(), 0, window)
        self._window, self._began = window, now

    def uncover(self, now: float) -> bool:
        """True once all is uncovered."""
        share = HEAD_START + (now - self._began) / SECONDS
        width, height = self._window.get_size()
        front, strip = round(share * (width + height)), max(height // STRIPS, 1)
        strips = [pygame.Rect(0, y, front - y, strip) for y in range(0, min(front, height), strip)]
        self._window.blits([(self.arriving, area, area) for area in strips], doreturn=False)
        return share >= 1
