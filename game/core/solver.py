"""Solving by the techniques alone, and the tier that follows from it."""

from dataclasses import dataclass

from game.core.grid import Diagonal
from game.core.pacing import batches
from game.core.puzzle import TIERS, Puzzle
from game.core.techniques.ranks import CELLS_PER_SLICE, THROUGH, advance
from game.core.techniques.what_if import what_if
from game.core.work import Work
from game.core.worksheet import Worksheet, load


@dataclass(frozen=True)
class Grade:
    difficulty: str | None  # the lowest tier whose techniques fill the board
    board: tuple[Diagonal, ...]  # as far as the techniques got


def grade(puzzle: Puzzle) -> Work[Grade]:
    sheet = yield from load(puzzle)
    for tier in TIERS:
        yield from solve_with(sheet, tier)
        if sheet.clash is not None:
            break
        if sheet.is_full:
            return Grade(tier, tuple(sheet.board))
    return Grade(None, tuple(sheet.board))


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


def _sweep_what_ifs(sheet: Worksheet, deep: bool) -> Work[bool]:
    """Try every empty cell once. True if another sweep could find more."""
    at_start = len(sheet.trail)
    for cells in batches(sheet.empty_cells(), CELLS_PER_SLICE):
        for cell in cells:
            if sheet.clash is not None:
                return False
            if not sheet.board[cell] and (found := (yield from what_if(sheet, cell, deep))):
                drawn = len(sheet.trail)
                sheet.draw(cell, found.diagonal)
                yield from advance(sheet, THROUGH["hard"], drawn)
        yield sheet.progress
    return sheet.clash is None and len(sheet.trail) > at_start
