"""What a chapter's wall is made of: its colours, its tiles and their places."""

from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple

import pygame

from game.core.ribbons import Mosaic
from game.text import sentences, stopped, tr, tr_plural
from game.ui.toolkit.art import draw_stars
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import DARK, LIGHT, PALETTES, Theme, mixed
from game.ui.toolkit.widgets import Control

STARS: Final = 17  # the strip under a tile
GAP: Final = 8
SHAPES: Final = ((3, 4), (4, 3), (6, 2))  # each holds eight tiles, and a finale of four
KEY_COLOURS: Final = (0, 0, 2, 0, 2, 1, 0, 2, 0)  # in each palette, so that neighbours differ


class Shades(NamedTuple):
    ground: str
    accent: str  # for words on the ground or on a card
    deep: str  # under white words


@cache
def shades_of(chapter: int, theme: Theme) -> Shades:
    hue, *_ = pygame.Color(PALETTES[chapter - 1][KEY_COLOURS[chapter - 1]]).hsla

    def shade(saturation: int, lightness: int) -> str:
        return "#" + bytes(pygame.Color.from_hsla(hue, saturation, lightness, 100))[:3].hex()

    deep = shade(55, 27)
    if theme is DARK:
        return Shades(shade(35, 8), shade(60, 76), deep)
    return Shades(theme.paper if theme.outline else shade(55, 92), deep, deep)


def places_in(room: Box) -> list[Box]:
    """Eight tiles in reading order, and then the finale in the last corner."""

    def side_for(shape: tuple[int, int]) -> float:
        return min((room.w + GAP) / shape[0] - GAP, room.h / shape[1] - STARS)

    across, down = shape = max(SHAPES, key=side_for)
    side = side_for(shape)
    width, height = side + GAP, side + STARS
    wall = room.middle(across * width - GAP, down * height)
    small = [
        Box(wall.x + x * width, wall.y + y * height, side, height)
        for y in range(down)
        for x in range(across)
        if x < across - 2 or y < down - 2
    ]
    large = Box(wall.right - width - side, wall.bottom - 2 * height, width + side, 2 * height)
    return [*small, large]


@dataclass(frozen=True, kw_only=True)
class WallTile(Control):
    """The lesson, a level or the finale. The one to play next is amber, with an arrow."""

    shades: Shades
    is_next: bool
    number: int = 0
    twist: str = ""  # a finale's
    stars: int = 0
    mosaic: Mosaic | None = None

    def spoken(self, detail: str = "") -> str:
        finale = tr("Finale") if self.twist else ""
        stars = tr_plural("{count} star", "{count} stars", self.stars) if self.stars else ""
        parts = finale, self.twist, stars, tr("Up next") if self.is_next else ""
        return super().spoken(sentences(*map(stopped, parts)))

    def draw(self, painter: Painter) -> None:
        face = self.box._replace(h=self.box.h - STARS)
        if self.mosaic:
            square = face._replace(h=face.w).inset(3 * self.pressed)
            draw_mosaic(painter, square, self.mosaic, self.shades.ground)
        else:
            self._draw_unsolved(painter, face)
        strip = Box(face.x, face.bottom + 1, face.w, STARS - 4)
        if self.twist and self.mosaic and painter.width(self.label, 12, "SemiBold") < face.w - 56:
            name, strip = strip.split([strip.w - 48, 48], 0)
            painter.write(self.label, name.inset(4, -1.5), 12, self.shades.accent, "SemiBold")
        if self.stars:
            draw_stars(painter, strip, self.stars)

    def _draw_unsolved(self, painter: Painter, face: Box) -> None:
        theme, (x, y) = painter.theme, face.centre
        fill, ink = theme.card, self.shades.accent
        if self.is_next:
            fill, ink = LIGHT.amber, LIGHT.ink
        elif self.twist:
            fill, ink = self.shades.deep, "#ffffff"
        edge = theme.soft if self.hovered else theme.outline
        fill = mixed(fill, self.shades.ground) if self.pressed else fill
        painter.rounded(face, min(face.w / 7, 20), fill, edge)
        size, small = clamp(face.w / 4, 18, 30), clamp(face.w / 16, 13, 18)
        if self.twist:
            kind, name, twist = stacked(face.inset(8), [small * 1.4, small * 4.1, small * 3.6], 2)
            painter.write(tr("Finale"), kind, small, ink, "SemiBold", "centre")
            painter.write(self.label, name, small * 1.7, ink, "Bold", "centre")
            painter.write(self.twist, twist, small, ink, align="centre")
        elif self.number:
            painter.write(str(self.number), face, size, ink, "Bold", "centre")
        else:
            painter.icon("book", (x, y - 11), ink, size * 1.2)
            line = Box(face.x + 2, y + size / 2 - 4, face.w - 4, 18)
            painter.write_label(self.label, line, 13, ink, "SemiBold", "centre")
        if self.is_next:
            painter.icon("play", (face.right - 13, face.y + 13), ink, 13)
