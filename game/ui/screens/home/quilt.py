"""The mosaics of one chapter, or of all nine, as one square picture."""

from collections.abc import Sequence
from math import isqrt
from typing import Final

import pygame

from game.core.ribbons import Mosaic
from game.ui.screens.exchange.picture import png_of
from game.ui.toolkit.box import Box
from game.ui.toolkit.logo import Logo
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import ARCADE

FILE_NAME: Final = "slant-journey.png"
SCALE: Final = 5
PITCH: Final = 4.25  # places from one chapter to the next
# A chapter is four places a side: its levels go round two sides of the finale. Each is x, y, side.
BLOCK: Final = (*((0, y, 1) for y in (3, 2, 1)), *((x, 0, 1) for x in range(4)), (1, 1, 3))


def quilt_places(square: Box, count: int) -> list[Box]:
    """For this many mosaics, in the order of their levels."""
    across = isqrt(count // len(BLOCK))
    unit = square.w / (PITCH * (across - 1) + 4)
    return [
        Box(
            square.x + (PITCH * column + x) * unit,
            square.y + (PITCH * row + y) * unit,
            side * unit,
            side * unit,
        ).inset(unit / 24)
        for row in range(across)
        for column in range(across)
        for x, y, side in BLOCK
    ]


def quilt_png(mosaics: Sequence[Mosaic], line: str) -> bytes:
    painter = Painter(pygame.Surface((400 * SCALE, 440 * SCALE)), SCALE, ARCADE)
    painter.surface.fill(ARCADE.paper)
    for mosaic, box in zip(mosaics, quilt_places(Box(14, 14, 372, 372), len(mosaics)), strict=True):
        draw_mosaic(painter, box, mosaic, ARCADE.paper)
    logo, words = Box(16, 392, 368, 40).split([1, 3], 8)
    Logo(24, box=logo).draw(painter)
    painter.write(line, words, 12, ARCADE.soft, "SemiBold", "right")
    return png_of(painter.surface)
