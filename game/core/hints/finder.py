"""The next step to show a player: the simplest one that the rules force, near their last move."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from game.core.grid import EMPTY, Board, Cell, Diagonal
from game.core.hints.solutions import KnownSolutions, differences, without
from game.core.puzzle import Puzzle
from game.core.solver.assessment import Count
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.deduction import Deduction
from game.core.solver.step_choice import StepChooser, distance_key
from game.core.solver.worksheet import load
from game.core.work import Work, scaled

_BUDGETS_FOR_A_STEP: Final = 0.5


@dataclass(frozen=True)
class Mistake:
    cells: tuple[Cell, ...]  # wrong drawn diagonals, most useful first; without them all is well


@dataclass(frozen=True)
class Stuck:
    """No technique applies. A reveal would place this."""

    cell: Cell
    diagonal: Diagonal


class StoppedAtLimit(Stuck):
    """No step was found within the limit on effort, though there may be one."""


@dataclass(frozen=True)
class Finished:
    pass


Hint: TypeAlias = Deduction | Mistake | Stuck | Finished


class HintFinder:
    """Gives hints for one puzzle, and counts its solutions only once.

    `count`, if given, is what `count_solutions` or `judge` found for the empty board.
    """

    def __init__(self, puzzle: Puzzle, count: Count | None = None) -> None:
        self._puzzle = puzzle
        self._solutions = KnownSolutions(puzzle, count)
        self._last_answer: dict[tuple[Board, Cell | None, Deduction | None], Hint] = {}

    def count(self) -> Work[Count]:
        return self._solutions.count()

    def find(
        self, board: Board, last_cell: Cell | None = None, previous: Deduction | None = None
    ) -> Work[Hint]:
        """PuzzleError if no solution can be found."""
        board = tuple(board)  # the player may move on while this work is paused
        question = board, last_cell, previous
        if question not in self._last_answer:
            solution = yield from scaled(self._solutions.closest_to(board), 0, 0.5)
            hint = yield from scaled(self._hint(board, last_cell, previous, solution), 0.5, 1)
            self._last_answer = {question: hint}
        return self._last_answer[question]

    def _hint(
        self, board: Board, last_cell: Cell | None, previous: Deduction | None, solution: Board
    ) -> Work[Hint]:
        if wrong := differences(board, solution):
            return (yield from _mistake(self._puzzle, board, wrong, last_cell))
        if EMPTY not in board:
            return Finished()
        budget = Budget.standard(_BUDGETS_FOR_A_STEP)
        worksheet = yield from load(self._puzzle, board, budget)
        kind = Stuck
        try:
            choosing = StepChooser(worksheet).next_step(last_cell, previous)
            if found := (yield from budget.paced(scaled(choosing, 0, 0))):
                return found
        except LimitReachedError:
            kind = StoppedAtLimit
        empty = (cell for cell, diagonal in enumerate(board) if diagonal == EMPTY)
        cell = min(empty, key=distance_key(self._puzzle.grid, last_cell))
        return kind(cell, solution[cell])


def find_hint(puzzle: Puzzle, board: Board, last_cell: Cell | None = None) -> Work[Hint]:
    """For a single question about a puzzle."""
    return HintFinder(puzzle).find(board, last_cell)


def _mistake(
    puzzle: Puzzle, board: Board, wrong: list[Cell], last_cell: Cell | None
) -> Work[Mistake]:
    """First come those that the right diagonals plainly refute: others often follow from them."""
    worksheet = yield from load(puzzle, without(board, wrong))
    refuted = {cell for cell, _, _ in worksheet.forced}
    distance = distance_key(puzzle.grid, last_cell)
    return Mistake(tuple(sorted(wrong, key=lambda cell: (cell not in refuted, distance(cell)))))
