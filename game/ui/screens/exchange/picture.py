"""Mosaics as a picture file, with the game's name and a line or two under it."""

import struct
import zlib
from collections.abc import Callable, Sequence

import pygame

from game.core.ribbons import Mosaic
from game.text import tr
from game.ui.framework.screen import Screen
from game.ui.screens.exchange.handing import hand_over
from game.ui.toolkit.art import Logo
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.mosaic import draw_mosaic, quilt_places
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import ARCADE, LIGHT
from game.ui.toolkit.widgets import Button


def picture_png(mosaics: Sequence[Mosaic], lines: Sequence[str]) -> bytes:
    """One mosaic, or the Journey's on a dark ground."""
    square, is_quilt = Box(20, 20, 320, 320), len(mosaics) > 1
    scale, theme = (5, ARCADE) if is_quilt else (3, LIGHT)
    painter = Painter(pygame.Surface((360 * scale, 404 * scale)), scale, theme)
    painter.surface.fill(theme.paper)
    places = quilt_places(square, len(mosaics)) if is_quilt else [square]
    for mosaic, place in zip(mosaics, places, strict=True):
        draw_mosaic(painter, place, mosaic, theme.paper)
    logo, words = Box(20, 350, 320, 40).split([1, 3], 8)
    Logo(26, box=logo).draw(painter)
    for line, row in zip(lines, stacked(words, [18] * len(lines), 0), strict=True):
        painter.write(line, row, 13, theme.soft, "SemiBold", "right")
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
