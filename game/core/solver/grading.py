"""A puzzle's tier, by the techniques alone."""

from dataclasses import dataclass

from game.core.grid import Diagonal
from game.core.puzzle import Puzzle
from game.core.solver.assessment import Assessment
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.worksheet import load
from game.core.work import Work


@dataclass(frozen=True)
class Grade:
    difficulty: str | None  # the lowest tier whose techniques fill the board
    board: tuple[Diagonal, ...]  # as far as the techniques got


def grade(puzzle: Puzzle) -> Work[Grade]:
    """No difficulty if the techniques stop short, or the limit on effort stops them."""
    worksheet = yield from load(puzzle, budget=Budget.standard())
    try:
        tier = yield from Assessment(worksheet).tier()
    except LimitReachedError:
        tier = None
    return Grade(tier, tuple(worksheet.board))
