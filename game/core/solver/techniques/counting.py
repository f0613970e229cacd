"""The plainest techniques: one number by itself, and the diagonal that would close a loop."""

from game.core.grid import BACKSLASH, SLASH, Cell, Point, opposite
from game.core.solver.deduction import TECHNIQUES, Deduction
from game.core.solver.worksheet import Worksheet

_ROW = {technique: row for row, technique in enumerate(TECHNIQUES)}


def counting(worksheet: Worksheet, cell: Cell) -> Deduction | None:
    """Where several corners force the cell, the one with the simplest name speaks."""
    found = [count_at(worksheet, cell, point) for point in worksheet.grid.corners(cell)]
    return min(filter(None, found), key=lambda each: _ROW[each.technique], default=None)


def count_at(worksheet: Worksheet, cell: Cell, point: Point) -> Deduction | None:
    if worksheet.need[point] and worksheet.spare[point]:
        return None
    toward = dict(worksheet.grid.around[point])[cell]
    diagonal = toward if worksheet.need[point] else opposite(toward)
    return Deduction(_name(worksheet, point), cell, diagonal, (point,))


def _name(worksheet: Worksheet, point: Point) -> str:
    clue, cells = worksheet.clues[point], len(worksheet.grid.around[point])
    untouched = worksheet.need[point] + worksheet.spare[point] == cells
    if cells == 1:
        return f"corner-{clue}"
    if cells == 2 and (untouched or clue == 1):
        return f"border-{clue}"
    if clue == 0 and not untouched:
        return "clue-0"
    if clue == 4:
        return "clue-4"
    return "vertex-need" if worksheet.need[point] else "vertex-sat"


def loop_cell(worksheet: Worksheet, cell: Cell) -> Deduction | None:
    group = worksheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        upper, lower = worksheet.grid.ends[diagonal][cell]
        if group[upper] == group[lower]:
            chain = tuple(worksheet.loop_closed_by(cell, diagonal))
            return Deduction("loop-cell", cell, opposite(diagonal), cells=chain)
    return None
