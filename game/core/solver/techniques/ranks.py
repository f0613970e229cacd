"""The techniques short of what-if in ranks, and which cells each must revisit after a move."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import Cell, Point
from game.core.solver.deduction import Deduction
from game.core.solver.techniques.completions import diagonal_pair, pair, vertex_enum
from game.core.solver.techniques.inland import dead_end, last_opening
from game.core.solver.techniques.runs import linked_cells, run, run_points
from game.core.solver.worksheet import Worksheet
from game.core.work import Work, batches

Technique: TypeAlias = Callable[[Worksheet, Cell], Deduction | None]

CELLS_PER_SLICE: Final = 16
_EFFORT_OF_A_LOOK: Final = 12  # at one cell or point, apart from what it charges itself


class Rank(NamedTuple):
    techniques: tuple[Technique, ...]
    # From changed points, the empty cells where this rank or a lower one may newly apply.
    affected: Callable[[Worksheet, set[Point]], set[Cell]]

    def deduce(self, worksheet: Worksheet, cell: Cell) -> Deduction | None:
        for technique in self.techniques:
            worksheet.budget.spent += _EFFORT_OF_A_LOOK
            if found := technique(worksheet, cell):
                return found
        return None


def _empty_around(worksheet: Worksheet, points: Iterable[Point]) -> set[Cell]:
    around, board = worksheet.grid.around, worksheet.board
    return {cell for point in points for cell, _ in around[point] if not board[cell]}


def _widened(worksheet: Worksheet, cells: set[Cell]) -> set[Cell]:
    """These cells and the empty ones that share a number with them."""
    corners, clues = worksheet.grid.corners, worksheet.clues
    numbers = {point for cell in cells for point in corners(cell) if clues[point] >= 0}
    return cells | _empty_around(worksheet, numbers)


def _near_one_number(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    return _widened(worksheet, _empty_around(worksheet, changed))


def _near_two_numbers(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    # Two numbers with no empty cell in common can still share a loop, so drawn cells count here.
    grid, clues = worksheet.grid, worksheet.clues
    cells = _empty_around(worksheet, changed)
    numbers = {point for cell in cells for point in grid.corners(cell) if clues[point] >= 0}
    beside = {cell for point in numbers for cell, _ in grid.around[point]}
    partners = {point for cell in beside for point in grid.corners(cell) if clues[point] >= 0}
    return cells | _empty_around(worksheet, partners)


def _along_runs_and_groups(worksheet: Worksheet, changed: set[Point]) -> set[Cell]:
    def along_runs(points: set[Point]) -> set[Cell]:
        return _empty_around(
            worksheet, points.union(*(run_points(worksheet, point) for point in points))
        )

    cells = along_runs({point for point in changed if worksheet.clues[point] >= 0})
    chained: set[Cell] = set()
    for cell in cells:
        if (
            cell not in chained and len(chain := linked_cells(worksheet, cell)) >= 4
        ):  # enough to bend
            chained.update(chain)
    cells |= along_runs({point for cell in chained for point in worksheet.grid.corners(cell)})
    one_of_each_group = {worksheet.forest.group[point]: point for point in changed}.values()
    openings = (last_opening(worksheet, point) for point in one_of_each_group)
    cells |= _empty_around(worksheet, (point for point in openings if point is not None))
    return cells | _near_two_numbers(worksheet, changed)


ONE_NUMBER: Final = Rank((vertex_enum,), _near_one_number)
MEDIUM: Final = Rank((pair, diagonal_pair), _near_two_numbers)
HARD: Final = Rank((run, dead_end), _along_runs_and_groups)

# Each tier's techniques beyond counting and loops, cheapest first: the end result is the same.
THROUGH: Final = {
    "easy": ONE_NUMBER,
    "medium": Rank((*MEDIUM.techniques, vertex_enum), MEDIUM.affected),
    "hard": Rank((*HARD.techniques, *MEDIUM.techniques, vertex_enum), HARD.affected),
}


def affected_since(
    worksheet: Worksheet, rank: Rank, drawn: int, new_numbers: Iterable[Point] = ()
) -> Work[set[Cell]]:
    """The empty cells to revisit, given the moves made since `drawn` cells were drawn."""
    changed = set(new_numbers)
    for steps in batches(range(drawn, len(worksheet.trail)), 32 * CELLS_PER_SLICE):
        changed.update(*map(worksheet.points_changed_by, steps))
        yield worksheet.progress
    cells: set[Cell] = set()
    for points in batches(sorted(changed), 2 * CELLS_PER_SLICE):
        worksheet.budget.spent += _EFFORT_OF_A_LOOK * len(points)
        cells |= rank.affected(worksheet, set(points))
        yield worksheet.progress
    return cells


def advance(
    worksheet: Worksheet,
    rank: Rank,
    since: int | None = None,
    log: list[Deduction] | None = None,
    new_numbers: tuple[Point, ...] = (),
) -> Work[None]:
    """Draw all that counting, loops and this rank force, stopping at a clash.

    `since` is a count of drawn cells at which the rank is known to have had nothing to give,
    but for `new_numbers`. `log` collects the rank's own deductions.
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
            cells = sorted((yield from affected_since(worksheet, rank, since, new_numbers)))
        since, new_numbers = len(worksheet.trail), ()
        for batch in batches(cells, CELLS_PER_SLICE):
            for cell in batch:
                if not worksheet.board[cell] and (found := rank.deduce(worksheet, cell)):
                    if log is not None:
                        log.append(found)
                    worksheet.draw(cell, found.diagonal)
                    yield from worksheet.settle()
                    if worksheet.clash is not None:
                        return
            yield worksheet.progress
