"""The solutions that hints judge a board by, kept once they are found."""

from typing import Final

from game.core.grid import EMPTY, Board, Cell, Diagonal
from game.core.puzzle import Puzzle, PuzzleError
from game.core.solver.assessment import DEAD_END_LIMIT, QUICK_DEAD_END_LIMIT, Count, count_solutions
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.search import Search
from game.core.solver.worksheet import load
from game.core.work import Work, scaled
from game.text import tr

_MOST_KEPT: Final = 16
_SECOND_LOOKS: Final = 8  # how many blamed cells are tried again, where solutions are several


def differences(board: Board, solution: Board) -> list[Cell]:
    return [cell for cell, diagonal in enumerate(board) if diagonal and diagonal != solution[cell]]


def without(board: Board, cells: list[Cell]) -> list[Diagonal]:
    rest = list(board)
    for cell in cells:
        rest[cell] = EMPTY
    return rest


class KnownSolutions:
    """Only whole results are kept, so its work may be dropped at any pause."""

    def __init__(self, puzzle: Puzzle, count: Count | None) -> None:
        self._puzzle = puzzle
        self._count = count
        self._found: list[Board] = []  # besides the count's own, newest first

    def count(self) -> Work[Count]:
        if self._count is None:
            self._count = yield from count_solutions(self._puzzle)
        return self._count

    def closest_to(self, board: Board) -> Work[Board]:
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
                raise PuzzleError(
                    tr("no solution to this puzzle was found within the search limit")
                )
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
