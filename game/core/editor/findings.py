"""A verdict, with what an author needs to act on it.

That is the cells in which several solutions differ, or a few numbers that cannot all be met.
"""

from typing import NamedTuple

from game.core.grid import EMPTY, Board, Cell, Diagonal, Point, opposite
from game.core.puzzle import Puzzle
from game.core.solver.assessment import any_solution, draw_what_techniques_force
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.walkthrough import Effort, rate
from game.core.solver.worksheet import LOOP, Worksheet, load
from game.core.verdict import Verdict, judge
from game.core.work import Work, scaled


class Openness(NamedTuple):
    cells: frozenset[Cell]  # each slants one way in some solution, and the other way in another
    forced: tuple[Diagonal, ...]  # what all solutions share; the other cells are empty
    stopped: bool  # at the limit, so some cells are in neither


class Conflict(NamedTuple):
    points: frozenset[Point]  # no filling meets all of these numbers
    stopped: bool  # at the limit; otherwise some filling meets all but any one of them


class Findings(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict
    effort: Effort | None = None  # if the techniques solve it
    openness: Openness | None = None  # if it has several solutions
    conflict: Conflict | None = None  # if it has none

    @property
    def stopped(self) -> bool:
        """Whether the limit cut short the count, the grading, the open cells or the conflict."""
        details = any(each and each.stopped for each in (self.openness, self.conflict))
        return details or self.verdict.solutions is None or self.verdict.grading_stopped


def examine(puzzle: Puzzle, with_effort: bool = True) -> Work[Findings]:
    verdict = yield from scaled(judge(puzzle), 0, 0.5)
    findings, budget = Findings(puzzle, verdict), Budget.standard()
    if verdict.solutions == 0:
        return findings._replace(conflict=(yield from scaled(conflict(puzzle, budget), 0.5, 1)))
    if verdict.solutions == 2 and verdict.solution:
        openness = yield from scaled(open_cells(puzzle, verdict.solution, budget), 0.5, 1)
        return findings._replace(openness=openness)
    if verdict.difficulty and with_effort:
        return findings._replace(effort=(yield from scaled(rate(puzzle), 0.5, 1)))
    return findings


def _is_cut_short(work: Work[None], budget: Budget) -> Work[bool]:
    try:
        yield from budget.paced(work)
    except LimitReachedError:
        return True
    return False


def open_cells(puzzle: Puzzle, solution: Board, budget: Budget) -> Work[Openness]:
    worksheet = yield from load(puzzle, budget=budget)
    found: set[Cell] = set()
    forced = [EMPTY] * len(solution)
    stopped = yield from _is_cut_short(_sort_cells(worksheet, solution, found, forced), budget)
    return Openness(frozenset(found), tuple(forced), stopped)


def _sort_cells(
    worksheet: Worksheet, solution: Board, found: set[Cell], forced: list[Diagonal]
) -> Work[None]:
    """Adds to `found` and `forced` as it goes, since the limit may stop it anywhere."""
    yield from draw_what_techniques_force(worksheet)
    forced[:] = worksheet.board
    # Leaning away from the known solution, one search opens many cells.
    liked = [opposite(diagonal) for diagonal in solution]
    for cell in worksheet.empty_cells():
        if cell in found or worksheet.board[cell]:
            continue
        drawn = len(worksheet.trail)
        worksheet.draw(cell, opposite(solution[cell]))
        other = yield from any_solution(worksheet, liked)
        yield from worksheet.rewind_slowly(drawn)
        if other:
            found.update(each for each, diagonal in enumerate(other) if diagonal != solution[each])
            liked = [
                diagonal if each in found else opposite(solution[each])
                for each, diagonal in enumerate(other)
            ]
        else:
            worksheet.draw(cell, solution[cell])
            yield from worksheet.settle()
            forced[:] = worksheet.board
        worksheet.budget.spent += len(solution) // 4
        yield 0.0


def conflict(puzzle: Puzzle, budget: Budget) -> Work[Conflict]:
    """The puzzle must have no solution."""
    inquiry = _Inquiry(puzzle, budget)
    stopped = yield from _is_cut_short(inquiry.narrow_down(), budget)
    return Conflict(frozenset(inquiry.culprits + inquiry.suspects), stopped)


class _Inquiry:
    """Culprits and suspects together never have a solution."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self._puzzle, self._budget = puzzle, budget
        self.culprits: list[Point] = []
        self.suspects = puzzle.numbered

    def narrow_down(self) -> Work[None]:
        """The last of the fewest suspects that conflict is a culprit, and those after it go."""
        worksheet = yield from load(self._puzzle, budget=self._budget)
        yield from worksheet.settle()
        if worksheet.clash == LOOP:
            self._put_nearest_first(self._puzzle.grid.corners(worksheet.trail[-1])[0])
        elif worksheet.clash is not None:
            self._put_nearest_first(worksheet.clash)
        while self.suspects and not (self.culprits and (yield from self._conflicts_with(0))):
            yield from self._drop_later_suspects()
            self.culprits.append(self.suspects.pop())
            self._put_nearest_first(self.culprits[-1])
        self.suspects = []

    def _drop_later_suspects(self) -> Work[None]:
        """Doubles, then bisects: a conflict is usually among the first few."""
        too_few = 0
        while len(self.suspects) - too_few > 1:
            count = min(2 * too_few + 1, (too_few + len(self.suspects)) // 2)
            if (yield from self._conflicts_with(count)):
                del self.suspects[count:]
            else:
                too_few = count

    def _conflicts_with(self, count: int) -> Work[bool]:
        """Whether the culprits and so many of the first suspects have no solution."""
        points = self.culprits + self.suspects[:count]
        grid = self._puzzle.grid
        worksheet = Worksheet(grid, self._budget)
        for point in points:
            worksheet.add_number(point, self._puzzle.clues[point])
        self._budget.spent += grid.point_count // 4 + len(points)
        yield 0.0
        return (yield from any_solution(worksheet)) is None

    def _put_nearest_first(self, origin: Point) -> None:
        """Numbers that are close together make a conflict that can be seen."""
        place = self._puzzle.grid.point_xy
        x, y = place(origin)
        self.suspects.sort(key=lambda each: (place(each)[0] - x) ** 2 + (place(each)[1] - y) ** 2)
