"""Mosaics: boards with their ribbons coloured, and no grid or numbers."""

import math
from dataclasses import dataclass
from typing import Final

import pygame

from game.core.grid import BACKSLASH, Diagonal
from game.core.ribbons import Mosaic, colours_of
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import cached, disc
from game.ui.toolkit.theme import DARK, LIGHT, PALETTES, Theme, mixed
from game.ui.toolkit.widgets import Widget

LARGEST_SPRITE: Final = 420  # pixels; a larger mosaic is drawn a patch at a time
LEAST_FILL: Final = 0.96  # of its box, with cells of whole pixels; or else it is scaled to fit
LINE: Final = 0.125  # of a cell


@cached
def cell_tile(side: int, diagonal: Diagonal, upper: str, lower: str | None) -> pygame.Surface:
    """A cell's two triangles. Their shared edge is rough, since a diagonal covers it."""
    tile, last = pygame.Surface((side, side), 0 if lower else pygame.SRCALPHA), side - 1
    tile.fill(lower or 0)
    pygame.draw.polygon(tile, upper, [(0, 0), (last, 0), (last * (diagonal == BACKSLASH), last)])
    return tile


def palette_of(number: int) -> tuple[str, ...]:
    return PALETTES[number % len(PALETTES)]


def _lay(surface: pygame.Surface, mosaic: Mosaic, area: pygame.Rect, theme: Theme) -> None:
    """A board in progress has the theme's colours, and a finished one its own."""
    palette, line = theme.vivid, theme.line
    if mosaic.palette is not None:
        palette, line = palette_of(mosaic.palette), LIGHT.card
    colours, side, columns = colours_of(mosaic), area.w // mosaic.columns, mosaic.columns
    near = surface.get_clip().inflate(side // 4, side // 4).clip(area).move(-area.x, -area.y)
    blank = theme.paper if theme is DARK else mixed(theme.paper, theme.pressed)  # unlike any card
    tiles, lines = [], []
    for y in range(near.top // side, -(-near.bottom // side)):
        for x in range(near.left // side, -(-near.right // side)):
            cell, left, top = y * columns + x, area.x + x * side, area.y + y * side
            halves = 2 * cell, 2 * cell + 1
            upper, lower = (palette[colours[half]] if half in colours else blank for half in halves)
            tiles.append((cell_tile(side, mosaic.board[cell], upper, lower), (left, top)))
            if diagonal := mosaic.board[cell]:
                sprite = stroke(side, max(side * LINE, 1), diagonal, line)
                spill = (sprite.width - side) // 2
                lines.append((sprite, (left - spill, top - spill)))
    surface.fblits(tiles + lines)


@cached
def _small(mosaic: Mosaic, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    side = size[0] // mosaic.columns
    side = side if side * mosaic.columns == size[0] and side > 8 else max(2 * side, 8)
    large = pygame.Surface((side * mosaic.columns, side * mosaic.rows))
    _lay(large, mosaic, large.get_rect(), theme)
    return large if large.size == size else pygame.transform.smoothscale(large, size)


@cached
def _corners(radius: int, ground: str) -> pygame.Surface:
    """A square of the ground with a round hole."""
    mask = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    mask.fill(ground)
    mask.blit(disc(2 * radius, "#000000").copy(), special_flags=pygame.BLEND_RGBA_SUB)
    return mask


def _area(painter: Painter, box: Box, mosaic: Mosaic) -> pygame.Rect:
    room = painter.rect(box)
    side = min(room.w / mosaic.columns, room.h / mosaic.rows)
    if math.floor(side) >= LEAST_FILL * side or max(room.size) > LARGEST_SPRITE:
        side = max(math.floor(side), 1)
    width, height = (max(round(side * each), 1) for each in (mosaic.columns, mosaic.rows))
    return pygame.Rect(room.centerx - width // 2, room.centery - height // 2, width, height)


def draw_mosaic(painter: Painter, box: Box, mosaic: Mosaic, ground: str) -> None:
    """As large as fits, in the middle of the box. `ground` is what lies round it."""
    surface, area = painter.surface, _area(painter, box, mosaic)
    clip = surface.get_clip()
    if not clip.colliderect(area):
        return
    surface.set_clip(clip.clip(area))
    if max(painter.rect(box).size) > LARGEST_SPRITE:
        _lay(surface, mosaic, area, painter.theme)
    else:
        surface.blit(_small(mosaic, area.size, painter.theme), area)
    round_off(painter, area, ground)
    surface.set_clip(clip)


def round_off(painter: Painter, area: pygame.Rect, ground: str) -> None:
    surface, radius = painter.surface, max(min(min(area.size) // 7, painter.pixels(20)), 1)
    for x, from_x in ((area.left, 0), (area.right - radius, radius)):
        for y, from_y in ((area.top, 0), (area.bottom - radius, radius)):
            surface.blit(_corners(radius, ground), (x, y), (from_x, from_y, radius, radius))


@dataclass(frozen=True)
class MosaicView(Widget):
    mosaic: Mosaic

    def draw(self, painter: Painter) -> None:
        draw_mosaic(painter, self.box, self.mosaic, painter.theme.paper)


PITCH: Final = 4.25  # places from one chapter to the next
# A chapter is four places a side: its levels go round two sides of the finale. Each is x, y, side.
BLOCK: Final = (*((0, y, 1) for y in (3, 2, 1)), *((x, 0, 1) for x in range(4)), (1, 1, 3))


def quilt_places(square: Box, count: int) -> list[Box]:
    """For the mosaics of one chapter of the Journey, or of all nine, in order."""
    across = math.isqrt(count // len(BLOCK))
    unit = square.w / (PITCH * (across - 1) + 4)
    corners = [(PITCH * x, PITCH * y) for y in range(across) for x in range(across)]
    places = [(left + x, top + y, side, side) for left, top in corners for x, y, side in BLOCK]
    boxes = (Box(*(unit * each for each in place)) for place in places)
    return [box.moved(square.x, square.y).inset(unit / 24) for box in boxes]
