"""Vocabulary and geometry. Cells and points are indices in reading order."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeAlias

Cell: TypeAlias = int
Point: TypeAlias = int
Diagonal: TypeAlias = int
Board: TypeAlias = Sequence[Diagonal]
CellPair: TypeAlias = tuple[Cell, Cell]  # two cells that slant alike, the lower index first

EMPTY: Final = 0
BACKSLASH: Final = 1
SLASH: Final = 2
SYMBOLS: Final = ".\\/"  # indexed by Diagonal


def opposite(diagonal: Diagonal) -> Diagonal:
    return BACKSLASH + SLASH - diagonal


def differences(board: Board, solution: Board) -> list[Cell]:
    return [cell for cell, diagonal in enumerate(board) if diagonal and diagonal != solution[cell]]


class Grid:
    """What touches what on a board of one size. Get one from `grid_of`."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.cell_count = columns * rows
        self.point_count = (columns + 1) * (rows + 1)
        # ends[diagonal][cell]: the two points that this diagonal joins, upper one first.
        self.ends: tuple[list[tuple[Point, Point]], ...] = ([], [], [])
        # around[point]: its cells in reading order, each with the diagonal that touches the point.
        self.around: list[list[tuple[Cell, Diagonal]]] = [[] for _ in range(self.point_count)]
        for cell in range(self.cell_count):
            top_left = cell + cell // columns
            bottom_left = top_left + columns + 1
            self.ends[BACKSLASH].append((top_left, bottom_left + 1))
            self.ends[SLASH].append((top_left + 1, bottom_left))
            for diagonal in (BACKSLASH, SLASH):
                for point in self.ends[diagonal][cell]:
                    self.around[point].append((cell, diagonal))
        self.on_border = [len(cells) < 4 for cells in self.around]

    def cell_at(self, x: int, y: int) -> Cell:
        return y * self.columns + x

    def point_at(self, x: int, y: int) -> Point:
        return y * (self.columns + 1) + x

    def cell_xy(self, cell: Cell) -> tuple[int, int]:
        return cell % self.columns, cell // self.columns

    def point_xy(self, point: Point) -> tuple[int, int]:
        return point % (self.columns + 1), point // (self.columns + 1)

    def corners(self, cell: Cell) -> tuple[Point, Point, Point, Point]:
        return (*self.ends[BACKSLASH][cell], *self.ends[SLASH][cell])

    def share_a_side(self, first: Cell, second: Cell) -> bool:
        (x1, y1), (x2, y2) = self.cell_xy(first), self.cell_xy(second)
        return abs(x1 - x2) + abs(y1 - y2) == 1


@lru_cache(maxsize=24)
def grid_of(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)
