"""The part of a solve from its first crux on, kept while the rest is made again.

The tier below was stuck on these cells with all others drawn. So it stays stuck on them, however
the others change, as long as no number is added at their corners.
"""

from collections.abc import Iterable, Sequence

from game.core.generator.answer import Rule
from game.core.grid import EMPTY, Cell, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.deduction import Deduction


class Ending:
    def __init__(
        self, puzzle: Puzzle, steps: Sequence[Deduction], start: int, symmetric: bool
    ) -> None:
        grid = puzzle.grid
        self.start = start  # how many cells are filled before it
        self._puzzle, self._steps = puzzle, steps
        self._turn = {step.cell: turn for turn, step in enumerate(steps)}
        cells = [step.cell for step in steps[start:]]
        self.points = {point for cell in cells for point in grid.corners(cell)}
        self.blank = {point for point in self.points if puzzle.clues[point] == NO_CLUE}
        self.held = [EMPTY] * grid.cell_count  # the part of the answer that must not change
        self.rules: dict[Cell, Rule] = {}
        self._hold(self._cells_at(self.points - self.blank))
        self.keep_steps_for(cells)
        if symmetric:
            self.blank.update([grid.point_count - 1 - point for point in self.blank])

    def keep_steps_for(self, cells: Iterable[Cell]) -> bool:
        """Have these cells follow as they did before. False if they all do already."""
        new = [cell for cell in cells if cell not in self.rules]
        for cell in new:
            turn = self._turn[cell]
            step = self._steps[turn]
            points = {*step.points, *step.clash_points, *step.group}
            involved = {cell, *step.cells, *step.clash_cells, *self._cells_at(points)}
            self._hold(involved)
            numbers = (point for point in points if self._puzzle.clues[point] != NO_CLUE)
            self.rules[cell] = (
                *(other for other in involved if self._turn[other] < turn),
                *(len(self.held) + point for point in numbers),
            )
        return bool(new)

    def _cells_at(self, points: Iterable[Point]) -> set[Cell]:
        return {cell for point in points for cell, _ in self._puzzle.grid.around[point]}

    def _hold(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.held[cell] = self._steps[self._turn[cell]].diagonal
