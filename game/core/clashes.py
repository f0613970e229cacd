"""What breaks the rules on a board as it stands."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Final, NamedTuple

from game.core.grid import BACKSLASH, EMPTY, Board, Cell, Grid, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.ribbons import reaches_border

FEW_CHANGES: Final = 12


class Clashes(NamedTuple):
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
    drawn = (cell for cell, diagonal in enumerate(board) if diagonal != EMPTY)
    return frozenset(cell for cell in drawn if find(cell) != find(cell + columns))


def find_clashes(puzzle: Puzzle, board: Board) -> Clashes:
    broken = (point for point in puzzle.numbered if number_clashes(puzzle, board, point))
    return Clashes(frozenset(broken), loop_cells(puzzle.grid, board))


def updated_clashes(
    puzzle: Puzzle, board: Board, before: Clashes, changed: Collection[Cell]
) -> Clashes:
    """The same as `find_clashes`, but quick where a few cells have changed."""
    grid = puzzle.grid
    near = {point for cell in changed for point in grid.corners(cell)}
    points = before.points - near | {p for p in near if number_clashes(puzzle, board, p)}
    if len(changed) > FEW_CHANGES:
        return Clashes(points, loop_cells(grid, board))
    # Only a diagonal in a region beside a change can have joined or left a loop.
    on_loop = set(before.cells).difference(changed)
    walked: set[tuple[Cell, Point]] = set()
    for cell in changed:
        if cell in before.cells or _may_close_a_loop(grid, board, cell):
            for point in grid.corners(cell):
                for first, toward in grid.around[point]:
                    if board[first] == toward and (first, point) not in walked:
                        outline = _outline(grid, board, first, point)
                        walked.update(outline)
                        passes = Counter(each for each, _ in outline)
                        on_loop.difference_update(passes)
                        on_loop.update(each for each, count in passes.items() if count == 1)
    return Clashes(points, frozenset(on_loop))


def _may_close_a_loop(grid: Grid, board: Board, cell: Cell) -> bool:
    ends = grid.ends[board[cell]][cell] if board[cell] != EMPTY else None
    if ends is None or any(tally(grid, board, point)[0] < 2 for point in ends):
        return False
    return not all(reaches_border(grid, board, 2 * cell + half) for half in (0, 1))


def _outline(grid: Grid, board: Board, cell: Cell, point: Point) -> list[tuple[Cell, Point]]:
    """Walk along diagonals, always taking the next one clockwise, until back at the start.

    Each step is a cell and the point it is entered from. The walk runs down both sides of any
    diagonal that is not on a loop, and down one side only of a diagonal that is.
    """
    steps = [(cell, point)]
    while True:
        upper, lower = grid.ends[board[cell]][cell]
        point = upper + lower - point
        ring = grid.around[point]
        if len(ring) == 4:
            ring = [ring[0], ring[1], ring[3], ring[2]]
        touching = [each for each, toward in ring if board[each] == toward]
        cell = touching[(touching.index(cell) + 1) % len(touching)]
        if (cell, point) == steps[0]:
            return steps
        steps.append((cell, point))


def is_solved(puzzle: Puzzle, board: Board) -> bool:
    return EMPTY not in board and _has_no_clash(puzzle, tuple(board))


@lru_cache(maxsize=2)
def _has_no_clash(puzzle: Puzzle, board: Board) -> bool:
    """Kept, since the frame of a win asks several times."""
    return not find_clashes(puzzle, board)
