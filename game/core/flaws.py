"""Why a puzzle has no solution, where a glance can show it."""

from game.core.grid import Grid, Point
from game.core.puzzle import Puzzle


def simple_flaw(puzzle: Puzzle) -> str | None:
    """A plain reason why the puzzle has no solution, where a glance can show one."""
    grid = puzzle.grid
    for point, clue in enumerate(puzzle.clues):
        cells = len(grid.around[point])
        if clue > cells:
            place = (
                "in a corner, with only one cell"
                if cells == 1
                else "on an edge, with only two cells"
            )
            return f"the {clue} at {_where(grid, point)} is {place} to touch it"
        if clue == 0 and cells == 4:
            return f"the 0 at {_where(grid, point)} is not on the border, so a loop would ring it"
    for cell in range(grid.cell_count):
        demands: dict[bool, Point] = {}  # by whether the number demands a backslash here
        for place_in_cell, point in enumerate(grid.corners(cell)):
            if puzzle.clues[point] in (0, len(grid.around[point])):
                demands[(puzzle.clues[point] > 0) == (place_in_cell < 2)] = point
        if len(demands) == 2:
            first, second = sorted(demands.values())
            return (
                f"the {puzzle.clues[first]} at {_where(grid, first)} and the "
                f"{puzzle.clues[second]} at {_where(grid, second)} need opposite diagonals "
                "in one cell"
            )
    return None


def _where(grid: Grid, point: Point) -> str:
    x, y = grid.point_xy(point)
    return f"point {x + 1} of row {y + 1}"
