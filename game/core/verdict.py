"""What the solver has to say about one puzzle."""

from typing import NamedTuple

from game.core.counter import count_solutions, simple_flaw
from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.core.solver import grade
from game.core.work import Work


class Verdict(NamedTuple):
    solutions: int | None  # 2 means several; None, that the search stopped at its limit
    solution: Board | None
    difficulty: str | None


def judge(puzzle: Puzzle) -> Work[Verdict]:
    count = yield from count_solutions(puzzle)
    difficulty = (yield from grade(puzzle)).difficulty if count.solutions == 1 else None
    return Verdict(count.solutions, count.solution, difficulty)


def summary(puzzle: Puzzle, verdict: Verdict) -> str:
    if verdict.solutions == 1:
        return f"one solution, {verdict.difficulty or 'beyond expert'}"
    if verdict.solutions == 0:
        flaw = simple_flaw(puzzle)
        return f"no solution: {flaw}" if flaw else "no solution"
    if verdict.solutions is None:
        return "an unknown number of solutions: the search stopped at its limit"
    return "several solutions"
