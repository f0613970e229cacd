"""A mosaic as a picture file, with the game's name and a line or two under it."""

import io
from collections.abc import Sequence
from typing import Final

import pygame

from game.core.ribbons import Mosaic
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.logo import Logo
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT

FILE_NAME: Final = "slant-mosaic.png"
SCALE: Final = 3
SQUARE: Final = Box(20, 20, 320, 320)
FOOT: Final = Box(20, 350, 320, 40)


def mosaic_png(mosaic: Mosaic, lines: Sequence[str]) -> bytes:
    painter = Painter(pygame.Surface((360 * SCALE, 404 * SCALE)), SCALE, LIGHT)
    painter.surface.fill(LIGHT.paper)
    draw_mosaic(painter, SQUARE, mosaic, LIGHT.paper)
    logo, words = FOOT.split([1, 3], 8)
    Logo(26, box=logo).draw(painter)
    for line, row in zip(lines, stacked(words, [18] * len(lines), 0), strict=True):
        painter.write(line, row, 13, LIGHT.soft, "SemiBold", "right")
    file = io.BytesIO()
    pygame.image.save(painter.surface, file, FILE_NAME)
    return file.getvalue()
