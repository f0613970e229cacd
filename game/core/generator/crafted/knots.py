"""Knots: the four corners of a cell, numbered 2 and 2 one way, and 1 and 1 or 3 and 3 the other.

A knot gives a short what-if that no lower technique finds. Nearly all others need many diagonals
round them, so without knots a what-if seldom comes early.
"""

from collections.abc import Container
from math import ceil, floor
from typing import Final

from game.core.generator.answer import Answer, Rule
from game.core.grid import BACKSLASH, Board, Cell, Grid, Point
from game.core.puzzle import NO_CLUE
from game.core.rng import Rng
from game.core.solver.worksheet import MOVES_PER_SLICE, Worksheet
from game.core.work import Work, batches

_CELLS_FOR_A_KNOT: Final = 40
_TRIES: Final = 4  # at a place for each knot, and at a filling for each place
_KNOTS: Final = ((2, 2, 1, 1), (1, 1, 2, 2)) * 2 + ((2, 2, 3, 3), (3, 3, 2, 2))  # 1s are used more


def tie_knots(
    grid: Grid, held: Board, blank: Container[Point], in_pairs: bool, rng: Rng
) -> Work[tuple[Board, list[Cell]]]:
    """Draw a few knots where `held` has room. Gives the board and their middle cells.

    A symmetric puzzle must number the square opposite a knot, so it gets knots `in_pairs`.
    """
    worksheet = Worksheet(grid)
    for cells in batches(range(grid.cell_count), MOVES_PER_SLICE):
        for cell in cells:
            if held[cell]:
                worksheet.draw(cell, held[cell])
        yield 0.0
    yield from worksheet.settle()
    knots: list[Cell] = []
    share = grid.cell_count / _CELLS_FOR_A_KNOT
    wanted = 2 * ceil(share) if in_pairs else max(1, floor(share))
    for _ in range(_TRIES * wanted):
        place = grid.cell_at(1 + rng.below(grid.columns - 2), 1 + rng.below(grid.rows - 2))
        for middle in (place, grid.cell_count - 1 - place) if in_pairs else (place,):
            taken = any(p in blank or worksheet.clues[p] != NO_CLUE for p in grid.corners(middle))
            numbers = _KNOTS[rng.below(len(_KNOTS))]
            if taken or not any(_tie(worksheet, middle, numbers, rng) for _ in range(_TRIES)):
                break
            knots.append(middle)
        if len(knots) >= wanted:
            break
        yield 0.0
    return worksheet.board, knots


def _tie(worksheet: Worksheet, middle: Cell, numbers: tuple[int, ...], rng: Rng) -> bool:
    grid, drawn = worksheet.grid, len(worksheet.trail)
    corners = grid.corners(middle)
    for point, number in zip(corners, numbers, strict=True):
        worksheet.add_number(point, number)
    cells = sorted({cell for point in corners for cell, _ in grid.around[point]})
    rng.shuffle(cells)
    for cell in cells:
        worksheet.follow(grid.cell_count)
        if not worksheet.board[cell] and worksheet.clash is None:
            worksheet.draw(cell, BACKSLASH + rng.below(2))
    worksheet.follow(grid.cell_count)
    if worksheet.clash is None:
        return True
    worksheet.rewind(drawn)
    for point in corners:
        worksheet.remove_number(point)
    return False


def knot_rules(answer: Answer, knots: list[Cell]) -> dict[Cell, Rule]:
    """A knot alone forces the cell across each odd number from its middle."""
    grid, rules = answer.grid, {}
    for middle in knots:
        corners = grid.corners(middle)
        for point in corners:
            if answer.counts[point] % 2:
                cells = [cell for cell, _ in grid.around[point]]
                across = cells[-1 - cells.index(middle)]
                rules[across] = tuple(grid.cell_count + corner for corner in corners)
    return rules
