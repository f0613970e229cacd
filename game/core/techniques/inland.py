"""Techniques about inland groups. Each must reach the border, or a loop would ring it."""

from game.core.deduction import Deduction
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Point, opposite
from game.core.worksheet import Worksheet


def dead_end(sheet: Worksheet, cell: Cell) -> Deduction | None:
    group = sheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        ends = upper, lower = sheet.grid.ends[diagonal][cell]
        if (
            group[upper] != group[lower]
            and _room(sheet, upper) == _room(sheet, lower) == 1
            and last_opening(sheet, upper) == upper
            and last_opening(sheet, lower) == lower
        ):
            points = _members(sheet, upper) + _members(sheet, lower)
            numbers = tuple(point for point in ends if sheet.clues[point] >= 0)
            drawn = _diagonals_at(sheet, points)
            return Deduction("dead-end", cell, opposite(diagonal), numbers, drawn, group=points)
    return None


def last_exit(sheet: Worksheet, cell: Cell) -> Deduction | None:
    """Seen from outside this is always a `loop-cell` too, so only lessons ask for it."""
    grid, group = sheet.grid, sheet.forest.group
    for diagonal in (BACKSLASH, SLASH):
        for end in grid.ends[diagonal][cell]:
            if sheet.forest.border_points[group[end]]:
                continue
            points = _members(sheet, end)
            exits = [
                other
                for point in points
                for other, toward in grid.around[point]
                if not sheet.board[other] and len({group[p] for p in grid.ends[toward][other]}) > 1
            ]
            if exits == [cell]:
                drawn = _diagonals_at(sheet, points)
                return Deduction("last-exit", cell, diagonal, cells=drawn, group=points)
    return None


def last_opening(sheet: Worksheet, point: Point) -> Point | None:
    """If this point's group is inland and can take only one more diagonal: where it can."""
    group = sheet.forest.group[point]
    if sheet.forest.border_points[group]:
        return None
    opening = None
    for member in reversed(sheet.forest.members[group]):  # the newest are likeliest to have room
        if room := _room(sheet, member):
            if room > 1 or opening is not None:
                return None
            opening = member
    return opening


def _room(sheet: Worksheet, point: Point) -> int:
    """How many more diagonals can touch a point."""
    if sheet.clues[point] >= 0:
        return sheet.need[point]
    return [sheet.board[cell] for cell, _ in sheet.grid.around[point]].count(EMPTY)


def _members(sheet: Worksheet, point: Point) -> tuple[Point, ...]:
    return tuple(sorted(sheet.forest.members[sheet.forest.group[point]]))


def _diagonals_at(sheet: Worksheet, points: tuple[Point, ...]) -> tuple[Cell, ...]:
    around, board = sheet.grid.around, sheet.board
    return tuple(
        sorted({c for point in points for c, toward in around[point] if board[c] == toward})
    )
