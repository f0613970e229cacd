"""How the two sides are told apart, and the widgets that only a duel needs."""

from dataclasses import dataclass
from typing import Final

import pygame

from game.core.grid import Cell
from game.text import tr
from game.text.breaking import pieces
from game.ui.toolkit.box import Box
from game.ui.toolkit.icons import icon
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme, mixed
from game.ui.toolkit.widgets import Button, Label, Widget

SIDES: Final = (0, 1)


def colour_of(side: int, theme: Theme) -> str:
    return theme.coral if side else theme.teal


def shades_of(colour: str) -> tuple[str, ...]:
    """For the ribbons of a won board."""
    pale, deep = mixed(colour, "#ffffff"), mixed(colour, mixed(colour, "#000000"))
    return pale, colour, deep, mixed(colour, pale), mixed(pale, "#ffffff")


def name_of(side: int, against_computer: bool) -> str:
    if against_computer:
        return tr("Computer") if side else tr("You")
    return tr("Player {number}", number=side + 1)


@dataclass(frozen=True)
class Words(Label):
    """A label that can face the player who sits opposite."""

    upside_down: bool = False

    def draw(self, painter: Painter) -> None:
        words = (piece.rstrip() for piece in pieces(self.text))
        widest = max(painter.width(word, self.size, self.weight) for word in words)
        size = self.size * min(1, 0.95 * self.box.w / widest)  # rather than break a word
        rect, colour = painter.rect(self.box), self.colour or painter.theme.ink
        if not self.upside_down:
            painter.write(self.text, self.box, size, colour, self.weight, self.align)
            return
        sheet = pygame.Surface(rect.size, pygame.SRCALPHA)
        on_sheet = Painter(sheet, painter.scale, painter.theme, painter.growth)
        box = self.box._replace(x=0, y=0)
        on_sheet.write(self.text, box, size, colour, self.weight, self.align)
        painter.surface.blit(pygame.transform.flip(sheet, True, True), rect)


@dataclass(frozen=True)
class IconButton(Button):
    upside_down: bool = False

    def draw(self, painter: Painter) -> None:
        self.draw_face(painter, self.box)
        colour = painter.theme.ink if self.enabled else painter.theme.faded
        sprite = icon(self.icon or "", painter.pixels(self.box.h * 0.55), colour)
        painter.sprite(pygame.transform.rotate(sprite, 180 * self.upside_down), self.box.centre)


@dataclass(frozen=True)
class CoveredBoard(Widget):
    """The computer's: it shows which cells are done, but no number and no diagonal."""

    columns: int
    done: frozenset[Cell]

    def draw(self, painter: Painter) -> None:
        theme, patch = painter.theme, painter.surface.get_clip()
        painter.rounded(self.box, min(16, self.box.w / 14), theme.card, theme.outline)
        for cell in range(self.columns**2):
            tile = self.box_of(cell)
            if not patch.colliderect(painter.rect(tile)):
                continue
            is_done = cell in self.done
            tile = tile.inset(tile.w * 0.06)
            painter.rounded(tile, tile.w / 6, theme.coral if is_done else theme.pressed)
            if is_done:
                painter.icon("tick", tile.centre, theme.card, tile.w * 0.75)

    def box_of(self, cell: Cell) -> Box:
        inner = self.box.inset(self.box.w * 0.06)
        side, (y, x) = inner.w / self.columns, divmod(cell, self.columns)
        return Box(inner.x + x * side, inner.y + y * side, side, side)
