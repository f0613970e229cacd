"""The next step to show a player: the simplest one that the rules force, near their last move."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from game.core.grid import EMPTY, Board, Cell, Diagonal, differences
from game.core.puzzle import Puzzle, PuzzleError
from game.core.solver.assessment import DEAD_END_LIMIT, QUICK_DEAD_END_LIMIT, Count, count_solutions
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.deduction import Deduction
from game.core.solver.search import Search
from game.core.solver.step_choice import StepChooser, distance_key
from game.core.solver.worksheet import load
from game.core.work import Work, scaled
from game.text import tr

_BUDGETS_FOR_A_STEP: Final = 0.5
_MOST_KEPT: Final = 16
_SECOND_LOOKS: Final = 8  # how many blamed cells are tried again, where solutions are several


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

    `count`, if given, is what `count_solutions` or `judge` found for the empty board. Only whole
    results are kept, so its work may be dropped at any pause.
    """

    def __init__(self, puzzle: Puzzle, count: Count | None = None) -> None:
        self._puzzle = puzzle
        self._count = count
        self._found: list[Board] = []  # solutions besides the count's own, newest first
        self._last_answer: dict[tuple[Board, Cell | None, Deduction | None], Hint] = {}

    def count(self) -> Work[Count]:
        if self._count is None:
            self._count = yield from count_solutions(self._puzzle)
        return self._count

    def find(
        self, board: Board, last_cell: Cell | None = None, previous: Deduction | None = None
    ) -> Work[Hint]:
        """PuzzleError if no solution can be found."""
        board = tuple(board)  # the player may move on while this work is paused
        question = board, last_cell, previous
        if question not in self._last_answer:
            solution = yield from scaled(self._closest_to(board), 0, 0.5)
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

    def _closest_to(self, board: Board) -> Work[Board]:
        """A solution that contains the board, or failing that, as much as is easily kept."""
        count = yield from scaled(self.count(), 0, 0.8)
        if count.solutions == 0:
            raise PuzzleError(tr("this puzzle has no solution"))
        known = [*self._found, count.solution] if count.solution else self._found
        closest = min(known, key=lambda each: len(differences(board, each)), default=None)
        if closest and (count.solutions == 1 or not differences(board, closest)):
            return closest
        closest = yield from scaled(self._search_near(board, closest), 0.8, 1)
        if closest not in known:
            self._found = [closest, *self._found][:_MOST_KEPT]
        return closest

    def _search_near(self, board: Board, known: Board | None) -> Work[Board]:
        budget = Budget.standard()
        if known is None:  # a long search has failed already, but the player's moves may help
            known = yield from self._containing(board, board, budget, QUICK_DEAD_END_LIMIT)
            if known is None:
                reason = tr("no solution to this puzzle was found within the search limit")
                raise PuzzleError(reason)
            return known
        if fitting := (yield from self._containing(board, known, budget)):
            return fitting
        liked = [diagonal or known[cell] for cell, diagonal in enumerate(board)]
        closest = (yield from self._containing(None, liked, budget)) or known
        for suspect in differences(board, closest)[:_SECOND_LOOKS]:
            others = [cell for cell in differences(board, closest) if cell != suspect]
            found = yield from self._containing(without(board, others), closest, budget)
            closest = found or closest
        return closest

    def _containing(
        self, board: Board | None, liked: Board, budget: Budget, dead_ends: int = DEAD_END_LIMIT
    ) -> Work[Board | None]:
        """Starting from a solution that nearly fits, the search has only to mend it."""
        worksheet = yield from load(self._puzzle, board, budget)
        try:
            yield from budget.paced(worksheet.settle())
            if worksheet.clash is not None:
                return None
            return (yield from budget.paced(Search(worksheet, dead_ends, liked).next_solution()))
        except LimitReachedError:
            return None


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


def without(board: Board, cells: list[Cell]) -> list[Diagonal]:
    rest = list(board)
    for cell in cells:
        rest[cell] = EMPTY
    return rest
