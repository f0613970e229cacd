"""Where the lattice sits in its card, zoomed or not. Cells are a whole number of pixels."""

import math
from collections.abc import Collection
from typing import Final

from game.core.grid import Cell, Grid, Point
from game.ui.toolkit.box import TARGET, Box, Spot, clamp

SMALL_CELL: Final = 28  # under this, a finger needs zoom
LARGEST_FIT: Final = 150
LARGEST_ZOOM: Final = 72
RIM: Final = 0.36  # cells' worth of room outside the border, for its numbers
PADDING: Final = 3
MISS: Final = 6
READABLE_CELL: Final = SMALL_CELL * 0.55
BUTTON_STRIP: Final = TARGET + 4  # under a zoomed board, for its own two buttons


class Viewport:
    largest_fit: float = LARGEST_FIT

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._zoom = 1.0
        self._middle: Spot = (grid.columns / 2, grid.rows / 2)  # in cells
        self.place(Box(0, 0, 300, 300), 1.0)

    def place(self, room: Box, scale: float) -> None:
        self._room, self._scale = room, scale
        window = self._window = room._replace(h=max(room.h - BUTTON_STRIP, 1))  # while zoomed
        across, down = self._grid.columns + 2 * RIM, self._grid.rows + 2 * RIM
        inner = room.inset(PADDING)
        self._fitted = clamp(min(inner.w / across, inner.h / down), 1 / scale, self.largest_fit)
        self.zoomable = self._fitted < SMALL_CELL
        self._zoom = clamp(self._zoom, 1, LARGEST_ZOOM / self._fitted) if self.zoomable else 1
        self.cell_pixels = max(1, int(self._fitted * self._zoom * scale))
        cell = self._cell = self.cell_pixels / scale
        self.card = window
        if not self.zoomed:
            rim = 2 * (PADDING + cell * 0.06)
            width, height = across * cell + rim, down * cell + rim
            self.card = room.middle(min(width, room.w), min(height, room.h))
        x = _within(self._middle[0], self._grid.columns, window.w / cell / 2 - 2 * RIM)
        y = _within(self._middle[1], self._grid.rows, window.h / cell / 2 - 2 * RIM)
        self._middle = (x, y) if self.zoomed else (self._grid.columns / 2, self._grid.rows / 2)
        left = self.card.centre[0] - self._middle[0] * cell
        top = self.card.centre[1] - self._middle[1] * cell
        self.origin = round(left * scale), round(top * scale)

    @property
    def zoomed(self) -> bool:
        return self._zoom > 1.001

    def in_cells(self, spot: Spot) -> Spot:
        x, y = spot[0] * self._scale - self.origin[0], spot[1] * self._scale - self.origin[1]
        return x / self.cell_pixels, y / self.cell_pixels

    def box_of(self, x: int, y: int) -> Box:
        left, top = self.origin[0] / self._scale, self.origin[1] / self._scale
        return Box(left + x * self._cell, top + y * self._cell, self._cell, self._cell)

    def box_of_cell(self, cell: Cell) -> Box:
        return self.box_of(*self._grid.cell_xy(cell))

    def cell_at(self, x: int, y: int) -> Cell | None:
        """None off the board, or out of view."""
        if not (0 <= x < self._grid.columns and 0 <= y < self._grid.rows):
            return None
        in_view = self.card.inset(-self._cell / 2).holds(self.box_of(x, y).centre)
        return self._grid.cell_at(x, y) if in_view else None

    def cell_under(self, spot: Spot) -> Cell | None:
        x, y = self.in_cells(spot)
        return self.cell_at(math.floor(x), math.floor(y)) if self.card.holds(spot) else None

    def point_near(self, spot: Spot) -> Point | None:
        """A finger may miss the card a little, as it does when it aims at the border."""
        x, y = (math.floor(each + 0.5) for each in self.in_cells(spot))
        is_on_board = 0 <= x <= self._grid.columns and 0 <= y <= self._grid.rows
        in_view = is_on_board and self.card.holds(self.box_of(x, y)[:2])
        return self._grid.point_at(x, y) if in_view and self.card.inset(-MISS).holds(spot) else None

    def is_on_lattice(self, spot: Spot) -> bool:
        """On a cell, or on the outer half of a point of the border."""
        x, y = self.in_cells(spot)
        reach = Box(0, 0, self._grid.columns, self._grid.rows).inset(-RIM)
        return reach.holds((x, y)) and self.card.holds(spot)

    def pinch(self, start: Spot, end: Spot, factor: float) -> None:
        """Zoom, and bring what was at `start` to `end`."""
        (x, y), (across, down) = self.card.centre, self._middle
        held = across + (start[0] - x) / self._cell, down + (start[1] - y) / self._cell
        self._zoom *= factor
        self.place(self._room, self._scale)
        x, y = self.card.centre
        self._middle = held[0] - (end[0] - x) / self._cell, held[1] - (end[1] - y) / self._cell
        self.place(self._room, self._scale)

    def fit(self) -> None:
        self._zoom = 1
        self.place(self._room, self._scale)

    def follow(self, cell: Cell, readable: bool = False) -> None:
        """Bring a cell and its neighbours into view, zooming in if they must be read."""
        x, y = self._grid.cell_xy(cell)
        if readable and self._cell < READABLE_CELL:
            self._zoom = SMALL_CELL / self._fitted
            self._middle = (x + 0.5, y + 0.5)
        slack_x = max(self._window.w / self._cell / 2 - 3, 0)
        slack_y = max(self._window.h / self._cell / 2 - 3, 0)
        self._pan_within(x + 0.5 - slack_x, x + 0.5 + slack_x, y + 0.5 - slack_y, y + 0.5 + slack_y)

    def take_in(self, points: Collection[Point]) -> None:
        """Show them all: as readably as can be, moving little."""
        xs, ys = zip(*map(self._grid.point_xy, points), strict=True)
        left, right, top, bottom = min(xs) - 0.6, max(xs) + 0.6, min(ys) - 0.6, max(ys) + 0.6
        room = self._window
        wanted = self._cell if self._cell >= READABLE_CELL else SMALL_CELL
        cell = min(wanted, room.w / (right - left), room.h / (bottom - top))
        if not self.zoomed:
            self._middle = (left + right) / 2, (top + bottom) / 2
        if cell != self._cell:
            self._zoom = cell / self._fitted
        across, down = room.w / cell / 2, room.h / cell / 2
        self._pan_within(right - across, left + across, bottom - down, top + down)

    def _pan_within(self, left: float, right: float, top: float, bottom: float) -> None:
        """Move as little as brings the middle of the view between these."""
        self._middle = clamp(self._middle[0], left, right), clamp(self._middle[1], top, bottom)
        self.place(self._room, self._scale)


def _within(middle: float, length: int, half_view: float) -> float:
    return length / 2 if 2 * half_view >= length else clamp(middle, half_view, length - half_view)
