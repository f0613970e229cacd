"""What the solver has to say about one puzzle."""

from typing import NamedTuple

from game.core.counter import Count
from game.core.flaws import simple_flaw
from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.core.solver.assessment import Assessment
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.worksheet import load
from game.core.work import Work, scaled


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
    if verdict.grading_stopped:
        return "one solution, of an unknown tier: grading stopped at its limit"
    if verdict.solutions == 1:
        return f"one solution, {verdict.difficulty or 'beyond expert'}"
    if verdict.solutions == 0:
        flaw = simple_flaw(puzzle)
        return f"no solution: {flaw}" if flaw else "no solution"
    if verdict.solutions is None:
        return "an unknown number of solutions: the search stopped at its limit"
    return "several solutions"
