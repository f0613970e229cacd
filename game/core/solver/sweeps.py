"""Applying some techniques all over a board, and again wherever a move may have helped."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import Cell, Point
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import Worksheet
from game.core.work import Work, batches

# The moves that it sees for an empty cell. One finder may serve several techniques.
Finder: TypeAlias = Callable[[Worksheet, Cell], Sequence[Deduction]]
# From changed points, the empty cells where a technique may newly apply.
Revisit: TypeAlias = Callable[[Worksheet, set[Point]], set[Cell]]

CELLS_PER_SLICE: Final = 3  # one cell of a hard board can take milliseconds
_STEPS_PER_SLICE: Final = 512
_POINTS_PER_SLICE: Final = 32
_EFFORT_OF_A_LOOK: Final = 12  # at one cell or point, apart from what it charges itself


class Sweep(NamedTuple):
    finders: tuple[Finder, ...]
    revisits: tuple[Revisit, ...]
    priority: Mapping[str, int]  # by technique, lowest first

    def deduce(self, worksheet: Worksheet, cell: Cell) -> Deduction | None:
        """Of the first finder that sees any, the move of lowest priority and fewest numbers."""
        for find in self.finders:
            worksheet.budget.spent += _EFFORT_OF_A_LOOK
            if found := find(worksheet, cell):
                return min(found, key=self._plainness)
        return None

    def _plainness(self, move: Deduction) -> tuple[int, int]:
        return self.priority[move.technique], len(move.points)


def affected_since(
    worksheet: Worksheet, sweep: Sweep, drawn: int, new_numbers: Iterable[Point] = ()
) -> Work[set[Cell]]:
    """The empty cells to revisit, given the moves made since `drawn` cells were drawn."""
    changed = set(new_numbers)
    for steps in batches(range(drawn, len(worksheet.trail)), _STEPS_PER_SLICE):
        changed.update(*map(worksheet.points_changed_by, steps))
        yield worksheet.progress
    cells: set[Cell] = set()
    for points in batches(sorted(changed), _POINTS_PER_SLICE):
        worksheet.budget.spent += _EFFORT_OF_A_LOOK * len(points)
        for revisit in sweep.revisits:
            cells |= revisit(worksheet, set(points))
        yield worksheet.progress
    return cells


def advance(
    worksheet: Worksheet,
    sweep: Sweep,
    since: int | None = None,
    log: list[Deduction] | None = None,
    new_numbers: tuple[Point, ...] = (),
) -> Work[None]:
    """Draw all that counting, loops and this sweep force, stopping at a clash.

    `since` is a count of drawn cells at which the sweep is known to have had nothing to give,
    but for `new_numbers`. `log` collects the sweep's own deductions.
    """
    yield from worksheet.settle()
    while (
        worksheet.clash is None
        and not worksheet.is_full
        and (new_numbers or since != len(worksheet.trail))
    ):
        if since is None:
            cells = worksheet.empty_cells()
        else:
            cells = sorted((yield from affected_since(worksheet, sweep, since, new_numbers)))
        since, new_numbers = len(worksheet.trail), ()
        for batch in batches(cells, CELLS_PER_SLICE):
            for cell in batch:
                if not worksheet.board[cell] and (found := sweep.deduce(worksheet, cell)):
                    if log is not None:
                        log.append(found)
                    worksheet.draw(cell, found.diagonal)
                    yield from worksheet.settle()
                    if worksheet.clash is not None:
                        return
            yield worksheet.progress
