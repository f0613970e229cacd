"""The board as a widget: a picture of it, drawn a patch at a time."""

from dataclasses import dataclass, field
from typing import Any

import pygame

from game.core.grid import EMPTY, Cell, Diagonal, Link, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.ui.board import pieces
from game.ui.board.pieces import Badge, Ink
from game.ui.draw.painter import Painter
from game.ui.draw.sprites import blit_centred, disc
from game.ui.draw.widgets import Widget


@dataclass
class Picture:
    """The board, and whatever on it looks other than usual."""

    board: tuple[Diagonal, ...]
    empty_tint: str
    cursor: Cell | None = None
    tints: dict[Cell, str] = field(default_factory=dict)
    inks: dict[Cell, Ink] = field(default_factory=dict)
    ghosts: dict[Cell, tuple[Diagonal, int]] = field(default_factory=dict)  # with its number
    badges: dict[Point, Badge] = field(default_factory=dict)
    dots: dict[Point, str] = field(default_factory=dict)
    links: dict[Link, str] = field(default_factory=dict)


def _differing(ours: dict[Any, Any], theirs: dict[Any, Any]) -> set[Any]:
    return set() if ours == theirs else {key for key, _ in ours.items() ^ theirs.items()}


@dataclass(frozen=True)
class Lattice(Widget):
    puzzle: Puzzle
    picture: Picture
    side: int  # of a cell, in pixels
    origin: tuple[int, int]  # the top left point, in pixels

    # Hashing a picture would cost more than finding its changes.
    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def changes_since(self, earlier: Widget) -> list[pygame.Rect] | None:
        if not isinstance(earlier, Lattice) or earlier._setting() != self._setting():
            return None
        new, old, grid, side = self.picture, earlier.picture, self.puzzle.grid, self.side
        cells = _differing(new.tints, old.tints) | _differing(new.inks, old.inks)
        cells |= _differing(new.ghosts, old.ghosts)
        cells.update(cell for link in _differing(new.links, old.links) for cell in link)
        if new.board != old.board:
            cells.update(cell for cell, own in enumerate(new.board) if own != old.board[cell])
        if new.empty_tint != old.empty_tint:
            cells.update(cell for cell, own in enumerate(new.board) if own == EMPTY)
        if new.cursor != old.cursor:
            cells.update(cell for cell in (new.cursor, old.cursor) if cell is not None)
        points = _differing(new.badges, old.badges) | _differing(new.dots, old.dots)
        spill, radius = side // 5 + 3, side * 2 // 3 + 3
        return [
            pygame.Rect(*self._pixel(*grid.cell_xy(cell)), side, side).inflate(2 * spill, 2 * spill)
            for cell in cells
        ] + [
            pygame.Rect(*self._pixel(*grid.point_xy(point)), 0, 0).inflate(2 * radius, 2 * radius)
            for point in points
        ]

    def _setting(self) -> tuple[object, ...]:
        return self.box, self.clip, self.side, self.origin, self.puzzle

    def _pixel(self, x: int, y: int) -> tuple[int, int]:
        return self.origin[0] + x * self.side, self.origin[1] + y * self.side

    def draw(self, painter: Painter) -> None:
        patch = painter.surface.get_clip().clip(painter.rect(self.box.inset(2)))
        painter.surface.set_clip(patch)
        (left, top), side = self.origin, self.side
        columns = self._span(patch.left - left, patch.right - left, self.puzzle.columns)
        rows = self._span(patch.top - top, patch.bottom - top, self.puzzle.rows)
        cells = [
            (y * self.puzzle.columns + x, left + x * side, top + y * side)
            for y in rows
            for x in columns
        ]
        if cells:
            self._draw_ground(painter, cells, columns, rows)
            self._draw_diagonals(painter, cells)
            self._draw_ghosts(painter)
            self._draw_points(painter, columns, rows)
            self._draw_links(painter)

    def _span(self, start: int, end: int, count: int) -> range:
        """The cells between two pixels, and those whose pieces reach in."""
        spill = self.side * 2 // 3 + 3
        return range(
            max((start - spill) // self.side, 0), min((end + spill) // self.side + 1, count)
        )

    def _draw_ground(
        self, painter: Painter, cells: list[tuple[Cell, int, int]], columns: range, rows: range
    ) -> None:
        picture, side = self.picture, self.side
        for cell, x, y in cells:
            tint = picture.tints.get(cell) or (picture.board[cell] == EMPTY and picture.empty_tint)
            if tint:
                painter.fill(tint, pygame.Rect(x, y, side, side))
        width = 2 * max(1, round(side / 110)) if side > 56 else 1
        left, top = (each - width // 2 for each in self._pixel(columns.start, rows.start))
        across, down = len(columns) * side, len(rows) * side
        for x in range(left, left + across + 1, side):
            painter.fill(painter.theme.grid, pygame.Rect(x, top, width, down + width))
        for y in range(top, top + down + 1, side):
            painter.fill(painter.theme.grid, pygame.Rect(left, y, across + width, width))

    def _draw_diagonals(self, painter: Painter, cells: list[tuple[Cell, int, int]]) -> None:
        picture, side, usual = self.picture, self.side, Ink(painter.theme.ink)
        glows, lines = [], []
        for cell, x, y in cells:
            if cell == picture.cursor:
                cursor = pieces.cursor_sprite(side, painter.scale, painter.theme.pencil)
                glows.append((cursor, x, y))
            if diagonal := picture.board[cell]:
                ink = picture.inks.get(cell, usual)
                if ink.glow:
                    glow = Ink(ink.glow, swell=2.5)
                    glows.append(
                        (pieces.diagonal_sprite(side, painter.scale, diagonal, glow), x, y)
                    )
                lines.append((pieces.diagonal_sprite(side, painter.scale, diagonal, ink), x, y))
        for sprite, x, y in glows + lines:
            spill = (sprite.width - side) // 2
            painter.surface.blit(sprite, (x - spill, y - spill))

    def _draw_links(self, painter: Painter) -> None:
        diameter = 2 * round(pieces.number_diameter(self.side, painter.scale) * 0.28)
        for link, colour in sorted(self.picture.links.items()):
            (x1, y1), (x2, y2) = centres = list(map(self._centre, link))
            span = (0, 0)
            if self.puzzle.grid.share_a_side(*link):
                centres, span = [((x1 + x2) // 2, (y1 + y2) // 2)], ((x2 - x1) // 6, (y2 - y1) // 6)
            sprite = pieces.link_sprite(diameter, span, colour, painter.theme.card)
            for centre in centres:
                blit_centred(painter.surface, sprite, *centre)

    def _draw_points(self, painter: Painter, columns: range, rows: range) -> None:
        theme, picture, clues = painter.theme, self.picture, self.puzzle.clues
        usual = Badge(theme.ink, theme.card, theme.ink)
        diameter = pieces.number_diameter(self.side, painter.scale)
        for y in range(rows.start, rows.stop + 1):
            for x in range(columns.start, columns.stop + 1):
                point = y * (self.puzzle.columns + 1) + x
                if clues[point] != NO_CLUE:
                    badge = picture.badges.get(point, usual)
                    sprite = pieces.number_sprite(diameter, clues[point], badge)
                elif point in picture.dots:
                    sprite = disc(2 * round(diameter * 0.28), picture.dots[point])
                else:
                    continue
                blit_centred(painter.surface, sprite, *self._pixel(x, y))

    def _draw_ghosts(self, painter: Painter) -> None:
        for cell, (diagonal, number) in sorted(self.picture.ghosts.items()):
            colours = painter.theme.pencil, painter.theme.card
            sprite = pieces.ghost_sprite(self.side, painter.scale, diagonal, number, *colours)
            blit_centred(painter.surface, sprite, *self._centre(cell))

    def _centre(self, cell: Cell) -> tuple[int, int]:
        x, y = self._pixel(*self.puzzle.grid.cell_xy(cell))
        return x + self.side // 2, y + self.side // 2
