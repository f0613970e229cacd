"""What one press, hold or drag does to the cells. Places are in cells, from the top left point."""

import math
from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias

from game.core.grid import BACKSLASH, EMPTY, SLASH, Board, Cell, CellPair, Diagonal
from game.ui.toolkit.box import Spot

CellAt: TypeAlias = Callable[[int, int], Cell | None]  # None off the board, or out of view
_AROUND = [(i, j) for i in (-0.25, 0.25) for j in (-0.25, 0.25)]


def cycled(diagonal: Diagonal, backwards: bool) -> Diagonal:
    order = (EMPTY, SLASH, BACKSLASH) if backwards else (EMPTY, BACKSLASH, SLASH)
    return order[(order.index(diagonal) + 1) % 3]


def crossed(start: Spot, end: Spot, reach: float = 0.5) -> Iterator[tuple[int, int]]:
    """In order, the cells whose middle (the diamond within `reach` of the centre) a line enters."""
    (x1, y1), dx, dy = start, end[0] - start[0], end[1] - start[1]
    pieces = int(math.hypot(dx, dy) * 2) + 1
    spots = [(x1 + dx * piece / pieces, y1 + dy * piece / pieces) for piece in range(pieces + 1)]
    near = {(math.floor(x + i), math.floor(y + j)) for x, y in spots for i, j in _AROUND}
    for x, y in sorted(near, key=lambda xy: xy[0] * dx + xy[1] * dy):
        across, down = x + 0.5 - x1, y + 0.5 - y1
        # The taxicab distance is least at an end, or where the line passes the centre's axes.
        times = [0, 1, across / dx if dx else 0, down / dy if dy else 0]
        if any(abs(across - dx * t) + abs(down - dy * t) < reach for t in times if 0 <= t <= 1):
            yield x, y


class Paint:
    """A tap cycles a cell, a hold cycles it the other way, and a drag spreads the result."""

    is_aimed = False  # its direction has chosen the diagonal

    def __init__(self, board: Board, cell_at: CellAt, spot: Spot, backwards: bool):
        first = cell_at(math.floor(spot[0]), math.floor(spot[1]))
        self._cell_at = cell_at
        self._first = [] if first is None else [first]  # a stroke may start outside the border
        self._before = EMPTY if first is None else board[first]
        self._backwards = backwards
        self._spot = spot
        self._diagonal = cycled(self._before, backwards)
        self.edits: dict[Cell, Diagonal] = dict.fromkeys(self._first, self._diagonal)

    def hold(self) -> None:
        self._diagonal = cycled(self._before, not self._backwards)
        self.edits.update(dict.fromkeys(self._first, self._diagonal))

    def drag(self, spot: Spot) -> None:
        for x, y in crossed(self._spot, spot):
            if (cell := self._cell_at(x, y)) is not None:
                self.edits[cell] = self._diagonal
        self._spot = spot


class Stroke(Paint):
    """As Paint, but a drag that sets off at a slant draws the diagonals that it runs along."""

    STRIDE = 0.3  # the least travel that tells a direction

    _slanting: bool | None = None

    def drag(self, spot: Spot) -> None:
        dx, dy = spot[0] - self._spot[0], spot[1] - self._spot[1]
        slants = min(abs(dx), abs(dy)) > 0.4 * max(abs(dx), abs(dy))
        if self._slanting is False:
            if self._first:
                super().drag(spot)
        elif math.hypot(dx, dy) < self.STRIDE:
            return
        elif self._slanting is None:
            self._slanting = self.is_aimed = slants
            if slants:
                self.edits.clear()  # a stroke starts at a point, often in the wrong cell
            self.drag(spot)
        else:
            for x, y in crossed(self._spot, spot, reach=0.4) if slants else ():
                if (cell := self._cell_at(x, y)) is not None:
                    self.edits[cell] = BACKSLASH if dx * dy > 0 else SLASH
            self._spot = spot


class Flick(Paint):
    """As Paint, but a drag that ends up at a slant draws that diagonal, in one cell only."""

    LEAST, SURE = 16, 30  # its length in layout units; a tap can slide nearly as far as the second

    def __init__(
        self,
        board: Board,
        cell_at: CellAt,
        spot: Spot,
        backwards: bool,
        side: float,
        fixed: Collection[Cell],
    ):
        super().__init__(board, cell_at, spot, backwards)
        self._fixed, self._start, self._side = fixed, spot, side
        self._painted = self.edits

    def drag(self, spot: Spot) -> None:
        self.edits = self._painted
        if self._first:
            super().drag(spot)
        dx, dy = spot[0] - self._start[0], spot[1] - self._start[1]
        length, slant = math.hypot(dx, dy) * self._side, sorted((abs(dx), abs(dy)))
        is_flick = length >= self.LEAST and slant[0] > slant[1] / 4
        self.is_aimed = is_flick and length >= self.SURE
        if is_flick:
            passed = (self._cell_at(x, y) for x, y in crossed(self._start, spot, reach=0.35))
            cells = [c for c in passed if c is not None and c not in self._fixed] or self._first
            self.edits = dict.fromkeys(cells[:1], BACKSLASH if dx * dy > 0 else SLASH)


class Pencil:
    """A tap toggles the mark on the nearest side; a drag toggles those on the sides it crosses."""

    def __init__(self, cell_at: CellAt, spot: Spot) -> None:
        self._cell_at = cell_at
        self._spot = spot
        x, y = self._last = math.floor(spot[0]), math.floor(spot[1])
        sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        sides.sort(key=lambda xy: math.dist(spot, (xy[0] + 0.5, xy[1] + 0.5)))
        self.links = set([link for side in sides if (link := self._link(side))][:1])
        self._left_first_cell = False

    def drag(self, spot: Spot) -> None:
        for place in crossed(self._spot, spot):
            if link := self._link(place):
                self.links = (self.links if self._left_first_cell else set()) | {link}
                self._left_first_cell = True
            self._last = place
        self._spot = spot

    def _link(self, place: tuple[int, int]) -> CellPair | None:
        first, second = self._cell_at(*self._last), self._cell_at(*place)
        if first is None or second is None or math.dist(place, self._last) != 1:
            return None
        return min(first, second), max(first, second)
