"""What-if rules for thinning, found by the real technique on a small window of the board."""

from typing import Final, NamedTuple

from game.core.generator.answer import Answer, Fact, Rule
from game.core.grid import Cell, Point, grid_of, opposite
from game.core.solver.techniques.what_if import SHORT_CHAIN, short_what_if
from game.core.solver.worksheet import Worksheet


class Reach(NamedTuple):
    side: int = 9  # of the window: keeps the cost the same on any board, and a chain in one glance
    ghosts: int = SHORT_CHAIN
    any_cell: bool = False  # in the window, or else only those at the point


_CLASSIC: Final = Reach()


def what_if_rule(
    answer: Answer, point: Point, unknown: set[Fact], reach: Reach = _CLASSIC
) -> tuple[Cell, Rule] | None:
    """A short what-if near this point, when counting and loops have no more to give."""
    grid = answer.grid
    window = grid_of(min(grid.columns, reach.side), min(grid.rows, reach.side))
    x, y = grid.point_xy(point)
    left = max(0, min(x - reach.side // 2, grid.columns - window.columns))
    top = max(0, min(y - reach.side // 2, grid.rows - window.rows))
    across, down = range(left, left + window.columns + 1), range(top, top + window.rows + 1)
    cells = [row * grid.columns + column for row in down[:-1] for column in across[:-1]]
    points = [row * (grid.columns + 1) + column for row in down for column in across]

    worksheet = Worksheet(window)
    for inner, outer in enumerate(points):
        whole = len(window.around[inner]) == len(grid.around[outer])
        if whole and grid.cell_count + outer not in unknown:
            worksheet.add_number(inner, answer.counts[outer])
    for inner, outer in enumerate(cells):
        if outer not in unknown:
            worksheet.draw(inner, answer.board[outer])
    worksheet.forced.clear()

    at_point = [cell for cell, _ in window.around[window.point_at(x - left, y - top)]]
    for cell in range(window.cell_count) if reach.any_cell else at_point:
        if worksheet.board[cell]:
            continue
        found = short_what_if(worksheet, cell, opposite(answer.board[cells[cell]]))
        if found and len(found.ghosts) <= reach.ghosts:
            numbers = found.points + found.clash_points
            beside = (other for number in numbers for other, _ in window.around[number])
            involved = (*found.cells, *found.clash_cells, *beside)
            drawn = {cells[each] for each in involved if worksheet.board[each]}
            return cells[cell], (*drawn, *(grid.cell_count + points[each] for each in numbers))
    return None
