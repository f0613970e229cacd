"""What the solver has to say about one puzzle."""

from typing import NamedTuple

from game.core.grid import Board, Point
from game.core.puzzle import Puzzle, tier_word
from game.core.solver.assessment import Assessment, Count
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.worksheet import load
from game.core.work import Work, scaled
from game.text import phrase, tr


class Verdict(NamedTuple):
    solutions: int | None  # 2 means several; None, that the search stopped at its limit
    solution: Board | None
    difficulty: str | None
    grading_stopped: bool = False  # at its limit, so the lack of a difficulty says nothing

    def as_count(self) -> Count:
        return Count(self.solutions, tuple(self.solution) if self.solution else None)


def judge(puzzle: Puzzle) -> Work[Verdict]:
    assessment = Assessment((yield from load(puzzle, budget=Budget.standard())))
    count = yield from scaled(assessment.count(), 0, 0.95)
    if count.solutions != 1:
        return Verdict(count.solutions, count.solution, None)
    try:
        return Verdict(1, count.solution, (yield from scaled(assessment.tier(), 0.95, 1)))
    except LimitReachedError:
        return Verdict(1, count.solution, None, grading_stopped=True)


def summary(puzzle: Puzzle, verdict: Verdict) -> str:
    """To stand alone, and not as a part of another sentence."""
    if verdict.grading_stopped:
        return tr("one solution, of an unknown tier: grading stopped at its limit")
    if verdict.difficulty:
        return tr("one solution, {tier}", tier=tier_word(verdict.difficulty))
    if verdict.solutions == 1:
        return tr("one solution, beyond expert")
    if verdict.solutions == 0:
        flaw = simple_flaw(puzzle)
        return tr("no solution: {flaw}", flaw=flaw) if flaw else tr("no solution")
    if verdict.solutions is None:
        return tr("an unknown number of solutions: the search stopped at its limit")
    return tr("several solutions")


def why_unsolvable(puzzle: Puzzle) -> str:
    if flaw := simple_flaw(puzzle):
        return tr("this puzzle has no solution: {flaw}", flaw=flaw)
    return tr("this puzzle has no solution")


def simple_flaw(puzzle: Puzzle) -> str | None:
    """Why a puzzle has no solution, where a glance can show it."""
    grid = puzzle.grid
    for point, clue in enumerate(puzzle.clues):
        cells = len(grid.around[point])
        if clue > cells == 1:
            flaw = phrase("{number} is in a corner, with only one cell to touch it")
        elif clue > cells:
            flaw = phrase("{number} is on an edge, with only two cells to touch it")
        elif clue == 0 and cells == 4:
            flaw = phrase("{number} is not on the border, so a loop would ring it")
        else:
            continue
        return tr(flaw, number=_name(puzzle, point))
    for cell in range(grid.cell_count):
        demands: dict[bool, Point] = {}  # by whether the number demands a backslash here
        for place_in_cell, point in enumerate(grid.corners(cell)):
            if puzzle.clues[point] in (0, len(grid.around[point])):
                demands[(puzzle.clues[point] > 0) == (place_in_cell < 2)] = point
        if len(demands) == 2:
            first, second = (_name(puzzle, point) for point in sorted(demands.values()))
            flaw = phrase("{first} and {second} need opposite diagonals in one cell")
            return tr(flaw, first=first, second=second)
    return None


def _name(puzzle: Puzzle, point: Point) -> str:
    x, y = puzzle.grid.point_xy(point)
    name = phrase("the {number} at point {point} of row {row}")
    return tr(name, number=puzzle.clues[point], point=x + 1, row=y + 1)
