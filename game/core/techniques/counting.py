"""The plainest techniques: one number by itself, and the diagonal that would close a loop."""

from game.core.deduction import TECHNIQUES, Deduction
from game.core.grid import BACKSLASH, SLASH, Cell, Point, opposite
from game.core.worksheet import Worksheet

_ROW = {technique: row for row, technique in enumerate(TECHNIQUES)}


def counting(sheet: Worksheet, cell: Cell) -> Deduction | None:
    """Where several corners force the cell, the one with the simplest name speaks."""
    found = [count_at(sheet, cell, point) for point in sheet.grid.corners(cell)]
    return min(filter(None, found), key=lambda each: _ROW[each.technique], default=None)


def count_at(sheet: Worksheet, cell: Cell, point: Point) -> Deduction | None:
    if sheet.need[point] and sheet.spare[point]:
        return None
    toward = dict(sheet.grid.around[point])[cell]
    diagonal = toward if sheet.need[point] else opposite(toward)
    return Deduction(_name(sheet, point), cell, diagonal, (point,))


def _name(sheet: Worksheet, point: Point) -> str:
    clue, cells = sheet.clues[point], len(sheet.grid.around[point])
    untouched = sheet.need[point] + sheet.spare[point] == cells
    if cells == 1:
        return f"corner-{clue}"
    if cells == 2 and (untouched or clue == 1):
        return f"border-{clue}"
    if clue == 0 and not untouched:
        return "clue-0"
    if clue == 4:
        return "clue-4"
    return "vertex-need" if sheet.need[point] else "vertex-sat"


def loop_cell(sheet: Worksheet, cell: Cell) -> Deduction | None:
    group = sheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        upper, lower = sheet.grid.ends[diagonal][cell]
        if group[upper] == group[lower]:
            chain = tuple(sheet.loop_closed_by(cell, diagonal))
            return Deduction("loop-cell", cell, opposite(diagonal), cells=chain)
    return None
