"""Why a puzzle has no solution, where a glance can show it."""

from game.core.grid import Point
from game.core.puzzle import Puzzle
from game.text import phrase, tr


def simple_flaw(puzzle: Puzzle) -> str | None:
    grid = puzzle.grid
    for point, clue in enumerate(puzzle.clues):
        cells = len(grid.around[point])
        if clue > cells == 1:
            flaw = phrase("{number} is in a corner, with only one cell to touch it")
        elif clue > cells:
            flaw = phrase("{number} is on an edge, with only two cells to touch it")
        elif clue == 0 and cells == 4:
            flaw = phrase("{number} is not on the border, so a loop would ring it")
        else:
            continue
        return tr(flaw, number=_name(puzzle, point))
    for cell in range(grid.cell_count):
        demands: dict[bool, Point] = {}  # by whether the number demands a backslash here
        for place_in_cell, point in enumerate(grid.corners(cell)):
            if puzzle.clues[point] in (0, len(grid.around[point])):
                demands[(puzzle.clues[point] > 0) == (place_in_cell < 2)] = point
        if len(demands) == 2:
            first, second = (_name(puzzle, point) for point in sorted(demands.values()))
            flaw = phrase("{first} and {second} need opposite diagonals in one cell")
            return tr(flaw, first=first, second=second)
    return None


def _name(puzzle: Puzzle, point: Point) -> str:
    x, y = puzzle.grid.point_xy(point)
    name = phrase("the {number} at point {point} of row {row}")
    return tr(name, number=puzzle.clues[point], point=x + 1, row=y + 1)
