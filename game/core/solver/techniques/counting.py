"""The plainest techniques: one number by itself, and the diagonal that would close a loop."""

from game.core.grid import BACKSLASH, SLASH, Cell, Point, opposite
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import Worksheet


def counting(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    found = (count_at(worksheet, cell, point) for point in worksheet.grid.corners(cell))
    return [each for each in found if each]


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


def loop_cell(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    group = worksheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        upper, lower = worksheet.grid.ends[diagonal][cell]
        if group[upper] == group[lower]:
            chain = tuple(worksheet.loop_closed_by(cell, diagonal))
            return [Deduction("loop-cell", cell, opposite(diagonal), cells=chain)]
    return []
