"""What the wrong diagonal would force, for a reason that is given in one sentence."""

from game.core.clashes import number_clashes, tally
from game.core.grid import EMPTY, Board, Cell, Diagonal, opposite
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.technique import ThinLines
from game.core.solver.deduction import Deduction


def supposed_diagonals(puzzle: Puzzle, board: Board, step: Deduction) -> dict[Cell, Diagonal]:
    """The wrong diagonal and what the step's own numbers then force, up to the first broken one."""
    shown = CATALOGUE[step.technique].thin_lines
    if shown == ThinLines.NEVER or (shown == ThinLines.WITH_A_LOOP and not step.cells):
        return {}
    supposed, trial = {step.cell: opposite(step.diagonal)}, list(board)
    trial[step.cell] = supposed[step.cell]
    for point in (*step.points, *step.points):  # twice, as either of a pair may go first
        if number_clashes(puzzle, trial, point):
            break
        touching, empty = tally(puzzle.grid, trial, point)
        if puzzle.clues[point] in (touching, touching + empty):
            full = puzzle.clues[point] == touching
            for cell, toward in puzzle.grid.around[point]:
                if trial[cell] == EMPTY:
                    trial[cell] = supposed[cell] = opposite(toward) if full else toward
    return supposed
