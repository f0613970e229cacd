"""Drawing all that the techniques of a tier force."""

from game.core.solver.catalogue import BELOW_WHAT_IF, THROUGH
from game.core.solver.sweeps import Sweep, advance
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet
from game.core.work import Work


def solve_with(sheet: Worksheet, tier: str) -> Work[None]:
    """Draw all that a tier forces. For expert, hard must have had its turn."""
    if tier != "expert":
        yield from advance(sheet, THROUGH[tier])
        return
    yield from exhaust_plain_what_ifs(sheet)
    yield from exhaust_deep_what_ifs(sheet)


def exhaust_deep_what_ifs(worksheet: Worksheet) -> Work[None]:
    """Plain what-ifs must have had their turn."""
    while (yield from _sweep_what_ifs(worksheet, BELOW_WHAT_IF)):
        yield from exhaust_plain_what_ifs(worksheet)


def exhaust_plain_what_ifs(sheet: Worksheet) -> Work[None]:
    while (yield from _sweep_what_ifs(sheet, lower=None)):
        pass


def _sweep_what_ifs(worksheet: Worksheet, lower: Sweep | None) -> Work[bool]:
    """Try every empty cell once. True if another sweep could find more."""
    at_start = len(worksheet.trail)
    for cell in worksheet.empty_cells():
        if worksheet.clash is not None:
            return False
        if not worksheet.board[cell] and (found := (yield from what_if(worksheet, cell, lower))):
            drawn = len(worksheet.trail)
            worksheet.draw(cell, found.diagonal)
            yield from advance(worksheet, BELOW_WHAT_IF, drawn)
        yield worksheet.progress
    return worksheet.clash is None and len(worksheet.trail) > at_start
