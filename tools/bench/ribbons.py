"""Where a move sets the most colour running."""

from game.core.grid import Board, Cell, Grid
from game.core.ribbons import closed_ribbons


def busiest_cells(grid: Grid, solution: Board) -> tuple[Cell, Cell]:
    """The middle of the longest ribbon, and a cell off it to leave empty."""
    cells = range(grid.cell_count)
    longest = max((each.triangles for each in closed_ribbons(grid, solution, cells)), key=len)
    return longest[len(longest) // 2] // 2, min(set(cells) - {each // 2 for each in longest})
