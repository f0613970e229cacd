"""Small pictures: meters, stars, boards, and the game's name."""

import math
from dataclasses import dataclass, replace
from typing import Final

import pygame

from game.core.grid import BACKSLASH, SLASH, Diagonal
from game.core.puzzle import NO_CLUE, Puzzle
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import Stencil, cached
from game.ui.toolkit.widgets import Label, Widget


@cached
def stroke(side: int, width: float, diagonal: Diagonal, colour: str) -> pygame.Surface:
    """A diagonal across a square of this side, with room for its round ends."""
    stencil, reach = Stencil(side + 2 * math.ceil(width / 2), colour), side / 2
    down = reach if diagonal == BACKSLASH else -reach
    stencil.path([(-reach, -down), (reach, down)], width)
    return stencil.sprite()


@cached
def _board_sprite(
    side: int, puzzle: Puzzle, board: tuple[Diagonal, ...], colour: str
) -> pygame.Surface:
    stencil, grid = Stencil(side, colour), puzzle.grid
    cell = side / (max(puzzle.columns, puzzle.rows) + 0.3)
    spots = [
        ((x - puzzle.columns / 2) * cell, (y - puzzle.rows / 2) * cell)
        for x, y in map(grid.point_xy, range(grid.point_count))
    ]
    width = max(min(cell * 0.2, side / 28), 1)
    for cell, diagonal in enumerate(board):
        if diagonal:
            stencil.path([spots[end] for end in grid.ends[diagonal][cell]], width)
    if not all(board):
        for point, clue in enumerate(puzzle.clues):
            if clue != NO_CLUE:
                stencil.disc(spots[point], width * 0.72)
    return stencil.sprite()


def draw_small_board(
    painter: Painter, box: Box, puzzle: Puzzle, board: tuple[Diagonal, ...], colour: str, fill: str
) -> None:
    """Until it is full, dots stand for its numbers."""
    side = min(box.w, box.h)
    painter.rounded(box, side / 7, fill, painter.theme.outline)
    painter.sprite(_board_sprite(painter.pixels(side * 0.82), puzzle, board, colour), box.centre)


@dataclass(frozen=True)
class SmallBoard(Widget):
    puzzle: Puzzle
    board: tuple[Diagonal, ...]
    colour: str
    fill: str

    def draw(self, painter: Painter) -> None:
        draw_small_board(painter, self.box, self.puzzle, self.board, self.colour, self.fill)


@cached
def _star_sprite(side: int, colour: str, hollow: bool) -> pygame.Surface:
    stencil = Stencil(side, colour)
    reaches = [(side * (0.46 if tip % 2 == 0 else 0.21), tip * math.tau / 10) for tip in range(11)]
    tips = [(reach * math.sin(a), side * 0.04 - reach * math.cos(a)) for reach, a in reaches]
    if not hollow:
        stencil.polygon(tips)
    stencil.path(tips, max(side / 14, 1))
    return stencil.sprite()


def draw_stars(painter: Painter, box: Box, earned: int) -> None:
    """As tall as the box, round its middle. Those not earned are hollow."""
    theme, (x, y) = painter.theme, box.centre
    for place in range(3):
        colour = theme.amber if place < earned else theme.faded
        sprite = _star_sprite(painter.pixels(box.h), colour, place >= earned)
        painter.sprite(sprite, (x + (place - 1) * box.h * 1.08, y))


@dataclass(frozen=True)
class Stars(Widget):
    earned: int

    def draw(self, painter: Painter) -> None:
        draw_stars(painter, self.box, self.earned)


@dataclass(frozen=True)
class Bar(Widget):
    """It fills from the left, or from the bottom if it is tall."""

    length: int  # in whole units, so that it is not redrawn for less
    colour: str

    def draw(self, painter: Painter) -> None:
        box, thickness = self.box, min(self.box.w, self.box.h)
        painter.rounded(box, thickness / 2, painter.theme.pressed, painter.theme.outline)
        if self.length > 0:
            length = painter.pixels(max(self.length, thickness)) / painter.scale
            foot = painter.rect(box).bottom / painter.scale  # in whole pixels, or it would jitter
            upright = box._replace(y=foot - length, h=length)
            full = upright if box.h > box.w else box._replace(w=length)
            painter.rounded(full, thickness / 2, self.colour)

    def changes_since(self, earlier: Widget, painter: Painter) -> list[pygame.Rect] | None:
        if not isinstance(earlier, Bar) or replace(earlier, length=self.length) != self:
            return None
        box, thickness = self.box, min(self.box.w, self.box.h)
        start = min(self.length, earlier.length) - thickness
        span = max(self.length, earlier.length, thickness) - start
        upright = box._replace(y=box.bottom - start - span, h=span)
        end = upright if box.h > box.w else box._replace(x=box.x + start, w=span)
        return [painter.rect(end.inset(-2))]


@dataclass(frozen=True)
class Slashes(Widget):
    """A meter that fills a diagonal at a time. Those still to fill are thinner."""

    lit: int
    total: int

    def draw(self, painter: Painter) -> None:
        theme, side = painter.theme, painter.pixels(self.box.h * 0.62)
        for place, slot in enumerate(self.box.inset(self.box.h / 4, 0).split([1] * self.total, 0)):
            colour, width = (theme.amber, 0.42) if place < self.lit else (theme.faded, 0.2)
            painter.sprite(stroke(side, side * width, SLASH, colour), slot.centre)


PITCH: Final = 16
DOT: Final = 8


@dataclass(frozen=True, kw_only=True)
class Dots(Label):
    """Its text is only spoken. The current dot is long, and those not done are hollow."""

    current: int  # from 1
    done: tuple[bool, ...]

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        colour = self.colour or theme.teal
        x = box.x if self.align == "left" else box.centre[0] - PITCH * len(self.done) / 2
        for number, is_done in enumerate(self.done, 1):
            is_current = number == self.current
            dot = Box(x, box.centre[1] - DOT / 2, DOT * (1 + is_current), DOT)
            painter.rounded(dot, DOT / 2, colour if is_done or is_current else theme.card, colour)
            x = dot.right + PITCH - DOT


@dataclass(frozen=True)
class Logo(Widget):
    """The name, with a diagonal for its l. It is the same in every language."""

    size: float | None = None  # as tall as its box, unless this is given
    centred: bool = False

    def draw(self, painter: Painter) -> None:
        theme, box, size = painter.theme, self.box, self.size or self.box.h / 1.3
        first, gap, rest = (painter.width(each, size, "Bold") for each in ("S", "/", "ant"))
        left = box.middle(first + gap + rest, box.h).x if self.centred else box.x
        for letters, x, width, colour in (
            ("S", left, first, theme.ink),
            ("/", left + first, gap, theme.teal),
            ("ant", left + first + gap, rest, theme.ink),
        ):
            painter.stamp(letters, Box(x, box.y, width, box.h).centre, size, colour)
