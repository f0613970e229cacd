"""Widgets that Rush's screens have in common."""

from dataclasses import dataclass
from typing import Final

import pygame

from game.core.grid import SLASH
from game.ui.toolkit import text
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Align, Painter
from game.ui.toolkit.sprites import cached, disc
from game.ui.toolkit.theme import mixed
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
        sprite = _slanted(self.letters, painter.pixels(self.size), self.colour)
        x, y = self.box.centre
        spare = (self.box.w - sprite.width / painter.scale) / 2
        painter.sprite(sprite, (x + spare * {"left": -1, "centre": 0, "right": 1}[self.align], y))


def _stamp_each(painter: Painter, letters: str, box: Box, size: float, colour: str) -> None:
    """Whole numbers would each be a sprite, and soon push the board's out of the cache."""
    x, size = box.x, size * min(box.w / sum(_widths(painter, letters, size)), 1)
    for letter, width in zip(letters, _widths(painter, letters, size), strict=True):
        painter.stamp(letter, (x + width / 2, box.centre[1]), size, colour)
        x += width


def _widths(painter: Painter, letters: str, size: float) -> list[float]:
    return [text.width_of(each, "Bold", painter.pixels(size)) / painter.scale for each in letters]


@dataclass(frozen=True)
class Tag(Widget):
    """A gain or a cost on a small plate, so that it can be read over a diagonal or a bar."""

    words: str
    colour: str

    def draw(self, painter: Painter) -> None:
        box, size, margin = self.box, self.box.h * 0.8, self.box.h / 6
        line = box.middle(min(sum(_widths(painter, self.words, size)), box.w - 2 * margin), box.h)
        painter.rounded(line.inset(-margin, 0), box.h / 3, painter.theme.card)
        _stamp_each(painter, self.words, line, size, self.colour)


@dataclass(frozen=True)
class Counter(Widget):
    """A number that changes every frame."""

    figures: str
    size: float

    def draw(self, painter: Painter) -> None:
        _stamp_each(painter, self.figures, self.box, self.size, painter.theme.ink)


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
