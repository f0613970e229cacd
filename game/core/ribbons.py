"""Ribbons: the paths of triangles between the diagonals, each from border to border.

A diagonal cuts its cell into two triangles: `2 * cell` has the cell's top side, and `2 * cell + 1`
its bottom. Inside a loop a path meets no border, and comes back to its start: that is a ring.
"""

import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import BACKSLASH, EMPTY, SLASH, Board, Cell, Diagonal, Grid, grid_of

Triangle: TypeAlias = int

COLOURS: Final = 5  # in a palette
STRONG_COLOURS: Final = 3  # the first ones; in a paler one, the longest ribbon looks washed out


class Ribbon(NamedTuple):
    triangles: tuple[Triangle, ...]  # in order along it
    is_ring: bool = False


class Mosaic(NamedTuple):
    """A board with its closed ribbons coloured."""

    columns: int
    board: tuple[Diagonal, ...]
    palette: int | None  # any number, counted round the palettes; None for a game in progress

    @classmethod
    def of(cls, columns: int, board: Board, palette: int | None = None) -> "Mosaic":
        palette = _seed(board) // STRONG_COLOURS if palette is None else palette
        return cls(columns, tuple(board), None if EMPTY in board else palette)

    @property
    def rows(self) -> int:
        return len(self.board) // self.columns


def _seed(board: Board) -> int:
    return zlib.crc32(bytes(board))


def _walk(grid: Grid, board: Board, start: Triangle, sideways: bool) -> tuple[list[Triangle], bool]:
    """The triangles after this one, leaving by one of its sides; False if an empty cell ends it."""
    columns, path, triangle = grid.columns, list[Triangle](), start
    while True:
        cell, is_lower = triangle >> 1, triangle & 1
        if sideways:
            is_rightward = (board[cell] == BACKSLASH) != is_lower
            if cell % columns == (columns - 1 if is_rightward else 0):
                return path, True
            cell += 1 if is_rightward else -1
            triangle = 2 * cell + ((board[cell] == BACKSLASH) == is_rightward)
        else:
            cell += columns if is_lower else -columns
            if not 0 <= cell < grid.cell_count:
                return path, True
            triangle = 2 * cell + 1 - is_lower
        if board[cell] == EMPTY:
            return path, False
        path.append(triangle)
        if triangle == start:
            return path, True
        sideways = not sideways


def closed_ribbons(grid: Grid, board: Board, cells: Iterable[Cell]) -> Iterator[Ribbon]:
    """The ribbons and rings through these cells that meet no empty cell."""
    seen: set[Triangle] = set()
    for start in (2 * cell + half for cell in cells if board[cell] for half in (0, 1)):
        if start in seen:
            continue
        ahead, is_closed = _walk(grid, board, start, sideways=True)
        seen.update(ahead)
        if ahead[-1:] == [start]:
            yield Ribbon(tuple(ahead), is_ring=True)
        elif is_closed:
            behind, is_closed = _walk(grid, board, start, sideways=False)
            seen.update(behind)
            if is_closed:
                yield Ribbon((*reversed(behind), start, *ahead))


def reaches_border(grid: Grid, board: Board, start: Triangle) -> bool:
    """Whether its ribbon does, one way or the other, before any empty cell."""
    walks = (_walk(grid, board, start, sideways) for sideways in (True, False))
    return any(is_closed and path[-1:] != [start] for path, is_closed in walks)


def free_colour(ribbon: Ribbon, colours: Mapping[Triangle, int], used: Counter[int]) -> int:
    """The least used colour that no neighbour has. A neighbour lies across a diagonal."""
    beside = {colours.get(triangle ^ 1) for triangle in ribbon.triangles}
    return min(range(COLOURS), key=lambda colour: (colour in beside, used[colour]))


@lru_cache(maxsize=8)
def colours_of(mosaic: Mosaic) -> dict[Triangle, int]:
    """The longest ribbon goes first. The board decides its colour, so that mosaics differ."""
    grid, board = grid_of(mosaic.columns, mosaic.rows), mosaic.board
    ribbons = closed_ribbons(grid, board, range(grid.cell_count))
    colours: dict[Triangle, int] = {}
    used = Counter[int]()
    for ribbon in sorted(ribbons, key=lambda ribbon: -len(ribbon.triangles)):
        colour = free_colour(ribbon, colours, used) if colours else _seed(board) % STRONG_COLOURS
        colours.update(dict.fromkeys(ribbon.triangles, colour))
        used[colour] += len(ribbon.triangles)
    return colours


def enclosed(grid: Grid, board: Board, on_loops: Collection[Cell]) -> list[Triangle]:
    """What the loops enclose, both halves of an empty cell included.

    It floods in from the border, all cells at once, since a drag asks in every frame. Each set is
    a number with a bit for each point: the cell below and right of it, or that cell's top or left.
    """
    columns, down = grid.columns, grid.columns + 1
    row, foot = (1 << columns) - 1, down * grid.rows
    first_column = sum(1 << point for point in range(0, foot, down))
    walls = {BACKSLASH: 0, SLASH: 0}
    for cell in on_loops:
        walls[board[cell]] |= 1 << (cell + cell // columns)
    cells = row * first_column
    no_slash, no_backslash = cells ^ walls[SLASH], cells ^ walls[BACKSLASH]
    tops, lefts, before = row | row << foot, first_column | first_column << columns, (0, 0)
    while (tops, lefts) != before:
        before, bottoms, rights = (tops, lefts), tops >> down, lefts >> 1
        top_right, bottom_left = (tops | rights) & no_slash, (bottoms | lefts) & no_slash
        top_left, bottom_right = (tops | lefts) & no_backslash, (bottoms | rights) & no_backslash
        tops |= top_left | top_right | (bottom_left | bottom_right) << down
        lefts |= top_left | bottom_left | (top_right | bottom_right) << 1
    triangles, dry = [], cells & ~tops
    while dry:
        point = dry.bit_length() - 1
        cell = point - point // down
        triangles += [2 * cell, 2 * (cell - columns) + 1]  # on both sides of that top
        dry ^= 1 << point
    return triangles
