"""A mosaic as a picture file, with the game's name and a line or two under it."""

import struct
import zlib
from collections.abc import Callable, Sequence
from typing import Final

import pygame

from game.core.ribbons import Mosaic
from game.text import tr
from game.ui.framework.screen import Screen
from game.ui.screens.exchange.files import hand_over
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.logo import Logo
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT
from game.ui.toolkit.widgets import Button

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
    return png_of(painter.surface)


def picture_buttons(screen: Screen, name: str, png: Callable[[], bytes]) -> list[Button]:
    """Save, and then Send where the system can. The picture is made only on a press."""
    host = screen.context.host
    save = Button("save-picture", tr("Save the picture"), lambda: hand_over(screen, name, png()))
    send = Button("send-picture", tr("Send the picture"), lambda: host.share_picture(name, png()))
    return [save, send] if host.shares_pictures else [save]


def png_of(surface: pygame.Surface) -> bytes:
    """The browser's pygame has no writer of its own."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    pixels, pitch = pygame.image.tobytes(surface, "RGB"), 3 * surface.width
    rows = b"".join(b"\0" + pixels[at : at + pitch] for at in range(0, len(pixels), pitch))
    header = struct.pack(">IIBBBBB", *surface.size, 8, 2, 0, 0, 0)  # 8 bits each of RGB
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows, 3)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks)
