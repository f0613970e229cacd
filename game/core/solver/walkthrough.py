"""A whole puzzle solved hint by hint, and what that says of it: its cruxes and its effort.

The weights of effort are a model, and were not measured on people.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from game.core.puzzle import Puzzle
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.technique import Rank
from game.core.solver.deduction import Deduction
from game.core.solver.step_choice import StepChooser
from game.core.solver.worksheet import Worksheet, load
from game.core.work import T, Work, scaled

_BUDGETS_FOR_A_WALKTHROUGH: Final = 1.5  # it looks for the simplest step, not for any

# A point of effort stands for about a second.
_TO_DRAW: Final = 1
_TO_SEE: Final = {
    Rank.COUNTING: 0.5,
    Rank.LOOP: 1,
    Rank.NUMBER_AND_LOOP: 1.5,
    Rank.MEDIUM: 2.5,
    Rank.HARD: 6,
    Rank.WHAT_IF: 10,
}
_TO_FOLLOW_A_GHOST: Final = 0.5
_PLENTY_OF_MOVES: Final = 4  # with this many open, looking for one costs no less with more
_FIRST_SIGHT: Final = 5  # a rank's nth step costs 1 + this/n times as much, as the eye warms up
_PAR_MARGIN: Final = 1.2
_PAR_ROUNDING: Final = 5


class Walk:
    """The board stays as it was before a step until the next is asked for."""

    def __init__(self, worksheet: Worksheet) -> None:
        self._worksheet = worksheet
        self._chooser = StepChooser(worksheet)
        self.steps: list[Deduction] = []

    @classmethod
    def through(cls, puzzle: Puzzle) -> Work["Walk"]:
        return cls((yield from load(puzzle, budget=Budget.standard(_BUDGETS_FOR_A_WALKTHROUGH))))

    def next_step(self) -> Work[Deduction | None]:
        """None at the end, wherever that is."""
        worksheet, last = self._worksheet, self.steps[-1] if self.steps else None
        if last:
            worksheet.draw(last.cell, last.diagonal)
            if len(self.steps) % 16 == 0:
                yield worksheet.progress
        if worksheet.clash is not None or worksheet.is_full:
            return None
        step = yield from self._paced(self._chooser.next_step(last.cell if last else None, last))
        if step:
            self.steps.append(step)
        return step

    def moves_open(self, most: int) -> Work[int]:
        """How many cells had a step as simple as the latest, up to `most`."""
        return (yield from self._paced(self._chooser.moves_open(self.steps[-1], most))) or 1

    def _paced(self, work: Work[T]) -> Work[T | None]:
        progress = self._worksheet.progress
        try:
            return (yield from scaled(self._worksheet.budget.paced(work), progress, progress))
        except LimitReachedError:
            return None


def walkthrough(puzzle: Puzzle) -> Iterator[Deduction]:
    """The hints from an empty board, one cell each, until it is full or none is found."""
    return (step for step in paced_walkthrough(puzzle) if isinstance(step, Deduction))


def paced_walkthrough(puzzle: Puzzle) -> Iterator[Deduction | float]:
    """The walkthrough, with progress at the pauses between its steps."""
    walk = yield from Walk.through(puzzle)
    while step := (yield from walk.next_step()):
        yield step


def cruxes(steps: Sequence[Deduction], tier: str) -> list[int]:
    """For each step by the tier's own techniques, how many cells were filled before it."""
    own = (filled for filled, step in enumerate(steps) if CATALOGUE[step.technique].tier == tier)
    return [filled for filled in own if not carries_on(steps, filled)]


def carries_on(steps: Sequence[Deduction], filled: int) -> bool:
    """Whether a step has the technique and numbers of the one before, and so is the same idea."""
    before, step = steps[filled - 1], steps[filled]
    return filled > 0 and before.technique == step.technique and {*before.points} == {*step.points}


class Effort(NamedTuple):
    rating: int
    techniques: tuple[str, ...]  # those of the walkthrough, simplest first

    @property
    def par_seconds(self) -> int:
        return _PAR_ROUNDING * ceil(self.rating * _PAR_MARGIN / _PAR_ROUNDING)


def rate(puzzle: Puzzle) -> Work[Effort | None]:
    """None if the walkthrough does not fill the board."""
    walk = yield from Walk.through(puzzle)
    total, seen = 0.0, Counter[Rank]()
    while step := (yield from walk.next_step()):
        total += _TO_DRAW
        if not carries_on(walk.steps, len(walk.steps) - 1):
            rank = CATALOGUE[step.technique].rank
            seen[rank] += 1
            scarcity = 1 + 1 / (yield from walk.moves_open(_PLENTY_OF_MOVES))
            total += _TO_SEE[rank] * scarcity * (1 + _FIRST_SIGHT / seen[rank])
            total += _TO_FOLLOW_A_GHOST * len(step.ghosts)
    if len(walk.steps) < puzzle.grid.cell_count:
        return None
    used = {step.technique for step in walk.steps}
    return Effort(round(total), tuple(name for name in CATALOGUE if name in used))
