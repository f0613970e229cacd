"""The worked example: a small puzzle, solved and explained by the game's own hints."""

from itertools import groupby
from typing import Final, NamedTuple

from game.core.grid import EMPTY, Board
from game.core.hints import walkthrough
from game.core.puzzle import Puzzle
from game.core.wording import Marks, explain

# Few steps, which between them use every rule.
EXAMPLE_ID: Final = "3x2:01f1a2a"


class WorkedStep(NamedTuple):
    board: Board  # after it
    marks: Marks
    reason: str


def worked_steps(puzzle: Puzzle) -> list[WorkedStep]:
    """Hints in a row that rest on the same number or the same diagonals make one step."""
    board, steps = [EMPTY] * puzzle.grid.cell_count, []
    for (points, cells), run in groupby(walkthrough(puzzle), lambda h: (h.points, h.cells)):
        hints = list(run)
        reason = explain(puzzle, board, hints[0]).why
        for hint in hints:
            board[hint.cell] = hint.diagonal
        marks = Marks(shaded=tuple(hint.cell for hint in hints), ringed=points, highlighted=cells)
        steps.append(WorkedStep(tuple(board), marks, reason))
    return steps
