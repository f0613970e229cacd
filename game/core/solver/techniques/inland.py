"""Techniques about inland groups. Each must reach the border, or a loop would ring it."""

from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Point, opposite
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import Worksheet


def dead_end(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    group = worksheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        ends = upper, lower = worksheet.grid.ends[diagonal][cell]
        if (
            group[upper] != group[lower]
            and _room(worksheet, upper) == _room(worksheet, lower) == 1
            and last_opening(worksheet, upper) == upper
            and last_opening(worksheet, lower) == lower
        ):
            points = _members(worksheet, upper) + _members(worksheet, lower)
            numbers = tuple(point for point in ends if worksheet.clues[point] >= 0)
            drawn = _diagonals_at(worksheet, points)
            return [Deduction("dead-end", cell, opposite(diagonal), numbers, drawn, group=points)]
    return []


def last_exit(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    """Seen from outside this is always a `loop-cell` too, so only lessons ask for it."""
    grid, group = worksheet.grid, worksheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        for end in grid.ends[diagonal][cell]:
            if worksheet.forest.border_points[group[end]]:
                continue
            points = _members(worksheet, end)
            exits = [
                other
                for point in points
                for other, toward in grid.around[point]
                if not worksheet.board[other]
                and len({group[p] for p in grid.ends[toward][other]}) > 1
            ]
            if exits == [cell]:
                drawn = _diagonals_at(worksheet, points)
                return [Deduction("last-exit", cell, diagonal, cells=drawn, group=points)]
    return []


def last_opening(worksheet: Worksheet, point: Point) -> Point | None:
    """If this point's group is inland and can take only one more diagonal: where it can."""
    group = worksheet.forest.group[point]
    if worksheet.forest.border_points[group]:
        return None
    opening = None
    # The newest members are the likeliest to have room.
    for member in reversed(worksheet.forest.members[group]):
        worksheet.budget.spent += 1
        if room := _room(worksheet, member):
            if room > 1 or opening is not None:
                return None
            opening = member
    return opening


def _room(worksheet: Worksheet, point: Point) -> int:
    """How many more diagonals can touch a point."""
    if worksheet.clues[point] >= 0:
        return worksheet.need[point]
    return [worksheet.board[cell] for cell, _ in worksheet.grid.around[point]].count(EMPTY)


def _members(worksheet: Worksheet, point: Point) -> tuple[Point, ...]:
    return tuple(sorted(worksheet.forest.members[worksheet.forest.group[point]]))


def _diagonals_at(worksheet: Worksheet, points: tuple[Point, ...]) -> tuple[Cell, ...]:
    around, board = worksheet.grid.around, worksheet.board
    touching = {cell for point in points for cell, toward in around[point] if board[cell] == toward}
    return tuple(sorted(touching))
