"""How many solutions a puzzle has: none, one or several."""

from dataclasses import dataclass
from typing import Final

from game.core.grid import Board, Diagonal, Grid, Point
from game.core.puzzle import Puzzle
from game.core.solver import exhaust_plain_what_ifs, solve_with
from game.core.solver.search import Search
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work

DEAD_END_LIMIT: Final = 20_000  # the search stops after backing out of this many clashes
_QUICK_LIMIT: Final = 20


@dataclass(frozen=True)
class Count:
    solutions: int | None  # 0, 1, 2 for several, or None if the search stopped at its limit
    solution: tuple[Diagonal, ...] | None  # one of them, if any was found


def count_solutions(
    puzzle: Puzzle, board: Board | None = None, *, limit: int = DEAD_END_LIMIT
) -> Work[Count]:
    """With a board, only the solutions that contain it count."""
    worksheet = yield from load(puzzle, board)
    yield from worksheet.settle()
    # A short search settles small boards and nearly bare ones sooner than the techniques would.
    count = yield from _search(worksheet, min(limit, _QUICK_LIMIT))
    if count.solutions is not None:
        return count
    yield from solve_with(worksheet, "hard")
    yield from exhaust_plain_what_ifs(worksheet)
    return (yield from _search(worksheet, limit))


def _search(worksheet: Worksheet, limit: int) -> Work[Count]:
    if worksheet.clash is not None:
        return Count(0, None)
    drawn = len(worksheet.trail)
    search = Search(worksheet, limit)
    first = yield from search.next_solution()
    second = first and (yield from search.next_solution())
    if search.gave_up:
        yield from worksheet.rewind_slowly(drawn)
        return Count(None, first)
    return Count(2 if second else 1 if first else 0, first)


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
