"""Solving by the techniques alone, and the tier that follows from it."""

from dataclasses import dataclass

from game.core.grid import Diagonal
from game.core.puzzle import TIERS, Puzzle
from game.core.solver.techniques.ranks import CELLS_PER_SLICE, THROUGH, advance
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work, batches


@dataclass(frozen=True)
class Grade:
    difficulty: str | None  # the lowest tier whose techniques fill the board
    board: tuple[Diagonal, ...]  # as far as the techniques got


def grade(puzzle: Puzzle) -> Work[Grade]:
    worksheet = yield from load(puzzle)
    for tier in TIERS:
        yield from solve_with(worksheet, tier)
        if worksheet.clash is not None:
            break
        if worksheet.is_full:
            return Grade(tier, tuple(worksheet.board))
    return Grade(None, tuple(worksheet.board))


def solve_with(sheet: Worksheet, tier: str) -> Work[None]:
    """Draw all that a tier forces. For expert, hard must have had its turn."""
    if tier != "expert":
        yield from advance(sheet, THROUGH[tier])
        return
    yield from exhaust_plain_what_ifs(sheet)
    while (yield from _sweep_what_ifs(sheet, deep=True)):
        yield from exhaust_plain_what_ifs(sheet)


def exhaust_plain_what_ifs(sheet: Worksheet) -> Work[None]:
    while (yield from _sweep_what_ifs(sheet, deep=False)):
        pass


def _sweep_what_ifs(worksheet: Worksheet, deep: bool) -> Work[bool]:
    """Try every empty cell once. True if another sweep could find more."""
    at_start = len(worksheet.trail)
    for cells in batches(worksheet.empty_cells(), CELLS_PER_SLICE):
        for cell in cells:
            if worksheet.clash is not None:
                return False
            if not worksheet.board[cell] and (found := (yield from what_if(worksheet, cell, deep))):
                drawn = len(worksheet.trail)
                worksheet.draw(cell, found.diagonal)
                yield from advance(worksheet, THROUGH["hard"], drawn)
        yield worksheet.progress
    return worksheet.clash is None and len(worksheet.trail) > at_start
