"""Widgets and ways to share out room that Rush's screens have in common."""

from dataclasses import dataclass
from typing import Final

import pygame

from game.core.grid import SLASH
from game.ui.toolkit import text
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Align, Painter
from game.ui.toolkit.sprites import blit_centred, cached, disc
from game.ui.toolkit.theme import Theme, mixed
from game.ui.toolkit.widgets import Widget

METALS: Final = "#d08a52", "#c3ccdf", "#f2b134"


@cached
def _slanted(letters: str, size: int, colour: str) -> pygame.Surface:
    font = text.font_for(letters, "Bold", size)
    font.italic = True
    sprite = font.render(letters, True, colour)
    font.italic = False  # the font is shared
    return sprite.subsurface(sprite.get_bounding_rect()).copy()


@dataclass(frozen=True)
class Slanted(Widget):
    """Large figures that lean like a diagonal."""

    letters: str
    size: float
    colour: str
    align: Align = "centre"

    def draw(self, painter: Painter) -> None:
        sprite, (x, y) = (
            _slanted(self.letters, painter.pixels(self.size), self.colour),
            self.box.centre,
        )
        spare = (self.box.w - sprite.width / painter.scale) / 2
        painter.sprite(sprite, (x + spare * {"left": -1, "centre": 0, "right": 1}[self.align], y))


@cached
def _tag(words: str, height: int, colour: str, theme: Theme) -> pygame.Surface:
    letters = text.rendered(words, "Bold", round(height * 0.8), colour)
    sprite = pygame.Surface((letters.width + height // 3, height), pygame.SRCALPHA)
    Painter(sprite, 1, theme).rounded(Box(0, 0, *sprite.size), height / 3, theme.card)
    blit_centred(sprite, letters, sprite.width // 2, height // 2)
    return sprite


@dataclass(frozen=True)
class Tag(Widget):
    """A gain or a cost on a small plate, so that it can be read over a diagonal or a bar."""

    words: str
    colour: str

    def draw(self, painter: Painter) -> None:
        sprite = _tag(self.words, painter.pixels(self.box.h), self.colour, painter.theme)
        painter.sprite(sprite, self.box.centre)


@dataclass(frozen=True)
class Counter(Widget):
    """A number that changes every frame, set a figure at a time.

    Whole numbers would each be a sprite, and soon push the board's out of the cache.
    """

    figures: str
    size: float

    def draw(self, painter: Painter) -> None:
        def widths(size: float) -> list[float]:
            pixels = painter.pixels(size)
            return [text.width_of(each, "Bold", pixels) / painter.scale for each in self.figures]

        size = self.size * min(self.box.w / sum(widths(self.size)), 1)
        x, y = self.box.x, self.box.centre[1]
        for figure, width in zip(self.figures, widths(size), strict=True):
            painter.stamp(figure, (x + width / 2, y), size, painter.theme.ink)
            x += width


@dataclass(frozen=True)
class Medal(Widget):
    """Told apart by one, two or three diagonals, as well as by colour."""

    medal: int  # from 1
    is_won: bool = True

    def draw(self, painter: Painter) -> None:
        theme, side, (x, y) = painter.theme, min(self.box.w, self.box.h), self.box.centre
        metal = METALS[self.medal - 1]
        rim, face, ink = (mixed(metal, "#ffffff"), metal, theme.paper)
        if not self.is_won:
            rim, face, ink = mixed(metal, theme.paper), theme.paper, metal
        painter.sprite(disc(painter.pixels(side), rim), (x, y))
        painter.sprite(disc(2 * painter.pixels(side * 0.42), face), (x, y))
        length = painter.pixels(side * 0.26)
        for place in range(self.medal):
            across = (place - (self.medal - 1) / 2) * side * 0.2
            painter.sprite(stroke(length, length / 3.4, SLASH, ink), (x + across, y))
