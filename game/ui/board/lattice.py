"""The board as a widget: a picture of it, drawn a patch at a time."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Final, TypeAlias

import pygame

from game.core.grid import EMPTY, Cell, CellPair, Diagonal, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.ribbons import Triangle
from game.ui.board import pieces
from game.ui.board.pieces import Badge, Ink, Plate
from game.ui.toolkit.mosaic import cell_tile
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import blit_centred, disc
from game.ui.toolkit.widgets import Widget

LARGEST_TILE: Final = 110  # pixels; larger ones, for every two colours, would overflow the cache
Placing: TypeAlias = tuple[pygame.Surface, tuple[int, int]]
_place = itemgetter(1)


@dataclass(eq=False)
class Picture:
    """The board, and whatever on it looks other than usual."""

    board: tuple[Diagonal, ...]
    ground: str
    empty_tint: str
    line: str
    cursor: Cell | None = None
    halves: dict[Triangle, str] = field(default_factory=dict)
    tints: dict[Cell, str] = field(default_factory=dict)  # over its halves
    frames: dict[Cell, str] = field(default_factory=dict)
    inks: dict[Cell, Ink] = field(default_factory=dict)
    ghosts: dict[tuple[Cell, Diagonal], Ink] = field(default_factory=dict)  # not on the board
    badges: dict[Point, Badge] = field(default_factory=dict)
    plates: dict[Point, Plate] = field(default_factory=dict)
    links: dict[CellPair, str] = field(default_factory=dict)
    point_cursor: Point | None = None
    pins: str = ""  # the colour of a dot under each point


def _differing(ours: dict[Any, Any], theirs: dict[Any, Any]) -> set[Any]:
    return set() if ours == theirs else {key for key, _ in ours.items() ^ theirs.items()}


@dataclass(frozen=True)
class Lattice(Widget):
    """Never equal to another, as no two pictures are: comparing them is for `changes_since`."""

    puzzle: Puzzle
    picture: Picture
    side: int  # of a cell, in pixels
    origin: tuple[int, int]  # the top left point, in pixels
    upside_down: bool = False  # its numbers, for a player who sits opposite

    def changes_since(self, earlier: Widget, painter: Painter) -> list[pygame.Rect] | None:
        if not isinstance(earlier, Lattice) or earlier._setting() != self._setting():
            return None
        new, old, grid, side = self.picture, earlier.picture, self.puzzle.grid, self.side
        cells = _differing(new.tints, old.tints) | _differing(new.inks, old.inks)
        cells |= _differing(new.frames, old.frames)
        cells.update(triangle // 2 for triangle in _differing(new.halves, old.halves))
        cells.update(cell for cell, _ in _differing(new.ghosts, old.ghosts))
        cells.update(cell for link in _differing(new.links, old.links) for cell in link)
        if new.board != old.board:
            cells.update(cell for cell, own in enumerate(new.board) if own != old.board[cell])
        if new.empty_tint != old.empty_tint:
            cells.update(cell for cell, diagonal in enumerate(new.board) if diagonal == EMPTY)
        if new.cursor != old.cursor:
            cells.update(cell for cell in (new.cursor, old.cursor) if cell is not None)
        points = _differing(new.badges, old.badges) | _differing(new.plates, old.plates)
        if self.puzzle != earlier.puzzle:
            clues = enumerate(zip(self.puzzle.clues, earlier.puzzle.clues, strict=True))
            points.update(point for point, (now, before) in clues if now != before)
        if new.point_cursor != old.point_cursor:
            points.update(each for each in (new.point_cursor, old.point_cursor) if each is not None)
        squares = (pygame.Rect(self._pixel(*grid.cell_xy(cell)), (side, side)) for cell in cells)
        dots = (pygame.Rect(self._pixel(*grid.point_xy(point)), (0, 0)) for point in points)
        spill, reach = 2 * self._spill, 2 * self._badge_reach
        changes = [square.inflate(spill, spill) for square in squares]
        return changes + [dot.inflate(reach, reach) for dot in dots]

    def solid_part(self, painter: Painter) -> pygame.Rect | None:
        width, height = self.puzzle.columns * self.side, self.puzzle.rows * self.side
        cells = pygame.Rect(self.origin, (width, height))
        return None if self.clip else cells.clip(painter.rect(self.box.inset(2)))

    def _setting(self) -> tuple[object, ...]:
        place = self.box, self.clip, self.side, self.origin, self.upside_down
        return place, self.puzzle.columns, self.puzzle.rows, self.picture.line, self.picture.pins

    def _pixel(self, x: int, y: int) -> tuple[int, int]:
        return self.origin[0] + x * self.side, self.origin[1] + y * self.side

    def draw(self, painter: Painter) -> None:
        patch = painter.surface.get_clip().clip(painter.rect(self.box.inset(2)))
        painter.surface.set_clip(patch)
        (left, top), side = self.origin, self.side
        near = patch.inflate(2 * self._spill, 2 * self._spill).move(-left, -top)
        columns = range(max(near.left // side, 0), min(near.right // side + 1, self.puzzle.columns))
        rows = range(max(near.top // side, 0), min(near.bottom // side + 1, self.puzzle.rows))
        cells = [
            (y * self.puzzle.columns + x, left + x * side, top + y * side)
            for y in rows
            for x in columns
        ]
        if cells:
            self._draw_ground(painter, cells, columns, rows)
            self._draw_pins(painter, columns, rows)
            self._draw_diagonals(painter, cells)
        self._draw_points(painter, patch.move(-left, -top))
        self._draw_links(painter)

    @property
    def _spill(self) -> int:
        """How far a diagonal, with its glow, may reach out of its cell."""
        return self.side // 5 + 3

    @property
    def _badge_reach(self) -> int:
        return self.side * 2 // 3 + 3

    def _draw_ground(
        self, painter: Painter, cells: list[tuple[Cell, int, int]], columns: range, rows: range
    ) -> None:
        picture, side = self.picture, self.side
        fill, cut = painter.surface.fill, painter.surface.get_clip().clip
        line = pygame.Color(painter.theme.grid)
        board, half_of, tiles = picture.board, picture.halves.get, []
        for cell, _, _ in cells:
            usual = picture.ground if board[cell] else picture.empty_tint
            upper, lower = half_of(2 * cell, usual), half_of(2 * cell + 1, usual)
            if cell in picture.tints:
                upper = lower = picture.tints[cell]
            tiles.append((board[cell] if upper != lower else EMPTY, upper, lower))
        if side > LARGEST_TILE:
            for (diagonal, upper, lower), (_, x, y) in zip(tiles, cells, strict=True):
                painter.fill(lower, pygame.Rect(x, y, side, side))
                if diagonal:
                    painter.surface.blit(cell_tile(side, diagonal, upper, None), (x, y))
        else:
            sprites = {look: cell_tile(side, *look) for look in set(tiles)}
            painter.surface.fblits(
                [(sprites[look], (x, y)) for look, (_, x, y) in zip(tiles, cells, strict=True)]
            )
        width = max(2 if side > 100 else 1, round(min(painter.scale, side / 24)))
        left, top = (each - width // 2 for each in self._pixel(columns.start, rows.start))
        across, down = len(columns) * side, len(rows) * side
        for x in range(left, left + across + 1, side):
            fill(line, cut(x, top, width, down + width))
        for y in range(top, top + down + 1, side):
            fill(line, cut(left, y, across + width, width))
        for cell, x, y in cells if picture.frames else ():
            if colour := picture.frames.get(cell):
                for near in (-(width // 2), side - width // 2):
                    fill(colour, cut(x - width // 2, y + near, side + width, width))
                    fill(colour, cut(x + near, y - width // 2, width, side + width))

    def _draw_pins(self, painter: Painter, columns: range, rows: range) -> None:
        if not self.picture.pins:
            return
        radius = max(round(pieces.number_diameter(self.side, painter.scale) / 7), 1)
        pin, (left, top) = disc(2 * radius, self.picture.pins), self.origin
        painter.surface.fblits(
            (pin, (left + x * self.side - radius, top + y * self.side - radius))
            for y in range(rows.start, rows.stop + 1)
            for x in range(columns.start, columns.stop + 1)
        )

    def _draw_diagonals(self, painter: Painter, cells: list[tuple[Cell, int, int]]) -> None:
        picture, side, usual = self.picture, self.side, Ink(self.picture.line)
        under: list[Placing] = []
        ghosts: list[Placing] = []
        lines: dict[tuple[Diagonal, Ink], list[tuple[int, int]]] = {}
        for cell, x, y in cells:
            if cell == picture.cursor:
                cursor = pieces.cursor_sprite(side, painter.scale, painter.theme.pencil)
                under.append((cursor, (x, y)))
            if diagonal := picture.board[cell]:
                lines.setdefault((diagonal, picture.inks.get(cell, usual)), []).append((x, y))

        def placed(diagonal: Diagonal, ink: Ink, corners: list[tuple[int, int]]) -> list[Placing]:
            sprite = pieces.diagonal_sprite(side, painter.scale, diagonal, ink)
            spill = (sprite.width - side) // 2
            return [(sprite, (x - spill, y - spill)) for x, y in corners]

        def lay(diagonal: Diagonal, ink: Ink, corners: list[tuple[int, int]]) -> list[Placing]:
            if ink.glow:
                under.extend(placed(diagonal, Ink(ink.glow, swell=3.2), corners))
            return placed(diagonal, ink, corners)

        over = [each for look, corners in lines.items() for each in lay(*look, corners)]
        for (cell, diagonal), ink in picture.ghosts.items():
            ghosts += lay(diagonal, ink, [self._pixel(*self.puzzle.grid.cell_xy(cell))])
        # In an order of their own, so that overlaps come out the same in every patch.
        for layer in (under, ghosts, over):
            painter.surface.fblits(sorted(layer, key=_place))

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

    def _draw_points(self, painter: Painter, patch: pygame.Rect) -> None:
        """The patch is measured from the top left point."""
        theme, picture, puzzle, side = painter.theme, self.picture, self.puzzle, self.side
        usual = Badge(theme.ink, theme.card, theme.ink)
        diameter = pieces.number_diameter(side, painter.scale)
        near = patch.inflate(2 * self._badge_reach, 2 * self._badge_reach)
        columns = range(max(-(-near.left // side), 0), min(near.right // side, puzzle.columns) + 1)
        number_sprite = pieces.upside_down_number if self.upside_down else pieces.number_sprite
        sprites: dict[tuple[int, Badge], pygame.Surface] = {}
        placings: list[Placing] = []
        for point, plate in sorted(picture.plates.items()):
            reach = round(diameter * (0.32 if puzzle.clues[point] == NO_CLUE else 0.64))
            centre = self._pixel(*puzzle.grid.point_xy(point))
            blit_centred(painter.surface, pieces.plate_sprite(reach, plate), *centre)
        for y in range(max(-(-near.top // side), 0), min(near.bottom // side, puzzle.rows) + 1):
            for x in columns:
                point = y * (puzzle.columns + 1) + x
                if puzzle.clues[point] == NO_CLUE:
                    continue
                look = puzzle.clues[point], picture.badges.get(point, usual)
                if (sprite := sprites.get(look)) is None:
                    sprite = sprites[look] = number_sprite(diameter, *look)
                half = sprite.width // 2
                corner = self.origin[0] + x * side - half, self.origin[1] + y * side - half
                placings.append((sprite, corner))
        painter.surface.fblits(placings)
        if picture.point_cursor is not None:
            cursor = pieces.point_cursor_sprite(side, painter.scale, theme.pencil)
            centre = self._pixel(*puzzle.grid.point_xy(picture.point_cursor))
            blit_centred(painter.surface, cursor, *centre)

    def _centre(self, cell: Cell) -> tuple[int, int]:
        x, y = self._pixel(*self.puzzle.grid.cell_xy(cell))
        return x + self.side // 2, y + self.side // 2
