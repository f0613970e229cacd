"""What if: assume a diagonal, follow the lower techniques to a clash, take the other."""

from typing import Final

from game.core.grid import BACKSLASH, SLASH, Cell, Diagonal, opposite
from game.core.solver.deduction import Deduction
from game.core.solver.sweeps import Sweep, advance
from game.core.solver.worksheet import CHOICE, LOOP, Worksheet
from game.core.work import Work

SHORT_CHAIN: Final = 10  # the most ghosts that a puzzle of ours asks a player to follow
# How many forced cells a search for a short chain draws. Most are side branches, not ghosts.
SHORT_SEARCH: Final = 40


def short_what_if(worksheet: Worksheet, cell: Cell, diagonal: Diagonal) -> Deduction | None:
    """Refute this diagonal in a few moves of counting and loops. The worksheet must be settled."""
    drawn = len(worksheet.trail)
    worksheet.draw(cell, diagonal)
    worksheet.follow(SHORT_SEARCH)
    found = None if worksheet.clash is None else _refutation(worksheet, drawn, [])
    worksheet.rewind(drawn)
    return found


def what_if(worksheet: Worksheet, cell: Cell, lower: Sweep | None) -> Work[Deduction | None]:
    """Try both diagonals, however long the chain: by counting, loops and any `lower` sweep.

    The lower techniques must have nothing left to give.
    """
    drawn, progress = len(worksheet.trail), worksheet.progress
    for diagonal in (BACKSLASH, SLASH):
        log: list[Deduction] = []
        worksheet.draw(cell, diagonal)
        following = advance(worksheet, lower, drawn, log) if lower else worksheet.settle()
        try:
            for _ in following:
                yield progress
            found = None if worksheet.clash is None else _refutation(worksheet, drawn, log)
            for _ in worksheet.rewind_slowly(drawn):
                yield progress
        finally:  # work that stops half way must not leave its assumption behind
            worksheet.rewind(drawn)
        if found:
            return found
    return None


def _refutation(worksheet: Worksheet, drawn: int, log: list[Deduction]) -> Deduction:
    """Trace the clash back to the assumption, dropping the moves that it does not rest on."""
    assert worksheet.clash is not None
    board, moves = worksheet.board, worksheet.trail[drawn:]
    deductions = {each.cell: each for each in log}
    in_clash = worksheet.cells_in_clash()
    loop = in_clash if worksheet.clash == LOOP else []
    needed = set(in_clash)
    numbers, leaned_on, ghosts = [], set(), []
    for cell in reversed(moves):
        if cell not in needed:
            continue
        worksheet.budget.charge(4)
        ghosts.append((cell, board[cell]))
        cause = worksheet.cause[cell]
        if cause == LOOP:
            chain = worksheet.cells_that_forced(cell)
            needed.update(chain)
            leaned_on.update(chain)
        elif cause != CHOICE:
            needed.update(worksheet.cells_that_forced(cell))
            numbers.append(cause)
        elif found := deductions.get(cell):
            needed.update(found.cells)
            for point in found.points + found.group:
                needed.update(other for other, _ in worksheet.grid.around[point])
            numbers += found.points
    assumed = moves[0]
    return Deduction(
        "what-if",
        assumed,
        opposite(board[assumed]),
        points=tuple(dict.fromkeys(p for p in reversed(numbers) if p != worksheet.clash)),
        cells=tuple(sorted(leaned_on.difference(moves, loop))),
        ghosts=tuple(reversed(ghosts)),
        clash_points=() if loop else (worksheet.clash,),
        clash_cells=tuple(loop),
    )
