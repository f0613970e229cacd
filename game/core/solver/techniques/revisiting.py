"""From the points that moves have changed, the empty cells where a technique may newly apply."""

from collections.abc import Iterable
from typing import Final

from game.core.grid import Cell, Point
from game.core.solver.techniques.inland import last_opening
from game.core.solver.techniques.runs import linked_cells, run_points
from game.core.solver.worksheet import Worksheet

_SHORTEST_BENT_CHAIN: Final = 4


def near_one_number(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    cells = _empty_around(worksheet, changed)
    return cells | _empty_around(worksheet, _numbers_at(worksheet, cells))


def near_two_numbers(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    # Two numbers with no empty cell in common can still share a loop, so drawn cells count here.
    cells, around = _empty_around(worksheet, changed), worksheet.grid.around
    beside = {cell for point in _numbers_at(worksheet, cells) for cell, _ in around[point]}
    return cells | _empty_around(worksheet, _numbers_at(worksheet, beside))


def along_runs(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    cells = _beside_runs(worksheet, {point for point in changed if worksheet.clues[point] >= 0})
    chained: set[Cell] = set()
    for cell in cells:
        if cell not in chained:
            chain = linked_cells(worksheet, cell)
            if len(chain) >= _SHORTEST_BENT_CHAIN:
                chained.update(chain)
    corners = {point for cell in chained for point in worksheet.grid.corners(cell)}
    return cells | _beside_runs(worksheet, corners)


def at_last_openings(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    one_of_each_group = {worksheet.forest.group[point]: point for point in changed}.values()
    openings = (last_opening(worksheet, point) for point in one_of_each_group)
    return _empty_around(worksheet, (point for point in openings if point is not None))


def _beside_runs(worksheet: Worksheet, points: set[Point]) -> set[Cell]:
    reached = points.union(*(run_points(worksheet, point) for point in points))
    return _empty_around(worksheet, reached)


def _empty_around(worksheet: Worksheet, points: Iterable[Point]) -> set[Cell]:
    around, board = worksheet.grid.around, worksheet.board
    return {cell for point in points for cell, _ in around[point] if not board[cell]}


def _numbers_at(worksheet: Worksheet, cells: set[Cell]) -> set[Point]:
    corners, clues = worksheet.grid.corners, worksheet.clues
    return {point for cell in cells for point in corners(cell) if clues[point] >= 0}
