"""What breaks the rules on a board as it stands."""

from dataclasses import dataclass

from game.core.grid import BACKSLASH, EMPTY, Board, Cell, Grid, Point
from game.core.puzzle import NO_CLUE, Puzzle


@dataclass(frozen=True)
class Clashes:
    points: frozenset[Point] = frozenset()  # numbers that can no longer be met
    cells: frozenset[Cell] = frozenset()  # diagonals that lie on a loop

    def __bool__(self) -> bool:
        return bool(self.points or self.cells)


def tally(grid: Grid, board: Board, point: Point) -> tuple[int, int]:
    """How many diagonals touch a point, and how many of its cells are empty."""
    touching = empty = 0
    for cell, toward in grid.around[point]:
        if board[cell] == toward:
            touching += 1
        elif board[cell] == EMPTY:
            empty += 1
    return touching, empty


def number_clashes(puzzle: Puzzle, board: Board, point: Point) -> bool:
    clue = puzzle.clues[point]
    if clue == NO_CLUE:
        return False
    touching, empty = tally(puzzle.grid, board, point)
    return not touching <= clue <= touching + empty


def loop_cells(grid: Grid, board: Board) -> frozenset[Cell]:
    """The diagonals on a loop: those whose two sides are separate regions of the plane.

    A tail, or a path between two loops, has the same region on both sides. Regions are found
    by joining cell sides; a diagonal splits its cell into two triangles of two sides each.
    """
    columns = grid.columns
    upright = grid.cell_count + columns  # level sides come first, then upright ones
    outside = upright + grid.cell_count + grid.rows
    region = list(range(outside + 1))
    for x in range(columns):
        region[x] = region[grid.cell_count + x] = outside
    for y in range(grid.rows):
        region[upright + y * (columns + 1)] = outside
        region[upright + y * (columns + 1) + columns] = outside

    def find(side: int) -> int:
        while region[side] != side:
            region[side] = region[region[side]]
            side = region[side]
        return side

    for cell, diagonal in enumerate(board):
        top, bottom, left = cell, cell + columns, upright + cell + cell // columns
        beside_top, beside_bottom = (left + 1, left) if diagonal == BACKSLASH else (left, left + 1)
        region[find(beside_top)] = find(top)
        region[find(bottom)] = find(beside_bottom)
        if diagonal == EMPTY:
            region[find(bottom)] = find(top)
    return frozenset(
        cell
        for cell, diagonal in enumerate(board)
        if diagonal != EMPTY and find(cell) != find(cell + columns)
    )


def find_clashes(puzzle: Puzzle, board: Board) -> Clashes:
    points = range(len(puzzle.clues))
    return Clashes(
        frozenset(point for point in points if number_clashes(puzzle, board, point)),
        loop_cells(puzzle.grid, board),
    )


def is_solved(puzzle: Puzzle, board: Board) -> bool:
    return EMPTY not in board and not find_clashes(puzzle, board)
